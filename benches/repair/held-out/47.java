import java.awt.Point;
import java.util.*;

public class Main {
    static char[][] map;

    static Point drift(Point p, int time) {
        char c = "EWSN".charAt(("EWSN".indexOf(map[p.x][p.y]) + time) % 4);
        Point q = new Point(p);
        if (c == 'E' && q.y < map.length - 1) q.y++;
        if (c == 'S' && q.x < map.length - 1) q.x++;
        if (c == 'N' && q.x > 0) q.x--;
        return q;
    }

    static Point walk(Point p, Point goal) {
        int[][] ways = {{0, 1}, {0, -1}, {-1, 0}, {1, 0}};
        Point best = p;
        for (int[] w : ways) {
            Point q = new Point(p.x + w[0], p.y + w[1]);
            if (q.distanceSq(goal) < best.distanceSq(goal)) best = q;
        }
        return best;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        StringBuilder sb = new StringBuilder();
        for (int cas = 1; ; cas++) {
            int n = in.nextInt();
            if (n == 0) break;
            map = new char[n][];
            for (int i = 0; i < n; i++) map[i] = in.next().toCharArray();
            Point saya = new Point(0, 0), box = new Point(n - 1, n - 1);
            Set<List<Integer>> seen = new HashSet<>();
            String result = "Not sure.";
            for (int time = 0; time <= 100; time++) {
                if (saya == box) {
                    result = "Get the treasure! At step " + time + ".";
                    break;
                }
                if (!seen.add(Arrays.asList(saya.x, saya.y, box.x, box.y, time % 4))) {
                    result = "Impossible. At step " + time + ".";
                    break;
                }
                saya = drift(saya, time);
                box = drift(box, time);
                saya = walk(saya, box);
            }
            sb.append("Case ").append(cas).append(":\n").append(result).append("\n\n");
        }
        System.out.print(sb);
    }
}
