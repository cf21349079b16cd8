import java.util.Scanner;

public class Main {
    static int n, step;
    static char[][] g;

    static int shift(int p) {
        int r = p / n, c = p % n;
        char m = "EWSN".charAt(("EWSN".indexOf(g[r][c]) + step) % 4);
        if (m == 'E') c = Math.min(c + 1, n - 1);
        if (m == 'W') c = Math.max(c - 1, 0);
        if (m == 'S') r = Math.min(r + 1, n - 1);
        if (m == 'N') r = Math.max(r - 1, 0);
        return r * n + c;
    }

    static int simulate() {
        int a = 0, b = n * n - 1;
        int[] trace = new int[101];
        for (step = 0; step <= 100; step++) {
            if (a == b) return 1;
            trace[step] = a * 1000 + b;
            for (int i = step - 4; i >= 0; i -= 4) {
                if (trace[i] == trace[step]) return 2;
            }
            a = shift(a);
            int dr = b / n - a / n, dc = b % n - a % n;
            a += Math.abs(dr) > Math.abs(dc) ? n * Integer.signum(dr) : Integer.signum(dc);
            b = shift(b);
        }
        return 0;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int t = 0;
        while (sc.hasNextInt() && (n = sc.nextInt()) > 0) {
            g = new char[n][];
            for (int i = 0; i < n; i++) g[i] = sc.next().toCharArray();
            int result = simulate();
            System.out.println("Case " + ++t + ":");
            if (result == 1) System.out.println("Get the treasure! At step " + step + ".");
            if (result == 2) System.out.println("Impossible. At step " + step + ".");
            else System.out.println("Not sure.");
            System.out.println();
        }
    }
}
