import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int[][] dir = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
        int[] tries = {0, 3, 2};
        int id = 0;
        for (int n = s.nextInt(); n > 0; n = s.nextInt()) {
            String[] a = new String[n];
            for (int i = 0; i < n; i++) a[i] = s.next();
            int x1 = 0, y1 = 0, x2 = n - 1, y2 = n - 1, type = 0, t;
            int[] memo = new int[105];
            for (t = 0; t < 100; t++) {
                if (x1 == y2 && y1 == y2) {
                    type = 1;
                    break;
                }
                memo[t] = ((x1 * 30 + y1) * 30 + x2) * 30 + y2;
                for (int i = t - 4; i >= 0; i -= 4) if (memo[i] == memo[t]) type = 2;
                if (type == 2) break;
                int[] d = dir[("EWSN".indexOf(a[x1].charAt(y1)) + t) % 4];
                x1 = Math.min(Math.max(x1 + d[0], 0), n - 1);
                y1 = Math.min(Math.max(y1 + d[1], 0), n - 1);
                int bx = x1, by = y1;
                for (int k : tries) {
                    int x = x1 + dir[k][0], y = y1 + dir[k][1];
                    if ((x - x2) * (x - x2) + (y - y2) * (y - y2) < (bx - x2) * (bx - x2) + (by - y2) * (by - y2)) {
                        bx = x;
                        by = y;
                    }
                }
                x1 = bx;
                y1 = by;
                d = dir[("EWSN".indexOf(a[x2].charAt(y2)) + t) % 4];
                x2 = Math.min(Math.max(x2 + d[0], 0), n - 1);
                y2 = Math.min(Math.max(y2 + d[1], 0), n - 1);
            }
            System.out.println("Case " + ++id + ":");
            if (type == 1) System.out.println("Get the treasure! At step " + t + ".");
            else if (type == 2) System.out.println("Impossible. At step " + t + ".");
            else System.out.println("Not sure.");
            System.out.println();
        }
    }
}
