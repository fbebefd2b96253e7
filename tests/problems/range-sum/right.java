import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

public class right {
    static StreamTokenizer in =
        new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static long[] a, tree;

    static int next() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static void set(int i, long value) {
        long change = value - a[i];
        a[i] = value;
        for (; i < tree.length; i += i & -i)
            tree[i] += change;
    }

    static long prefix(int i) {
        long sum = 0;
        for (; i > 0; i -= i & -i)
            sum += tree[i];
        return sum;
    }

    public static void main(String[] args) throws IOException {
        int n = next(), q = next();
        a = new long[n + 1];
        tree = new long[n + 1];
        for (int i = 1; i <= n; i++)
            set(i, next());
        StringBuilder out = new StringBuilder();
        while (q-- > 0) {
            int kind = next(), x = next(), y = next();
            if (kind == 1)
                set(x, y);
            else
                out.append(prefix(y) - prefix(x - 1)).append('\n');
        }
        System.out.print(out);
    }
}
