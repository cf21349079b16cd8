import java.util.Scanner;

public class Main {
    static int n;
    static int[][] dir = new int[30][30];
    static int[] x = new int[2], y = new int[2];

    static void flow(int who, int t) {
        int r = x[who], c = y[who];
        int d = (dir[r][c] + t) % 4;
        if (d == 0 && c < n - 1) c++;
        if (d == 1 && c > 0) c--;
        if (d == 2 && r < n - 1) r++;
        if (d == 3 && r > 0) r--;
    }

    public static void main(String[] args) {
        Scanner cin = new Scanner(System.in);
        int kase = 1;
        while (cin.hasNext()) {
            n = cin.nextInt();
            if (n == 0) break;
            for (int i = 0; i < n; i++) {
                char[] s = cin.next().toCharArray();
                for (int j = 0; j < n; j++) dir[i][j] = "EWSN".indexOf(s[j]);
            }
            x[0] = y[0] = 0;
            x[1] = y[1] = n - 1;
            int[] code = new int[101];
            int t, type = 0;
            for (t = 0; t <= 100; t++) {
                if (x[0] == x[1] && y[0] == y[1]) type = 1;
                code[t] = ((x[0] * n + y[0]) * n + x[1]) * n + y[1];
                for (int i = t - 4; i >= 0 && type == 0; i -= 4) if (code[i] == code[t]) type = 2;
                if (type > 0) break;
                flow(0, t);
                if (Math.abs(x[0] - x[1]) > Math.abs(y[0] - y[1])) x[0] += x[0] < x[1] ? 1 : -1;
                else if (y[0] != y[1]) y[0] += y[0] < y[1] ? 1 : -1;
                flow(1, t);
            }
            System.out.println("Case " + kase++ + ":");
            if (type == 1) System.out.println("Get the treasure! At step " + t + ".");
            else if (type == 2) System.out.println("Impossible. At step " + t + ".");
            else System.out.println("Not sure.");
            System.out.println();
        }
    }
}
