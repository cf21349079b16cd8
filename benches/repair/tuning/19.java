import java.util.*;

public class Main {
    static int n;
    static char[][] map;
    static int[] dx = {0, 0, -1, 1};
    static int[] dy = {1, -1, 0, 0};

    static int distance(int x1, int y1, int x2, int y2) {
        return (int) Math.sqrt((x1 - x2) * (x1 - x2) + (y1 - y2) * (y1 - y2));
    }

    static int direction(int x, int y, int time) {
        char c = "EWSN".charAt(("EWSN".indexOf(map[x][y]) + time) % 4);
        return "EWNS".indexOf(c);
    }

    static boolean valid(int x, int y) {
        return x >= 0 && y >= 0 && x < n && y < n;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int count = 0;
        while (in.hasNext()) {
            n = in.nextInt();
            if (n == 0) break;
            map = new char[n][];
            for (int i = 0; i < n; i++) map[i] = in.next().toCharArray();
            System.out.println("Case " + (++count) + ":");
            HashSet<String> set = new HashSet<String>();
            int x = 0, y = 0, a = n - 1, b = n - 1;
            for (int time = 0; ; time++) {
                if (x == a && y == b) {
                    System.out.println("Get the treasure! At step " + time + ".");
                    break;
                }
                if (!set.add(x + "," + y + "," + a + "," + b + "," + time % 4)) {
                    System.out.println("Impossible. At step " + time + ".");
                    break;
                }
                if (time == 100) {
                    System.out.println("Not sure.");
                    break;
                }
                int d = direction(x, y, time);
                if (valid(x + dx[d], y + dy[d])) {
                    x += dx[d];
                    y += dy[d];
                }
                int bx = x, by = y;
                for (int i = 0; i < 4; i++) {
                    if (distance(x + dx[i], y + dy[i], a, b) < distance(bx, by, a, b)) {
                        bx = x + dx[i];
                        by = y + dy[i];
                    }
                }
                x = bx;
                y = by;
                d = direction(a, b, time);
                if (valid(a + dx[d], b + dy[d])) {
                    a += dx[d];
                    b += dy[d];
                }
            }
            System.out.println();
        }
    }
}
