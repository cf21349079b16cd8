import java.awt.Point;
import java.util.*;

public class Main {
    static int n;
    static char[][] cells;

    static Point neighbour(Point p, char way) {
        int x = p.x + (way == 'S' ? 1 : 0) - (way == 'N' ? 1 : 0);
        int y = p.y + (way == 'E' ? 1 : 0) - (way == 'W' ? 1 : 0);
        return x < 0 || y < 0 || x >= n || y >= n ? p : new Point(x, y);
    }

    static Point drifted(Point p, int time) {
        return neighbour(p, "EWSN".charAt(("EWSN".indexOf(cells[p.x][p.y]) + time) % 4));
    }

    static int gap(Point p, Point q) {
        int a = Math.abs(p.x - q.x), b = Math.abs(p.y - q.y);
        return a + b;
    }

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int index = 0;
        while ((n = scan.nextInt()) != 0) {
            cells = new char[n][];
            for (int i = 0; i < n; i++) cells[i] = scan.next().toCharArray();
            Point saya = new Point(0, 0), box = new Point(n - 1, n - 1);
            Set<Object> states = new HashSet<>();
            String line = "Not sure.";
            for (int time = 0; time <= 100; time++) {
                if (saya.equals(box)) {
                    line = "Get the treasure! At step " + time + ".";
                    break;
                }
                if (!states.add(Arrays.asList(saya, box, time % 4))) {
                    line = "Impossible. At step " + time + ".";
                    break;
                }
                Point base = drifted(saya, time);
                saya = base;
                for (char way : "EWNS".toCharArray())
                    if (gap(neighbour(base, way), box) < gap(saya, box)) saya = neighbour(base, way);
                box = drifted(box, time);
            }
            System.out.println();
            System.out.println("Case " + ++index + ":");
            System.out.println(line);
        }
    }
}
