import java.util.*;

public class Main {
    static int N, sx, sy, tx, ty;
    static char[][] m = new char[40][40];

    static int[] next(int x, int y, int t) {
        char[] all = {'E', 'W', 'S', 'N'};
        int k = 0;
        for (int i = 0; i < 4; i++) if (all[i] == m[x][y]) k = i;
        char c = all[(k + t) % 4];
        if (c == 'E' && y <= N) y++;
        if (c == 'W' && y > 1) y--;
        if (c == 'S' && x < N) x++;
        if (c == 'N' && x > 1) x--;
        return new int[] {x, y};
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int T = 0;
        while ((N = s.nextInt()) > 0) {
            for (int i = 1; i <= N; i++) {
                String r = s.next();
                for (int j = 1; j <= N; j++) m[i][j] = r.charAt(j - 1);
            }
            sx = sy = 1;
            tx = ty = N;
            System.out.println("Case " + (++T) + ":");
            HashSet<String> h = new HashSet<>();
            for (int t = 0; ; t++) {
                if (sx == tx && sy == ty) { System.out.println("Get the treasure! At step " + t + "."); break; }
                if (!h.add(sx + "," + sy + "," + tx + "," + ty + "," + t % 4)) { System.out.println("Impossible. At step " + t + "."); break; }
                if (t == 100) { System.out.println("Not sure."); break; }
                int[] p = next(sx, sy, t);
                sx = p[0];
                sy = p[1];
                int a = tx - sx, b = ty - sy;
                if (b > 0 && b >= Math.abs(a)) sy++;
                else if (b < 0 && -b >= Math.abs(a)) sy--;
                else if (a < 0) sx--;
                else if (a > 0) sx++;
                p = next(tx, ty, t);
                tx = p[0];
                ty = p[1];
            }
            System.out.println();
        }
    }
}
