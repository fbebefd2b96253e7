// Stepping back from 1 March uses a second leap-year test that forgets the years divisible by 400.
import java.util.Scanner;

class Main {
    static final int[] DAYS = {0, 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int y = in.nextInt(), m = in.nextInt(), d = in.nextInt();
        int t = in.nextInt() * 60 + in.nextInt();
        t -= in.nextInt();
        if (t >= 1440) {
            t -= 1440;
            int len = DAYS[m];
            if (m == 2 && (y % 4 == 0 && y % 100 != 0 || y % 400 == 0)) len++;
            if (++d > len) {
                d = 1;
                if (++m > 12) {
                    m = 1;
                    y++;
                }
            }
        } else if (t < 0) {
            t += 1440;
            if (--d == 0) {
                if (--m == 0) {
                    m = 12;
                    y--;
                }
                d = DAYS[m];
                if (m == 2 && y % 4 == 0 && y % 100 != 0) d++;
            }
        }
        System.out.println(y + " " + m + " " + d + " " + t / 60 + " " + t % 60);
    }
}
