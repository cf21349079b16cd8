import java.io.*;
import java.util.*;

public class Main {
    static int n;
    static char[][] ditu;
    static final String ORDER = "EWSN";
    static final int[][] STEP = { { 0, 1 }, { 0, -1 }, { 1, 0 }, { -1, 0 } };

    static class Dian {
        int x, y;

        Dian(int x, int y) {
            this.x = x;
            this.y = y;
        }

        boolean ok() {
            return x >= 1 && y >= 1 && x <= n && y <= n;
        }

        Dian add(int d) {
            return new Dian(x + STEP[d][0], y + STEP[d][1]);
        }

        int dist(Dian o) {
            return (x - o.x) * (x - o.x) + (y - o.y) * (y - o.y);
        }
    }

    /** 被标记带着走一格 */
    static Dian drift(Dian p, int t) {
        int d = (ORDER.indexOf(ditu[p.x][p.y]) + t) % 4;
        Dian q = p.add(d);
        return q.ok() ? q : p;
    }

    /** 自己走一格 */
    static Dian walk(Dian p, Dian to) {
        Dian best = p;
        for (char c : "EWNS".toCharArray()) {
            Dian q = p.add(ORDER.indexOf(c));
            if (q.ok() && q.dist(to) < best.dist(to)) {
                best = q;
            }
        }
        return best;
    }

    static String run() {
        Set<String> set = new HashSet<String>();
        Dian a = new Dian(1, 1);
        Dian b = new Dian(n, n);
        for (int t = 0; t <= 100; t++) {
            if (a.dist(b) == 0) {
                return "Get the treasure! At step " + t + ".";
            }
            String key = a.x + a.y + "," + b.x + "," + b.y + "," + t % 4;
            if (!set.add(key)) {
                return "Impossible. At step " + t + ".";
            }
            a = walk(drift(a, t), b);
            b = drift(b, t);
        }
        return "Not sure.";
    }

    public static void main(String[] args) {
        // TODO Auto-generated method stub
        Scanner cin = new Scanner(new BufferedInputStream(System.in));
        int count = 0;
        while (cin.hasNext()) {
            n = cin.nextInt();
            if (n == 0) {
                break;
            }
            ditu = new char[n + 1][];
            for (int i = 1; i <= n; i++) {
                ditu[i] = (" " + cin.next()).toCharArray();
            }
            System.out.println("Case " + (++count) + ":");
            System.out.println(run());
            System.out.println();
        }
        cin.close();
    }
}
