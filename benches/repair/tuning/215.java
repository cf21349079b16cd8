import java.io.*;
import java.util.*;

public class Main {
    static final int[] DX = {0, 0, 1, -1};
    static final int[] DY = {1, -1, 0, 0};

    public static void main(String[] args) throws IOException {
        StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        PrintWriter out = new PrintWriter(System.out);
        for (int id = 1; st.nextToken() != StreamTokenizer.TT_EOF && st.nval > 0; id++) {
            int n = (int) st.nval;
            int[][] g = new int[n][n];
            for (int i = 0; i < n; i++) {
                st.nextToken();
                for (int j = 0; j < n; j++) g[i][j] = "EWSN".indexOf(st.sval.charAt(j));
            }
            out.println("Case " + id + ":");
            BitSet visited = new BitSet();
            int x = 0, y = 0, a = n - 1, b = n - 1;
            for (int step = 0; ; step++) {
                int key = (((x * n + y) * n + a) * n + b) * 4 + step % 4;
                if (step == 100) {
                    out.println("Not sure.");
                    break;
                } else if (x == a && y == b) {
                    out.println("Get the treasure! At step " + step + ".");
                    break;
                } else if (visited.get(key)) {
                    out.println("Impossible. At step " + step + ".");
                    break;
                }
                visited.set(key);
                int d = (g[x][y] + step) % 4;
                x = Math.max(0, Math.min(n - 1, x + DX[d]));
                y = Math.max(0, Math.min(n - 1, y + DY[d]));
                if (Math.abs(a - x) > Math.abs(b - y)) x += Integer.compare(a, x);
                else y += Integer.compare(b, y);
                d = (g[a][b] + step) % 4;
                a = Math.max(0, Math.min(n - 1, a + DX[d]));
                b = Math.max(0, Math.min(n - 1, b + DY[d]));
            }
            out.println();
        }
        out.flush();
    }
}
