import java.util.HashSet;
import java.util.Scanner;

public class Main {
    static int n;
    static String[] map;

    static int[] auto(int x, int y, int t) {
        switch ("EWSN".charAt(("EWSN".indexOf(map[x].charAt(y)) + t) % 4)) {
            case 'E':
                y = Math.min(n - 1, y + 1);
            case 'W':
                y = Math.max(0, y - 1);
                break;
            case 'S':
                x = Math.min(n - 1, x + 1);
                break;
            default:
                x = Math.max(0, x - 1);
        }
        return new int[] {x, y};
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int cas = 0;
        while ((n = in.nextInt()) > 0) {
            map = new String[n];
            for (int i = 0; i < n; i++) map[i] = in.next();
            int[] s = {0, 0}, g = {n - 1, n - 1};
            HashSet<Integer> set = new HashSet<Integer>();
            String ans = "Not sure.";
            for (int t = 0; t <= 100; t++) {
                if (s[0] == g[0] && s[1] == g[1]) {
                    ans = "Get the treasure! At step " + t + ".";
                    break;
                }
                if (!set.add((((s[0] * 30 + s[1]) * 30 + g[0]) * 30 + g[1]) * 4 + t % 4)) {
                    ans = "Impossible. At step " + t + ".";
                    break;
                }
                s = auto(s[0], s[1], t);
                if (Math.abs(s[0] - g[0]) > Math.abs(s[1] - g[1])) s[0] += Integer.signum(g[0] - s[0]);
                else s[1] += Integer.signum(g[1] - s[1]);
                g = auto(g[0], g[1], t);
            }
            System.out.println("Case " + (++cas) + ":\n" + ans + "\n");
        }
    }
}
