import java.util.*;

public class Main {
    static int n;
    static int[][] f;
    static int[] dx = {0, 0, 1, -1};
    static int[] dy = {1, -1, 0, 0};

    static class Node {
        int x, y;

        Node(int x, int y) {
            this.x = x;
            this.y = y;
        }

        void drift(int t) {
            x = Math.max(0, Math.min(n - 1, x + dx[(f[x][y] + t) % 4]));
            y = Math.max(0, Math.min(n - 1, y + dy[(f[x][y] + t) % 4]));
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        for (int cas = 1; (n = sc.nextInt()) != 0; cas++) {
            f = new int[n][n];
            for (int i = 0; i < n; i++) {
                String s = sc.next();
                for (int j = 0; j < n; j++) f[i][j] = "EWSN".indexOf(s.charAt(j));
            }
            Node a = new Node(0, 0), b = new Node(n - 1, n - 1);
            Set<List<Integer>> set = new HashSet<>();
            String ans = "Not sure.";
            for (int t = 0; t <= 100; t++) {
                if (a.x == b.x && a.y == b.y) {
                    ans = "Get the treasure! At step " + t + ".";
                    break;
                }
                if (!set.add(Arrays.asList(a.x, a.y, b.x, b.y, t % 4))) {
                    ans = "Impossible. At step " + t + ".";
                    break;
                }
                a.drift(t);
                if (Math.abs(a.x - b.x) > Math.abs(a.y - b.y)) a.x += a.x < b.x ? 1 : -1;
                else if (a.y != b.y) a.y += a.y < b.y ? 1 : -1;
                b.drift(t);
            }
            System.out.println("Case " + cas + ":\n" + ans + "\n");
        }
    }
}
