// Breadth-first search in Java, with the package line that an IDE leaves at the top.
package contest.hex;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayDeque;

class Main {
    private static final int JIMMY = 1, CHEN = -1;
    private static final int[][] STEPS = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}, {1, -1}, {-1, 1}};
    private static final StreamTokenizer INPUT =
        new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    private static int readInt() throws IOException {
        INPUT.nextToken();
        return (int) INPUT.nval;
    }

    // The board has an empty frame. Stones are lifted as they are reached.
    private static boolean hasWon(int[][] board, int n, int player) {
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        for (int i = 1; i <= n; i++)
            queue.add(player == JIMMY ? new int[] {1, i} : new int[] {i, 1});
        while (!queue.isEmpty()) {
            int[] place = queue.remove();
            int r = place[0], c = place[1];
            if (board[r][c] != player)
                continue;
            if ((player == JIMMY ? r : c) == n)
                return true;
            board[r][c] = 0;
            for (int[] step : STEPS)
                queue.add(new int[] {r + step[0], c + step[1]});
        }
        return false;
    }

    public static void main(String[] args) throws IOException {
        for (int cases = readInt(); cases > 0; cases--) {
            int n = readInt();
            int[][] board = new int[n + 2][n + 2];
            for (int r = 1; r <= n; r++)
                for (int c = 1; c <= n; c++)
                    board[r][c] = readInt();
            System.out.println(
                hasWon(board, n, JIMMY) ? "Jimmy" : hasWon(board, n, CHEN) ? "Chen" : "yet");
        }
    }
}
