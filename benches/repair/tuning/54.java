import java.util.*;

public class Main {
    static int n;
    static String[] rows;
    static int[] dx = {0, 0, 1, -1};
    static int[] dy = {1, -1, 0, 0};

    static boolean ok(int x, int y) {
        return x >= 0 && x < n && y >= 0 && y < n;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int cas = 0;
        while (sc.hasNextInt()) {
            n = sc.nextInt();
            if (n == 0) break;
            rows = new String[n];
            for (int i = 0; i < n; i++) rows[i] = sc.next();
            Set<Object> seen = new HashSet<>();
            int x = 0, y = 0, a = n - 1, b = n - 1;
            String res = "Not sure.";
            for (int t = 0; t <= 100; t++) {
                if (x == a && y == b) {
                    res = "Get the treasure! At step " + t + ".";
                    break;
                }
                if (!seen.add(new int[] {x, y, a, b, t % 4})) {
                    res = "Impossible. At step " + t + ".";
                    break;
                }
                int d = ("EWSN".indexOf(rows[x].charAt(y)) + t) % 4;
                if (ok(x + dx[d], y + dy[d])) {
                    x += dx[d];
                    y += dy[d];
                }
                if (Math.abs(b - y) >= Math.abs(a - x)) y += Integer.signum(b - y);
                else x += Integer.signum(a - x);
                d = ("EWSN".indexOf(rows[a].charAt(b)) + t) % 4;
                if (ok(a + dx[d], b + dy[d])) {
                    a += dx[d];
                    b += dy[d];
                }
            }
            System.out.println("Case " + (++cas) + ":");
            System.out.println(res);
            System.out.println();
        }
    }
}
