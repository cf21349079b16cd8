import java.io.*;
import java.util.*;

public class Main {
    static int n;
    static char[][] map;

    static void drift(int[] p, int t) {
        char c = "EWSN".charAt(("EWSN".indexOf(map[p[0]][p[1]]) + t) % 4);
        if (c == 'E' && p[1] < n - 1) p[1]++;
        else if (c == 'W' && p[1] > 0) p[1]--;
        else if (c == 'S' && p[0] < n - 1) p[0]++;
        else if (c == 'N' && p[0] > 0) p[0]--;
    }

    static void walk(int[] p, int[] goal) {
        int axis = Math.abs(goal[0] - p[0]) > Math.abs(goal[1] - p[1]) ? 0 : 1;
        p[axis] += Integer.compare(goal[axis], p[axis]);
    }

    public static void main(String[] args) throws IOException {
        StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        StringBuilder sb = new StringBuilder();
        for (int k = 1; st.nextToken() != StreamTokenizer.TT_EOF && st.nval != 0; k++) {
            n = (int) st.nval;
            map = new char[n][];
            for (int i = 0; i < n; i++) {
                st.nextToken();
                map[i] = st.sval.toCharArray();
            }
            int[] s = {0, 0}, g = {n - 1, n - 1};
            Set<String> keys = new TreeSet<>();
            String verdict = "Not sure.";
            for (int t = 0; t <= 100; t++) {
                if (s[0] == g[0] && s[1] == g[1]) {
                    verdict = "Get the treasure! At step " + t + ".";
                    break;
                }
                if (!keys.add(s[0] + s[1] + "," + g[0] + "," + g[1] + "," + t % 4)) {
                    verdict = "Impossible. At step " + t + ".";
                    break;
                }
                drift(s, t);
                drift(g, t);
                walk(s, g);
            }
            sb.append("Case ").append(k).append(":\n").append(verdict).append("\n\n");
        }
        System.out.print(sb);
    }
}
