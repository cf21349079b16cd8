import java.util.*;

public class Main {
    static int n;
    static int[][] m;

    static int[] go(int[] p, int t) {
        int k = (m[p[0]][p[1]] + t) % 4;
        int r = p[0] + (k == 2 ? 1 : k == 3 ? -1 : 0), c = p[1] + (k == 0 ? 1 : k == 1 ? -1 : 0);
        return r < 0 || c < 0 || r >= n || c >= n ? p : new int[] {r, c};
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int c = 1; (n = in.nextInt()) != 0; c++) {
            m = new int[n][];
            int[] row = new int[n];
            for (int i = 0; i < n; i++) {
                String s = in.next();
                for (int j = 0; j < n; j++) row[j] = "EWSN".indexOf(s.charAt(j));
                m[i] = row;
            }
            int[] a = {0, 0}, b = {n - 1, n - 1};
            HashSet<String> set = new HashSet<>();
            int t = 0;
            while (t <= 100 && !Arrays.equals(a, b) && set.add(Arrays.toString(a) + Arrays.toString(b) + t % 4)) {
                a = go(a, t);
                int k = Math.abs(a[0] - b[0]) > Math.abs(a[1] - b[1]) ? 0 : 1;
                a[k] += Integer.compare(b[k], a[k]);
                b = go(b, t++);
            }
            System.out.println("Case " + c + ":");
            if (t > 100) System.out.println("Not sure.");
            else if (Arrays.equals(a, b)) System.out.println("Get the treasure! At step " + t + ".");
            else System.out.println("Impossible. At step " + t + ".");
            System.out.println();
        }
    }
}
