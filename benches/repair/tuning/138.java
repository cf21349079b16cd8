import java.util.*;

public class Main {
    static String[] g;
    static int n, sx, sy, tx, ty;

    static int dir(int x, int y, int t) {
        return ("EWSN".indexOf(g[x].charAt(y)) + t) % 4;
    }

    static boolean ok(int x, int y) {
        return x >= 0 && y >= 0 && x < n && y < n;
    }

    public static void main(String[] args) {
        int[] dx = {0, 0, 1, -1}, dy = {1, -1, 0, 0};
        Scanner s = new Scanner(System.in);
        int no = 1;
        n = s.nextInt();
        if (n != 0) {
            g = new String[n];
            for (int i = 0; i < n; i++) g[i] = s.next();
            sx = sy = 0;
            tx = ty = n - 1;
            TreeSet<Integer> had = new TreeSet<>();
            String say = "Not sure.";
            for (int t = 0; t < 101; t++) {
                if (sx == tx && sy == ty) {
                    say = "Get the treasure! At step " + t + ".";
                    break;
                }
                if (!had.add((((t % 4 * 30 + sx) * 30 + sy) * 30 + tx) * 30 + ty)) {
                    say = "Impossible. At step " + t + ".";
                    break;
                }
                int d = dir(sx, sy, t);
                if (ok(sx + dx[d], sy + dy[d])) {
                    sx += dx[d];
                    sy += dy[d];
                }
                if (Math.abs(sx - tx) > Math.abs(sy - ty)) sx += sx < tx ? 1 : -1;
                else if (sy != ty) sy += sy < ty ? 1 : -1;
                d = dir(tx, ty, t);
                if (ok(tx + dx[d], ty + dy[d])) {
                    tx += dx[d];
                    ty += dy[d];
                }
            }
            System.out.println("Case " + no++ + ":\n" + say + "\n");
            n = s.nextInt();
        }
    }
}
