import java.util.*;

public class Main {
    static int n;
    static String[] rows;

    static void turnMarks() {
        for (int i = 0; i < n; i++) {
            rows[i] = rows[i].replace('E', 'W').replace('W', 'S').replace('S', 'N').replace('N', 'E');
        }
    }

    static void drift(int[] p) {
        char c = rows[p[0]].charAt(p[1]);
        if (c == 'E' && p[1] < n - 1) p[1]++;
        else if (c == 'W' && p[1] > 0) p[1]--;
        else if (c == 'S' && p[0] < n - 1) p[0]++;
        else if (c == 'N' && p[0] > 0) p[0]--;
    }

    static String play() {
        int[] me = {0, 0};
        int[] box = {n - 1, n - 1};
        Set<List<Integer>> seen = new HashSet<>();
        for (int t = 0; t <= 100; t++) {
            if (Arrays.equals(me, box)) return "Get the treasure! At step " + t + ".";
            if (!seen.add(Arrays.asList(me[0], me[1], box[0], box[1], t % 4))) return "Impossible. At step " + t + ".";
            drift(me);
            int axis = Math.abs(me[0] - box[0]) > Math.abs(me[1] - box[1]) ? 0 : 1;
            me[axis] += Integer.signum(box[axis] - me[axis]);
            drift(box);
            turnMarks();
        }
        return "Not sure.";
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int k = 0;
        while ((n = in.nextInt()) != 0) {
            rows = new String[n];
            for (int i = 0; i < n; i++) rows[i] = in.next();
            System.out.println("Case " + (++k) + ":");
            System.out.println(play());
            System.out.println();
        }
    }
}
