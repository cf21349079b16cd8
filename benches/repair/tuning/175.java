import java.util.HashSet;
import java.util.Scanner;

public class Main {
    static class State {
        int a, b, c, d, phase;

        State(int a, int b, int c, int d, int phase) {
            this.a = a;
            this.b = b;
            this.c = c;
            this.d = d;
            this.phase = phase;
        }

        @Override
        public boolean equals(Object other) {
            State s = (State) other;
            return a == s.a && b == s.b && c == s.c && d == s.d && phase == s.phase;
        }
    }

    static String[] rows;

    static int[] drift(int r, int c, int t) {
        int k = ("EWSN".indexOf(rows[r].charAt(c)) + t) % 4, last = rows.length - 1;
        if (k == 0 && c < last) c++;
        if (k == 1 && c > 0) c--;
        if (k == 2 && r < last) r++;
        if (k == 3 && r > 0) r--;
        return new int[] {r, c};
    }

    static String answer() {
        HashSet<State> seen = new HashSet<>();
        int[] s = {0, 0}, g = {rows.length - 1, rows.length - 1};
        for (int t = 0; t <= 100; t++) {
            if (s[0] == g[0] && s[1] == g[1]) return "Get the treasure! At step " + t + ".";
            if (!seen.add(new State(s[0], s[1], g[0], g[1], t % 4))) return "Impossible. At step " + t + ".";
            s = drift(s[0], s[1], t);
            if (Math.abs(s[0] - g[0]) > Math.abs(s[1] - g[1])) s[0] += Integer.signum(g[0] - s[0]);
            else s[1] += Integer.signum(g[1] - s[1]);
            g = drift(g[0], g[1], t);
        }
        return "Not sure.";
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int k = 0, n;
        while ((n = in.nextInt()) > 0) {
            rows = new String[n];
            for (int i = 0; i < n; i++) rows[i] = in.next();
            System.out.println("Case " + (++k) + ":");
            System.out.println(answer());
            System.out.println();
        }
    }
}
