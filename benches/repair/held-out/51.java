import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.BitSet;

public class Main {
    static BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
    static BitSet visited = new BitSet();
    static char[][] grid = new char[30][];
    static int n, clock;

    static String line() throws Exception {
        String s = br.readLine();
        while (s.trim().isEmpty()) s = br.readLine();
        return s.trim();
    }

    static int flow(int id) {
        int r = id / n, c = id % n;
        int k = ("EWSN".indexOf(grid[r][c]) + clock) % 4;
        if (k == 0) return c == n - 1 ? id : id + 1;
        if (k == 1) return c == 0 ? id : id - 1;
        if (k == 2) return r == n - 1 ? id : id + n;
        return r == 0 ? id : id - n;
    }

    static int pursue(int id, int aim) {
        int dr = aim / n - id / n, dc = aim % n - id % n;
        if (dr * dr > dc * dc) return id + n * Integer.signum(dr);
        return id + Integer.signum(dc);
    }

    static String play() {
        int s = 0, g = n * n - 1;
        clock = 0;
        while (clock <= 100) {
            if (s == g) return "Get the treasure! At step " + clock + ".";
            int bit = (s * n * n + g) * 4 + clock % 4;
            if (visited.get(bit)) return "Impossible. At step " + clock + ".";
            visited.set(bit);
            clock++;
            s = pursue(flow(s), g);
            g = flow(g);
        }
        return "Not sure.";
    }

    public static void main(String[] args) throws Exception {
        StringBuilder all = new StringBuilder();
        for (int k = 1; (n = Integer.parseInt(line())) != 0; k++) {
            for (int i = 0; i < n; i++) grid[i] = line().toCharArray();
            all.append("Case " + k + ":\n" + play() + "\n\n");
        }
        System.out.print(all);
    }
}
