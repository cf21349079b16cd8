import java.util.HashMap;
import java.util.Map;
import java.util.Scanner;

public class Main {
    private int n;
    private int[][] dir;
    private final int[] x = new int[2], y = new int[2];

    private void move(int who, int t) {
        int d = (dir[x[who]][y[who]] + t) % 4;
        if (d == 0 && y[who] < n - 1) y[who]++;
        else if (d == 1 && y[who] > 0) y[who]--;
        else if (d == 2 && x[who] < n - 1) x[who]++;
        else if (d == 3 && x[who] > 0) x[who]--;
    }

    private void run() {
        x[0] = y[0] = 0;
        x[1] = y[1] = n - 1;
        Map<Long, Integer> first = new HashMap<>();
        for (int t = 0; t <= 100; t++) {
            if (x[0] == x[1] && y[0] == y[1]) {
                System.out.println("Get the treasure! At step " + t + ".");
                return;
            }
            long key = (((x[0] * 100L + y[0]) * 100 + x[1]) * 100 + y[1]) * 10 + t % 4;
            if (first.containsKey(key)) {
                System.out.println("Impossible. At step " + t + ".");
            }
            first.put(key, t);
            move(0, t);
            int gx = x[1] - x[0], gy = y[1] - y[0];
            if (Math.abs(gy) >= Math.abs(gx)) y[0] += Integer.compare(gy, 0);
            else x[0] += Integer.compare(gx, 0);
            move(1, t);
        }
        System.out.println("Not sure.");
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        Main m = new Main();
        int c = 0;
        while ((m.n = s.nextInt()) > 0) {
            m.dir = new int[m.n][m.n];
            for (int i = 0; i < m.n; i++) {
                String row = s.next();
                for (int j = 0; j < m.n; j++) m.dir[i][j] = "EWSN".indexOf(row.charAt(j));
            }
            System.out.println("Case " + ++c + ":");
            m.run();
            System.out.println();
        }
    }
}
