import java.util.*;

public class Main {
    static Set<String> states = new HashSet<>();
    static int[][] mark;
    static int[] dr = {0, 0, 1, -1}, dc = {1, -1, 0, 0};

    static String solve(int n) {
        int r = 0, c = 0, tr = n - 1, tc = n - 1;
        for (int t = 0; t <= 100; t++) {
            if (r == tr && c == tc) return "Get the treasure! At step " + t + ".";
            if (!states.add(r + "/" + c + "/" + tr + "/" + tc + "/" + t % 4)) return "Impossible. At step " + t + ".";
            int k = mark[r][c];
            if (r + dr[k] >= 0 && r + dr[k] < n && c + dc[k] >= 0 && c + dc[k] < n) {
                r += dr[k];
                c += dc[k];
            }
            if (Math.abs(tr - r) > Math.abs(tc - c)) r += tr > r ? 1 : -1;
            else if (tc != c) c += tc > c ? 1 : -1;
            k = mark[tr][tc];
            if (tr + dr[k] >= 0 && tr + dr[k] < n && tc + dc[k] >= 0 && tc + dc[k] < n) {
                tr += dr[k];
                tc += dc[k];
            }
            for (int[] row : mark)
                for (int j = 0; j < n; j++) row[j] = (row[j] + 2) % 4;
        }
        return "Not sure.";
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        for (int id = 1; sc.hasNext(); id++) {
            int n = sc.nextInt();
            if (n == 0) break;
            mark = new int[n][n];
            for (int i = 0; i < n; i++) {
                String line = sc.next();
                for (int j = 0; j < n; j++) mark[i][j] = "EWSN".indexOf(line.charAt(j));
            }
            System.out.println("Case #" + id + ":");
            System.out.println(solve(n));
            System.out.println();
        }
    }
}
