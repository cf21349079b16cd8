import java.util.*;

public class Main {
    static int n;
    static char[][] a;

    static List<Integer> move(List<Integer> p, char d) {
        int x = p.get(0), y = p.get(1);
        if (d == 'E') y = Math.min(n - 1, y + 1);
        else if (d == 'W') y = Math.max(0, y - 1);
        else if (d == 'S') x = Math.min(n - 1, x + 1);
        else x = Math.max(0, x - 1);
        return Arrays.asList(x, y);
    }

    static double dis(List<Integer> p, List<Integer> q) {
        return Math.pow(p.get(0) - q.get(0), 2) + Math.pow(p.get(1) - q.get(1), 2);
    }

    static char at(List<Integer> p, int t) {
        return "EWSN".charAt(("EWSN".indexOf(a[p.get(0)][p.get(1)]) + t) % 4);
    }

    public static void main(String[] args) {
        Scanner cin = new Scanner(System.in);
        StringBuilder sb = new StringBuilder();
        int k = 0;
        while ((n = cin.nextInt()) > 0) {
            a = new char[n][];
            for (int i = 0; i < n; i++) a[i] = cin.next().toCharArray();
            sb.append("Case " + ++k + ":\n");
            List<Integer> s = Arrays.asList(0, 0), g = Arrays.asList(n - 1, n - 1);
            Set<Object> vis = new HashSet<>();
            int t = 0;
            while (t <= 100 && !s.equals(g) && vis.add(Arrays.asList(s, g, t % 4))) {
                List<Integer> o = move(s, at(s, t));
                s = o;
                for (char d : new char[] {'E', 'W', 'N', 'S'})
                    if (dis(move(o, d), g) < dis(s, g)) s = move(o, d);
                g = move(g, at(g, t));
                t++;
            }
            if (t > 100) sb.append("Not sure.\n\n");
            else if (s.equals(g)) sb.append("Get the treasure! At step " + t + ".\n\n");
            else sb.append("Impossible. At step " + t + ".\n\n");
            System.out.print(sb);
        }
    }
}
