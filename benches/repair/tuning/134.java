import java.util.HashSet;
import java.util.Scanner;

public class Main {
    static int n;
    static int[][] map;

    static void drift(int[] p, int time) {
        int r = p[0], c = p[1];
        switch ((map[r][c] + time) % 4) {
            case 0:
                c++;
            case 1:
                c--;
                break;
            case 2:
                r++;
                break;
            case 3:
                r--;
                break;
        }
        if (r >= 0 && r < n && c >= 0 && c < n) {
            p[0] = r;
            p[1] = c;
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int count = 0;
        while (sc.hasNext()) {
            n = sc.nextInt();
            if (n == 0) break;
            map = new int[n][n];
            for (int i = 0; i < n; i++) {
                String line = sc.next();
                for (int j = 1; j < n; j++) map[i][j] = "EWSN".indexOf(line.charAt(j));
            }
            int[] me = {0, 0}, it = {n - 1, n - 1};
            HashSet<String> set = new HashSet<String>();
            String result = "Not sure.";
            for (int time = 0; time <= 100; time++) {
                if (me[0] == it[0] && me[1] == it[1]) {
                    result = "Get the treasure! At step " + time + ".";
                    break;
                }
                String key = me[0] + "," + me[1] + "," + it[0] + "," + it[1];
                if (set.contains(key)) {
                    result = "Impossible. At step " + time + ".";
                    break;
                }
                set.add(key);
                drift(me, time);
                int dr = it[0] - me[0], dc = it[1] - me[1];
                if (Math.abs(dc) >= Math.abs(dr)) me[1] += Integer.signum(dc);
                else me[0] += Integer.signum(dr);
                drift(it, time);
            }
            System.out.println("Case " + (++count) + ":");
            System.out.println(result);
            System.out.println();
        }
    }
}
