import java.util.*;

public class Main {
    static class State {
        int sr, sc, tr, tc, phase;

        State(int sr, int sc, int tr, int tc, int phase) {
            this.sr = sr;
            this.sc = sc;
            this.tr = tr;
            this.tc = tr;
            this.phase = phase;
        }

        boolean sameAs(State o) {
            return sr == o.sr && sc == o.sc && tr == o.tr && tc == o.tc && phase == o.phase;
        }
    }

    static final int[] DR = {0, 0, 1, -1};
    static final int[] DC = {1, -1, 0, 0};

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int caseNumber = 0;
        while (sc.hasNextInt()) {
            int n = sc.nextInt();
            if (n == 0) break;
            String[] maze = new String[n];
            for (int i = 0; i < n; i++) maze[i] = sc.next();
            System.out.println("Case " + (++caseNumber) + ":");
            System.out.println(solve(n, maze));
            System.out.println();
        }
    }

    static String solve(int n, String[] maze) {
        List<State> list = new ArrayList<>();
        int r = 0, c = 0, tr = n - 1, tc = n - 1;
        for (int t = 0; t <= 100; t++) {
            if (r == tr && c == tc) return "Get the treasure! At step " + t + ".";
            State now = new State(r, c, tr, tc, t % 4);
            for (State old : list)
                if (old.sameAs(now)) return "Impossible. At step " + t + ".";
            list.add(now);
            int d = ("EWSN".indexOf(maze[r].charAt(c)) + t) % 4;
            r = Math.max(0, Math.min(n - 1, r + DR[d]));
            c = Math.max(0, Math.min(n - 1, c + DC[d]));
            if (Math.abs(tc - c) >= Math.abs(tr - r)) c += Integer.signum(tc - c);
            else r += Integer.signum(tr - r);
            d = ("EWSN".indexOf(maze[tr].charAt(tc)) + t) % 4;
            tr = Math.max(0, Math.min(n - 1, tr + DR[d]));
            tc = Math.max(0, Math.min(n - 1, tc + DC[d]));
        }
        return "Not sure.";
    }
}
