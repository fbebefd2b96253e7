import java.util.Random;

public class gen {
    public static void main(String[] args) {
        Random random = new Random(Long.parseLong(args[0]));
        int n = random.nextInt(20) + 1;
        int q = random.nextInt(15) + 1;
        System.out.println(n + " " + q);
        for (int i = 0; i < n; i++)
            System.out.print((random.nextInt(1000000000) + 1) + " ");
        System.out.println();
        for (int i = 0; i < q; i++) {
            int l = random.nextInt(n) + 1;
            if (i < q - 1 && random.nextBoolean())
                System.out.println("1 " + l + " " + (random.nextInt(1000000000) + 1));
            else
                System.out.println("2 " + l + " " + (l + random.nextInt(n - l + 1)));
        }
    }
}
