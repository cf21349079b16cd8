import java.io.*;
import java.util.*;

public class Main {
    static final int[][] STEP = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
    static final int[] TRY = {0, 1, 3, 2};

    static int[] move(int[] p, int d, int n) {
        int r = p[0] + STEP[d][0], c = p[1] + STEP[d][1];
        if (r < 0 || r >= n || c < 0 || c >= n) return p;
        return new int[] {r, c};
    }

    static int dist(int[] p, int[] q) {
        return (p[0] - q[0]) * (p[0] - q[0]) + (p[1] - q[1]) * (p[1] - q[1]);
    }

    static String solve(int n, int[][] g) {
        int[] s = {0, 0}, e = {n - 1, n - 1};
        Set<Integer> seen = new HashSet<>();
        for (int t = 0; t <= 100; t++) {
            if (s[0] == e[0] && s[1] == e[1]) return "Get the treasure! At step " + t + ".";
            int key = (s[0] * 30 + s[1]) * 4 + t % 4;
            if (seen.contains(key)) return "Impossible. At step " + t + ".";
            seen.add(key);
            s = move(s, (g[s[0]][s[1]] + t) % 4, n);
            int[] best = s;
            for (int d : TRY) {
                int[] p = move(s, d, n);
                if (dist(p, e) < dist(best, e)) best = p;
            }
            s = best;
            e = move(e, (g[e[0]][e[1]] + t) % 4, n);
        }
        return "Not sure.";
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringBuilder sb = new StringBuilder();
        int tc = 1;
        String line;
        while ((line = br.readLine()) != null) {
            int n = Integer.parseInt(line.trim());
            if (n == 0) break;
            int[][] g = new int[n][n];
            for (int i = 0; i < n; i++) {
                String row = br.readLine();
                for (int j = 0; j < n; j++) g[i][j] = "EWSN".indexOf(row.charAt(j));
            }
            sb.append("Case ").append(tc++).append(":\n");
            sb.append(solve(n, g)).append("\n\n");
        }
        System.out.print(sb);
    }
}
