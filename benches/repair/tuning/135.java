import java.io.*;
import java.util.*;

public class Main {
    static final int[] DR = {0, 0, 1, -1}, DC = {1, -1, 0, 0}, PREFER = {0, 1, 3, 2};

    public static void main(String[] args) throws IOException {
        StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));
        StringBuilder out = new StringBuilder();
        for (int tc = 1; in.nextToken() != StreamTokenizer.TT_EOF; tc++) {
            int n = (int) in.nval;
            if (n <= 1) break;
            String[] rows = new String[n];
            for (int i = 0; i < n; i++) {
                in.nextToken();
                rows[i] = in.sval;
            }
            out.append("Case ").append(tc).append(":\n").append(solve(n, rows)).append("\n\n");
        }
        System.out.print(out);
    }

    static int step(int n, int cell, int d) {
        int r = cell / n + DR[d], c = cell % n + DC[d];
        return r < 0 || c < 0 || r >= n || c >= n ? cell : r * n + c;
    }

    static int dist(int n, int a, int b) {
        int r = a / n - b / n, c = a % n - b % n;
        return r * r + c * c;
    }

    static String solve(int n, String[] rows) {
        String flat = String.join("", rows);
        BitSet seen = new BitSet();
        int a = 0, b = n * n - 1;
        for (int t = 0; t <= 100; t++) {
            if (a == b) return "Get the treasure! At step " + t + ".";
            int id = (a * n * n + b) * 4 + t % 4;
            if (seen.get(id)) return "Impossible. At step " + t + ".";
            seen.set(id);
            int from = step(n, a, ("EWSN".indexOf(flat.charAt(a)) + t) % 4);
            a = from;
            for (int d : PREFER)
                if (dist(n, step(n, from, d), b) < dist(n, a, b)) a = step(n, from, d);
            b = step(n, b, ("EWSN".indexOf(flat.charAt(b)) + t) % 4);
        }
        return "Not sure.";
    }
}
