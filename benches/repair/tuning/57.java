import java.io.*;
import java.util.*;

public class Main {
    static int clamp(int v, int n) {
        return Math.max(0, Math.min(n - 1, v));
    }

    static void drift(int[] p, String[] a, int t) {
        int k = ("EWSN".indexOf(a[p[0]].charAt(p[1])) + t) % 4;
        if (k < 2) p[1] = clamp(p[1] + (k == 0 ? 1 : -1), a.length);
        else p[0] = clamp(p[0] + (k == 2 ? 1 : -1), a.length);
    }

    static String work(String[] a) {
        int[] p = {0, 0}, q = {a.length - 1, a.length - 1};
        List<String> list = new ArrayList<>();
        while (!Arrays.equals(p, q)) {
            int t = list.size();
            String s = Arrays.toString(p) + Arrays.toString(q) + t % 4;
            if (list.contains(s)) return "Impossible. At step " + t + ".";
            if (t == 100) return "Not sure.";
            list.add(s);
            drift(p, a, t);
            int axis = Math.abs(q[1] - p[1]) >= Math.abs(q[0] - p[0]) ? 1 : 0;
            p[axis] += Integer.compare(q[axis], p[axis]);
            drift(q, a, t);
        }
        return "Get the treasure! At step " + list.size() + ".";
    }

    public static void main(String[] args) throws Exception {
        Scanner cin = new Scanner(new BufferedInputStream(System.in));
        BufferedWriter cout = new BufferedWriter(new OutputStreamWriter(System.out));
        int k = 1;
        while (true) {
            int n = cin.nextInt();
            if (n == 0) break;
            String[] a = new String[n];
            for (int i = 0; i < n; i++) a[i] = cin.next();
            cout.write("Case " + k + ":\n" + work(a) + "\n\n");
            k++;
        }
    }
}
