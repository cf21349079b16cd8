import java.util.HashSet;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int[][] wind = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
        int[][] feet = {{0, 1}, {0, -1}, {-1, 0}, {1, 0}};
        int kase = 0;
        while (true) {
            int n = scan.nextInt();
            if (n == 0) return;
            String[] a = new String[n];
            for (int i = 0; i < n; i++) a[i] = scan.next();
            int x = 0, y = 0, p = n - 1, q = n - 1;
            HashSet<Integer> hs = new HashSet<Integer>();
            String s = "Not sure.";
            for (int t = 0; t <= 100; t++) {
                if (x == p && y == q) {
                    s = "Get the treasure! At step " + t + ".";
                    break;
                }
                int h = (x << 17) + (y << 12) + (p << 7) + (q << 2) + t % 4;
                if (hs.contains(h)) {
                    s = "Impossible. At step " + t + ".";
                    break;
                }
                hs.add(h);
                int[] w = wind[("EWSN".indexOf(a[x].charAt(y)) + t) % 4];
                if (x + w[0] >= 0 && x + w[0] < n && y + w[1] >= 0 && y + w[1] < n) {
                    x += w[0];
                    y += w[1];
                }
                int min = Integer.MAX_VALUE, bx = x, by = y;
                for (int[] f : feet) {
                    int u = x + f[0], v = y + f[1];
                    if (u < 0 || v < 0 || u >= n || v >= n) continue;
                    int d = (u - p) * (u - p) + (v - q) * (v - q);
                    if (d < min) {
                        min = d;
                        bx = u;
                        by = v;
                    }
                }
                x = bx;
                y = by;
                w = wind[("EWSN".indexOf(a[p].charAt(q)) + t) % 4];
                if (p + w[0] >= 0 && p + w[0] < n && q + w[1] >= 0 && q + w[1] < n) {
                    p += w[0];
                    q += w[1];
                }
            }
            System.out.print("Case " + (++kase) + ":\n" + s + "\n\n");
        }
    }
}
