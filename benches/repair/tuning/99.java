import java.util.HashMap;
import java.util.Map;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner cin = new Scanner(System.in);
        int[] mx = {0, 0, 1, -1}, my = {1, -1, 0, 0};
        int id = 0;
        while (cin.hasNext()) {
            int n = Integer.parseInt(cin.next());
            if (n == 0) return;
            int[][] m = new int[n][n];
            for (int i = 0; i < n; i++) {
                char[] cs = cin.next().toCharArray();
                for (int j = 0; j < n; j++)
                    m[i][j] = cs[j] == 'E' ? 0 : cs[j] == 'W' ? 1 : cs[j] == 'S' ? 2 : 3;
            }
            Map<Long, Integer> first = new HashMap<>();
            int ax = 0, ay = 0, bx = n - 1, by = n - 1, step = 0, kind = 0;
            while (step <= 100) {
                if (ax == bx && ay == by) { kind = 1; break; }
                long code = ax * 100000000L + ay * 1000000 + bx * 10000 + by * 100 + step % 4;
                if (first.put(code, step) != null) { kind = 2; break; }
                step++;
                int d = (m[ax][ay] + step) % 4;
                if (ax + mx[d] >= 0 && ax + mx[d] < n && ay + my[d] >= 0 && ay + my[d] < n) { ax += mx[d]; ay += my[d]; }
                int gx = bx - ax, gy = by - ay;
                if (gy * gy >= gx * gx) ay += Integer.signum(gy);
                else ax += Integer.signum(gx);
                d = (m[bx][by] + step) % 4;
                if (bx + mx[d] >= 0 && bx + mx[d] < n && by + my[d] >= 0 && by + my[d] < n) { bx += mx[d]; by += my[d]; }
            }
            id++;
            System.out.println("Case " + id + ":");
            if (kind == 1) System.out.println("Get the treasure! At step " + step + ".");
            else if (kind == 2) System.out.println("Impossible. At step " + step + ".");
            else System.out.println("Not sure.");
            System.out.println();
        }
    }
}
