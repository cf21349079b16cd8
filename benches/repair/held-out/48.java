import java.io.*;
import java.util.*;

public class Main {
    static final int[] DR = {0, 0, 0, -1, 1}, DC = {0, 1, -1, 0, 0};
    static final int[] OF_MARK = {1, 2, 4, 3};
    static int n;
    static int[][] mark = new int[30][30];

    static boolean ok(int r, int c) {
        return r >= 0 && c >= 0 && r < n && c < n;
    }

    static double dist(int r, int c, int r2, int c2) {
        return (int) Math.sqrt((r - r2) * (r - r2) + (c - c2) * (c - c2));
    }

    public static void main(String[] args) throws IOException {
        StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        PrintWriter out = new PrintWriter(System.out);
        int id = 0;
        while (st.nextToken() != StreamTokenizer.TT_EOF && (n = (int) st.nval) > 0) {
            for (int i = 0; i < n; i++) {
                st.nextToken();
                for (int j = 0; j < n; j++) mark[i][j] = "EWSN".indexOf(st.sval.charAt(j));
            }
            out.print("Case " + ++id + ":\n");
            Set<Integer> had = new TreeSet<>();
            int r = 0, c = 0, tr = n - 1, tc = n - 1, t;
            for (t = 0; t <= 100; t++) {
                if (r == tr && c == tc) { out.print("Get the treasure! At step " + t + ".\n\n"); break; }
                if (!had.add((((r * 30 + c) * 30 + tr) * 30 + tc) * 4 + t % 4)) { out.print("Impossible. At step " + t + ".\n\n"); break; }
                int k = OF_MARK[(mark[r][c] + t) % 4];
                if (ok(r + DR[k], c + DC[k])) { r += DR[k]; c += DC[k]; }
                k = 0;
                for (int i = 1; i < 5; i++)
                    if (ok(r + DR[i], c + DC[i]) && dist(r + DR[i], c + DC[i], tr, tc) < dist(r + DR[k], c + DC[k], tr, tc)) k = i;
                r += DR[k];
                c += DC[k];
                k = OF_MARK[(mark[tr][tc] + t) % 4];
                if (ok(tr + DR[k], tc + DC[k])) { tr += DR[k]; tc += DC[k]; }
            }
            if (t > 100) out.print("Not sure.\n\n");
        }
        out.flush();
    }
}
