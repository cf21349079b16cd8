import java.io.*;
import java.util.*;

public class Main {
    static final String RING = "ESWN";
    static List<String> maze = new ArrayList<>();

    static void drift(int[] p, int t) {
        int n = maze.size();
        char c = RING.charAt((RING.indexOf(maze.get(p[0]).charAt(p[1])) + t) % 4);
        if (c == 'E' && p[1] < n - 1) p[1]++;
        else if (c == 'W' && p[1] > 0) p[1]--;
        else if (c == 'S' && p[0] < n - 1) p[0]++;
        else if (c == 'N' && p[0] > 0) p[0]--;
    }

    static void walk(int[] p, int[] q) {
        int i = Math.abs(p[0] - q[0]) > Math.abs(p[1] - q[1]) ? 0 : 1;
        p[i] += Integer.compare(q[i], p[i]);
    }

    static String solve() {
        int[] p = {0, 0}, q = {maze.size() - 1, maze.size() - 1};
        Set<String> old = new HashSet<>();
        for (int t = 0; t <= 101; t++) {
            if (Arrays.equals(p, q)) return "Get the treasure! At step " + t + ".";
            if (!old.add(Arrays.toString(p) + Arrays.toString(q) + t % 4)) return "Impossible. At step " + t + ".";
            drift(p, t);
            drift(q, t);
            walk(p, q);
        }
        return "Not sure.";
    }

    public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(new BufferedInputStream(System.in));
        PrintWriter out = new PrintWriter(System.out);
        for (int k = 1, n; (n = in.nextInt()) != 0; k++) {
            maze.clear();
            while (maze.size() < n) maze.add(in.next());
            out.println("Case " + k + ":");
            out.println(solve());
            out.println();
        }
        out.flush();
    }
}
