import java.util.HashSet;
import java.util.Scanner;

public class Main {
    static int n;
    static String[] rows;
    static int[] dx = {0, 0, 1, -1};
    static int[] dy = {1, -1, 0, 0};

    static void drift(int[] p, int t) {
        int d = ("EWSN".indexOf(rows[p[0]].charAt(p[1]))) % 4;
        int x = p[0] + dx[d], y = p[1] + dy[d];
        if (x >= 0 && x < n && y >= 0 && y < n) {
            p[0] = x;
            p[1] = y;
        }
    }

    static String solve() {
        int[] a = {0, 0}, b = {n - 1, n - 1};
        HashSet<String> set = new HashSet<>();
        for (int t = 0; t <= 100; t++) {
            if (a[0] == b[0] && a[1] == b[1]) return "Get the treasure! At step " + t + ".";
            if (!set.add(a[0] + "," + a[1] + "," + b[0] + "," + b[1] + "," + t % 4)) return "Impossible. At step " + t + ".";
            drift(a, t);
            if (Math.abs(b[0] - a[0]) > Math.abs(b[1] - a[1])) a[0] += Integer.signum(b[0] - a[0]);
            else a[1] += Integer.signum(b[1] - a[1]);
            drift(b, t);
        }
        return "Not sure.";
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int k = 0;
        while ((n = sc.nextInt()) != 0) {
            rows = new String[n];
            for (int i = 0; i < n; i++) rows[i] = sc.nextLine();
            System.out.println("Case " + (++k) + ":");
            System.out.println(solve());
            System.out.println();
        }
    }
}
