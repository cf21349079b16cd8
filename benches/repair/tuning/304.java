import java.io.*;
import java.util.*;

public class Main {
    static int n;
    static String[] g;

    static int drift(int p, int t) {
        int r = p / n, c = p % n, k = ("EWSN".indexOf(g[r].charAt(c)) + t) % 4;
        if (k == 0 && c < n - 1) c++;
        if (k == 1 && c > 0) c--;
        if (k == 2 && r < n - 1) r++;
        if (k == 3 && r > 0) r--;
        return r * n + c;
    }

    static String solve() {
        int a = 0, b = n * n - 1;
        Set<Integer> seen = new HashSet<>();
        for (int t = 0; t <= 100; t++) {
            if (a == b) return "Get the treasure! At step " + t + ".";
            if (!seen.add((a * 1000 + b) * 4 + t % 4)) return "Impossible. At step " + t + ".";
            a = drift(a, t);
            int dr = b / n - a / n, dc = b % n - a % n;
            a += Math.abs(dr) > Math.abs(dc) ? n * Integer.signum(dr) : Integer.signum(dc);
            b = drift(b, t);
        }
        return "Not sure.";
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        PrintWriter out = new PrintWriter(new BufferedOutputStream(System.out));
        for (int id = 1; (n = in.nextInt()) != 0; id++) {
            g = new String[n];
            for (int i = 0; i < n; i++) g[i] = in.next();
            out.print("Case " + id + ":\n" + solve() + "\n\n");
        }
    }
}
