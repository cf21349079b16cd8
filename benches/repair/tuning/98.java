import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.BitSet;

public class Main {
    static BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
    static int n, x1, y1, x2, y2;
    static int[][] g;

    static String line() throws Exception {
        String s = br.readLine().trim();
        return s.isEmpty() ? line() : s;
    }

    static int newX(int x, int d) {
        if (d == 2 && x + 1 < n) return x + 1;
        if (d == 3 && x - 1 >= 0) return x - 1;
        return x;
    }

    static int newY(int y, int d) {
        if (d == 0 && y + 1 < n) return y + 1;
        if (d == 1 && y >= 0) return y - 1;
        return y;
    }

    static void oneStep(int t) {
        int d = (g[x1][y1] + t) % 4;
        x1 = newX(x1, d);
        y1 = newY(y1, d);
        if (Math.abs(x1 - x2) > Math.abs(y1 - y2)) x1 += x1 < x2 ? 1 : -1;
        else if (y1 != y2) y1 += y1 < y2 ? 1 : -1;
        d = (g[x2][y2] + t) % 4;
        x2 = newX(x2, d);
        y2 = newY(y2, d);
    }

    public static void main(String[] args) throws Exception {
        int cas = 0;
        while ((n = Integer.parseInt(line())) != 0) {
            g = new int[n][n];
            for (int i = 0; i < n; i++) {
                String s = line();
                for (int j = 0; j < n; j++) g[i][j] = "EWSN".indexOf(s.charAt(j));
            }
            x1 = y1 = 0;
            x2 = y2 = n - 1;
            BitSet vis = new BitSet();
            String ans = null;
            for (int t = 0; ans == null; t++) {
                int h = (((x1 * n + y1) * n + x2) * n + y2) * 4 + t % 4;
                if (x1 == x2 && y1 == y2) ans = "Get the treasure! At step " + t + ".";
                else if (t == 100) ans = "Not sure.";
                else if (vis.get(h)) ans = "Impossible. At step " + t + ".";
                vis.set(h);
                oneStep(t);
            }
            System.out.println("Case " + (++cas) + ":\n" + ans + "\n");
        }
    }
}
