import java.util.*;

public class Main {
    static int n;
    static char[][] map;

    static int dist(int r, int c, int[] to) {
        return (r - to[0]) * (r - to[0]) + Math.abs(c - to[1]);
    }

    static void drift(int[] p, int t) {
        int k = ("EWSN".indexOf(map[p[0]][p[1]]) + t) % 4, i = k < 2 ? 1 : 0;
        p[i] = Math.max(0, Math.min(n - 1, p[i] + (k % 2 == 0 ? 1 : -1)));
    }

    static String play() {
        int[] s = {0, 0}, g = {n - 1, n - 1};
        int[][] ways = {{0, 1}, {0, -1}, {-1, 0}, {1, 0}};
        Set<String> seen = new HashSet<>();
        while (seen.size() < 100) {
            int t = seen.size();
            if (s[0] == g[0] && s[1] == g[1]) return "Get the treasure! At step " + t + ".";
            if (!seen.add(s[0] + "/" + s[1] + "/" + g[0] + "/" + g[1] + "/" + t % 4)) return "Impossible. At step " + t + ".";
            drift(s, t);
            int r = s[0], c = s[1];
            for (int[] w : ways)
                if (dist(r + w[0], c + w[1], g) < dist(s[0], s[1], g)) s = new int[] {r + w[0], c + w[1]};
            drift(g, t);
        }
        return "Not sure.";
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int k = 1; (n = in.nextInt()) > 0; k++) {
            map = new char[n][];
            for (int i = 0; i < n; i++) map[i] = in.next().toCharArray();
            System.out.println("Case " + k + ":\n" + play() + "\n");
        }
    }
}
