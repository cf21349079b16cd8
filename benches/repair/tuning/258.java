import java.io.*;
import java.util.*;

public class Main {
    static final String RING = "ESWN";

    static int next(String[] rows, int p, int t) {
        int n = rows.length, r = p / n, c = p % n;
        char m = RING.charAt((RING.indexOf(rows[r].charAt(c)) + t) % 4);
        if (m == 'E' && c + 1 < n) return p + 1;
        if (m == 'W' && c > 0) return p - 1;
        if (m == 'S' && r + 1 < n) return p + n;
        if (m == 'N' && r > 0) return p - n;
        return p;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(new BufferedInputStream(System.in));
        int test = 0;
        int n;
        while ((n = in.nextInt()) != 0) {
            String[] rows = new String[n];
            for (int i = 0; i < n; i++) rows[i] = in.next();
            System.out.println("Case " + (++test) + ":");
            List<Integer> log = new ArrayList<>();
            int me = 0, box = n * n - 1, t = 0;
            while (t <= 100) {
                if (me == box) {
                    System.out.println("Get the treasure! At step " + t + ".");
                    break;
                }
                int state = (me * 900 + box) * 4 + t % 4;
                if (log.indexOf(state) > 0) {
                    System.out.println("Impossible. At step " + t + ".");
                    break;
                }
                log.add(state);
                me = next(rows, me, t);
                int v = box / n - me / n, h = box % n - me % n;
                me += v * v > h * h ? (v > 0 ? n : -n) : Integer.signum(h);
                box = next(rows, box, t);
                t++;
            }
            if (t > 100) {
                System.out.println("Not sure.");
                System.out.println();
            }
        }
    }
}
