import java.io.*;
import java.util.*;

public class Main {
    static Map<Long, Boolean> visited = new HashMap<>();
    static char[][] grid;
    static int n;

    static class Point {
        int x, y;
        Point(int x, int y) { this.x = x; this.y = y; }
        Point next(char c) {
            int nx = x, ny = y;
            switch (c) {
                case 'E': ny++; break;
                case 'W': ny--; break;
                case 'S': nx++; break;
                default: nx--;
            }
            if (nx < 0 || ny < 0 || nx == n || ny == n) return this;
            return new Point(nx, ny);
        }
        int to(Point o) { return (x - o.x) * (x - o.x) + (y - o.y) * (y - o.y); }
        char mark(int t) { return "EWSN".charAt(("EWSN".indexOf(grid[x][y]) + t) % 4); }
    }

    public static void main(String[] args) throws IOException {
        StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        PrintWriter out = new PrintWriter(System.out);
        int id = 0;
        while (st.nextToken() != StreamTokenizer.TT_EOF && (n = (int) st.nval) > 0) {
            grid = new char[n][];
            for (int i = 0; i < n; i++) {
                st.nextToken();
                grid[i] = st.sval.toCharArray();
            }
            Point s = new Point(0, 0), g = new Point(n - 1, n - 1);
            out.println("Case " + ++id + ":");
            int t = 0;
            for (; t <= 100; t++) {
                if (s.to(g) == 0) {
                    out.println("Get the treasure! At step " + t + ".");
                    break;
                }
                long key = t % 4 * 100000000L + s.x * 1000000 + s.y * 10000 + g.x * 100 + g.y;
                if (visited.containsKey(key)) {
                    out.println("Impossible. At step " + t + ".");
                    break;
                }
                visited.put(key, true);
                s = s.next(s.mark(t));
                Point best = s;
                for (char c : "EWNS".toCharArray()) {
                    if (s.next(c).to(g) <= best.to(g)) best = s.next(c);
                }
                s = best;
                g = g.next(g.mark(t));
            }
            if (t > 100) out.println("Not sure.");
            out.println();
        }
        out.flush();
    }
}
