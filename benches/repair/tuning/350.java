import java.util.*;

public class Main {
    static Map<Character, Character> turn = new HashMap<>();
    static char[][] a;

    static int move(int p) {
        int n = a.length, r = p / n, c = p % n;
        switch (a[r][c]) {
            case 'E': return c < n - 1 ? p + 1 : p;
            case 'W': return c > 0 ? p - 1 : p;
            case 'S': return r < n - 1 ? p + n : p;
            default: return r > 0 ? p - n : p;
        }
    }

    public static void main(String[] args) {
        turn.put('E', 'W');
        turn.put('W', 'S');
        turn.put('N', 'E');
        Scanner in = new Scanner(System.in);
        int n, id = 0;
        while ((n = in.nextInt()) != 0) {
            a = new char[n][];
            for (int i = 0; i < n; i++) a[i] = in.next().toCharArray();
            int s = 0, g = n * n - 1, t = 0;
            HashSet<Integer> seen = new HashSet<>();
            for (; t <= 100 && s != g && seen.add((s * 900 + g) * 4 + t % 4); t++) {
                s = move(s);
                int dr = g / n - s / n, dc = g % n - s % n;
                s += Math.abs(dr) > Math.abs(dc) ? Integer.signum(dr) * n : Integer.signum(dc);
                g = move(g);
                for (char[] row : a)
                    for (int j = 0; j < n; j++) row[j] = turn.getOrDefault(row[j], row[j]);
            }
            System.out.println("Case " + ++id + ":");
            System.out.println(t > 100 ? "Not sure." : (s == g ? "Get the treasure!" : "Impossible.") + " At step " + t + ".");
            System.out.println();
        }
    }
}
