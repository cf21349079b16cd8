import java.awt.Point;
import java.util.HashMap;
import java.util.Map;
import java.util.Scanner;

public class Main {
    private static char[][] maze;

    private static Point drift(Point p, int time) {
        int k = ("EWSN".indexOf(maze[p.x][p.y]) + time) % 4;
        int x = p.x + (k == 2 ? 1 : k == 3 ? -1 : 0);
        int y = p.y + (k == 0 ? 1 : k == 1 ? -1 : 0);
        return x < 0 || y < 0 || x >= maze.length || y >= maze.length ? p : new Point(x, y);
    }

    private static Point walk(Point p, Point goal) {
        Point best = p;
        int[][] ways = {{0, 1}, {0, -1}, {-1, 0}, {1, 0}};
        for (int[] w : ways) {
            Point q = new Point(p.x + w[0], p.y + w[1]);
            if (q.distanceSq(goal) < best.distanceSq(goal)) best = q;
        }
        return best;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        StringBuilder sb = new StringBuilder();
        int count = 0;
        while (sc.hasNext()) {
            int n = Integer.parseInt(sc.next());
            if (n == 0) break;
            maze = new char[n][];
            for (int i = 0; i < n; i++) maze[i] = sc.next().toCharArray();
            sb.append("Case ").append(++count).append(":\n");
            Point saya = new Point(0, 0), gold = new Point(n - 1, n - 1);
            Map<String, Integer> first = new HashMap<>();
            int time;
            for (time = 0; time <= 100; time++) {
                if (saya.equals(gold)) {
                    sb.append("Get the treasure! At step ").append(time);
                    break;
                }
                if (first.put(saya.x + "," + saya.y + "," + gold.x + "," + gold.y + "," + time % 4, time) != null) {
                    sb.append("Impossible. At step ").append(time).append(".");
                    break;
                }
                saya = walk(drift(saya, time), gold);
                gold = drift(gold, time);
            }
            if (time > 100) sb.append("Not sure.");
            sb.append("\n\n");
        }
        System.out.print(sb);
    }
}
