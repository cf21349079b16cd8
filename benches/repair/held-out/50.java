import java.util.ArrayList;
import java.util.Scanner;

class Status {
    final int sr, sc, tr, tc, phase;

    Status(int sr, int sc, int tr, int tc, int phase) {
        this.sr = sr;
        this.sc = sc;
        this.tr = tr;
        this.tc = tc;
        this.phase = phase;
    }

    @Override
    public boolean equals(Object other) {
        Status o = (Status) other;
        return sr == o.sr && sc == o.sc && tr == o.tr && phase == o.phase;
    }
}

public class Main {
    static int clamp(int v, int n) {
        return Math.max(0, Math.min(n - 1, v));
    }

    static String chase(String[] maze) {
        int n = maze.length;
        int[] dr = {0, 0, 1, -1}, dc = {1, -1, 0, 0};
        int sr = 0, sc = 0, tr = n - 1, tc = n - 1;
        ArrayList<Status> before = new ArrayList<Status>();
        for (int step = 0; step <= 100; step++) {
            if (sr == tr && sc == tc) {
                return String.format("Get the treasure! At step %d.", step);
            }
            Status now = new Status(sr, sc, tr, tc, step % 4);
            if (before.contains(now)) {
                return String.format("Impossible. At step %d.", step);
            }
            before.add(now);
            int d = ("EWSN".indexOf(maze[sr].charAt(sc)) + step) % 4;
            sr = clamp(sr + dr[d], n);
            sc = clamp(sc + dc[d], n);
            if (Math.abs(tr - sr) > Math.abs(tc - sc)) {
                sr += tr > sr ? 1 : -1;
            } else if (tc != sc) {
                sc += tc > sc ? 1 : -1;
            }
            d = ("EWSN".indexOf(maze[tr].charAt(tc)) + step) % 4;
            tr = clamp(tr + dr[d], n);
            tc = clamp(tc + dc[d], n);
        }
        return "Not sure.";
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int count = 1;
        for (int n = input.nextInt(); n != 0; n = input.nextInt()) {
            String[] maze = new String[n];
            for (int i = 0; i < n; i++) {
                maze[i] = input.next();
            }
            System.out.print("Case " + count + ":\n" + chase(maze) + "\n\n");
            count++;
        }
    }
}
