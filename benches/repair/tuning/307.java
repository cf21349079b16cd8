import java.util.*;

public class Main {
    enum Way {
        E(0, 1), W(0, -1), S(1, 0), N(-1, 0);
        final int r, c;
        Way(int r, int c) { this.r = r; this.c = c; }
    }

    static int n, sr, sc, tr, tc;
    static String[] rows;

    static Way mark(int r, int c, int t) {
        return Way.values()[(Way.valueOf("" + rows[r].charAt(c)).ordinal() + t) % 4];
    }

    static boolean ok(int r, int c) { return r >= 0 && c >= 0 && r < n && c < n; }

    static void walk() {
        Way best = null;
        int least = Integer.MAX_VALUE;
        for (Way w : new Way[] {Way.E, Way.W, Way.N, Way.S}) {
            int a = sr + w.r - tr, b = sc + w.c - tc;
            if (ok(sr + w.r, sc + w.c) && a * a + b * b < least) {
                least = a * a + b * b;
                best = w;
            }
        }
        sr += best.r;
        sc += best.c;
    }

    static String chase() {
        sr = sc = 0;
        tr = tc = n - 1;
        Set<String> seen = new TreeSet<>();
        for (int t = 0; t <= 100; t++) {
            if (sr == tr && sc == tc) return "Get the treasure! At step " + t + ".";
            if (!seen.add(sr + " " + sc + " " + tr + " " + tc + " " + t % 4)) return "Impossible. At step " + t + ".";
            Way w = mark(sr, sc, t);
            if (ok(sr + w.r, sc + w.c)) { sr += w.r; sc += w.c; }
            walk();
            w = mark(tr, tc, t);
            if (ok(tr + w.r, tc + w.c)) { tr += w.r; tc += w.c; }
        }
        return "Not sure.";
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int k = 1; (n = in.nextInt()) > 0; k++) {
            rows = new String[n];
            for (int i = 0; i < n; i++) rows[i] = in.next();
            System.out.printf("Case %d:%n%s%n%n", k, chase());
        }
    }
}
