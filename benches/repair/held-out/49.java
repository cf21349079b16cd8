import java.util.*;

public class Main {
    static class Body {
        int x, y;

        Body(int x, int y) {
            this.x = x;
            this.y = y;
        }

        void shift(int dx, int dy, int n) {
            if (x >= 1 && x <= n && y >= 1 && y <= n) {
                x += dx;
                y += dy;
            }
        }

        void drift(int[][] g, int n, int t) {
            switch ((g[x][y] + t) % 4) {
                case 0: shift(0, 1, n); break;
                case 1: shift(0, -1, n); break;
                case 2: shift(1, 0, n); break;
                default: shift(-1, 0, n);
            }
        }

        int code() {
            return x * 40 + y;
        }
    }

    public static void main(String[] args) {
        Scanner cin = new Scanner(System.in);
        int test = 0;
        while (cin.hasNext()) {
            int n = cin.nextInt();
            if (n == 0) break;
            int[][] g = new int[n + 2][n + 2];
            for (int i = 1; i <= n; i++) {
                String s = cin.next();
                for (int j = 1; j <= n; j++) g[i][j] = "EWSN".indexOf(s.charAt(j - 1));
            }
            Body girl = new Body(1, 1), gold = new Body(n, n);
            List<Integer> list = new ArrayList<>();
            String ans = null;
            for (int t = 0; t <= 100 && ans == null; t++) {
                int key = (girl.code() * 1600 + gold.code()) * 4 + t % 4;
                if (girl.code() == gold.code()) ans = "Get the treasure! At step " + t + ".";
                else if (list.contains(key)) ans = "Impossible. At step " + t + ".";
                list.add(key);
                girl.drift(g, n, t);
                int a = gold.x - girl.x, b = gold.y - girl.y;
                if (Math.abs(a) > Math.abs(b)) girl.shift(Integer.signum(a), 0, n);
                else girl.shift(0, Integer.signum(b), n);
                gold.drift(g, n, t);
            }
            System.out.print("Case " + (++test) + ":\n" + (ans == null ? "Not sure." : ans) + "\n\n");
        }
    }
}
