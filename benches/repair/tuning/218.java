import java.util.*;

public class Main {
    static int[][] arrow = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
    static int[][] option = {{0, 0}, {0, 1}, {0, -1}, {-1, 0}, {1, 0}};

    static int[] slide(String[] map, int x, int y, int t) {
        int[] d = arrow[("EWSN".indexOf(map[x].charAt(y)) + t + 1) % 4];
        int nx = x + d[0], ny = y + d[1];
        if (nx < 0 || ny < 0 || nx >= map.length || ny >= map.length) return new int[] {x, y};
        return new int[] {nx, ny};
    }

    static void solve(String[] map) {
        int sx = 0, sy = 0, tx = map.length - 1, ty = map.length - 1;
        TreeSet<String> set = new TreeSet<>();
        for (int t = 0; t <= 100; t++) {
            if (sx == tx && sy == ty) {
                System.out.println("Get the treasure! At step " + t + ".");
                return;
            }
            if (!set.add(sx + " " + sy + " " + tx + " " + ty + " " + t % 4)) {
                System.out.println("Impossible. At step " + t + ".");
                return;
            }
            int[] s = slide(map, sx, sy, t);
            int min = Integer.MAX_VALUE, pick = 0;
            for (int i = 0; i < 5; i++) {
                int a = s[0] + option[i][0] - tx, b = s[1] + option[i][1] - ty;
                if (a * a + b * b < min) {
                    min = a * a + b * b;
                    pick = 1;
                }
            }
            sx = s[0] + option[pick][0];
            sy = s[1] + option[pick][1];
            int[] g = slide(map, tx, ty, t);
            tx = g[0];
            ty = g[1];
        }
        System.out.println("Not sure.");
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int no = 1;
        while (true) {
            int n = input.nextInt();
            if (n == 0) return;
            String[] map = new String[n];
            for (int i = 0; i < n; i++) map[i] = input.next();
            System.out.println("Case " + no++ + ":");
            solve(map);
            System.out.println();
        }
    }
}
