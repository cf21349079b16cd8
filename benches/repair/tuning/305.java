import java.awt.Point;
import java.util.*;

public class Main {
    static final int[] DX = {0, 0, 1, -1}, DY = {1, -1, 0, 0};

    static void drift(char[][] maze, Point p, int t) {
        int k = ("EWSN".indexOf(maze[p.x][p.y]) + t) % 4;
        int x = p.x + DX[k];
        int y = p.y + DY[k];
        if (x < 0 || y < 0 || x >= maze.length || y >= maze.length) {
            return;
        }
        p.x = x;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n, count = 0;
        while ((n = sc.nextInt()) > 0) {
            char[][] maze = new char[n][];
            for (int i = 0; i < n; i++) maze[i] = sc.next().toCharArray();
            Point s = new Point(0, 0), e = new Point(n - 1, n - 1);
            Set<List<Integer>> seen = new HashSet<>();
            String text = "Not sure.";
            for (int t = 0; t <= 100; t++) {
                if (s.equals(e)) {
                    text = "Get the treasure! At step " + t + ".";
                    break;
                }
                if (!seen.add(Arrays.asList(s.x, s.y, e.x, e.y, t % 4))) {
                    text = "Impossible. At step " + t + ".";
                    break;
                }
                drift(maze, s, t);
                if (Math.abs(e.x - s.x) > Math.abs(e.y - s.y)) s.x += Integer.signum(e.x - s.x);
                else s.y += Integer.signum(e.y - s.y);
                drift(maze, e, t);
            }
            System.out.println("Case " + (++count) + ":\n" + text + "\n");
        }
    }
}
