// The editorial method in Java. Its public class is Main, as judges demand, whatever the file's
// name.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

public class Main {
    private static final byte BLANK = 0, NUMBER = 1, MINE = 2, OPENED = 3;
    private static final StreamTokenizer INPUT =
        new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    private static final int[] QUEUE = new int[1000 * 1000];

    private static int n, m;
    private static byte[] board;

    private static int readInt() throws IOException {
        INPUT.nextToken();
        return (int) INPUT.nval;
    }

    private static void layMine(int row, int col) {
        board[row * m + col] = MINE;
        for (int r = Math.max(row - 1, 0); r <= Math.min(row + 1, n - 1); r++)
            for (int c = Math.max(col - 1, 0); c <= Math.min(col + 1, m - 1); c++)
                if (board[r * m + c] == BLANK)
                    board[r * m + c] = NUMBER;
    }

    // Returns how many numbers border the region.
    private static int openRegion(int start) {
        int tail = 0, numbers = 0;
        board[start] = OPENED;
        QUEUE[tail++] = start;
        for (int head = 0; head < tail; head++) {
            int row = QUEUE[head] / m, col = QUEUE[head] % m;
            for (int r = Math.max(row - 1, 0); r <= Math.min(row + 1, n - 1); r++) {
                for (int c = Math.max(col - 1, 0); c <= Math.min(col + 1, m - 1); c++) {
                    if (board[r * m + c] == BLANK)
                        QUEUE[tail++] = r * m + c;
                    else if (board[r * m + c] == NUMBER)
                        numbers++;
                    board[r * m + c] = OPENED;
                }
            }
        }
        return numbers;
    }

    public static void main(String[] args) throws IOException {
        int cases = readInt();
        for (int t = 1; t <= cases; t++) {
            n = readInt();
            m = readInt();
            board = new byte[n * m];
            for (int k = readInt(); k > 0; k--)
                layMine(readInt(), readInt());
            int value = 0;
            for (int cell = 0; cell < n * m; cell++)
                if (board[cell] == BLANK)
                    value ^= openRegion(cell) % 2 + 1;
            for (byte cell : board)
                if (cell == NUMBER)
                    value ^= 1;
            System.out.println("Case #" + t + ": " + (value != 0 ? "Xiemao" : "Fanglaoshi"));
        }
    }
}
