import java.util.ArrayList;
import java.util.Scanner;

class Spot {
    final int r, c;

    Spot(int r, int c) {
        this.r = r;
        this.c = c;
    }

    int to(Spot o) {
        return (r - o.r) * (r - o.r) + (c - o.c) * (c - o.c);
    }

    Spot next(int k, int n) {
        int a = r + (k == 2 ? 1 : k == 3 ? -1 : 0), b = c + (k == 0 ? 1 : k == 1 ? -1 : 0);
        return a < 0 || b < 0 || a >= n || b >= n ? this : new Spot(a, b);
    }
}

public class Main {
    static String run(int n, String[] m) {
        ArrayList<Spot> girls = new ArrayList<>(), boxes = new ArrayList<>();
        Spot girl = new Spot(0, 0), box = new Spot(n - 1, n - 1);
        for (int t = 0; t <= 100; t++) {
            if (girl.to(box) <= 1) return "Get the treasure! At step " + t + ".";
            for (int i = t % 4; i < t; i += 2)
                if (girls.get(i).to(girl) == 0 && boxes.get(i).to(box) == 0)
                    return "Impossible. At step " + t + ".";
            girls.add(girl);
            boxes.add(box);
            Spot start = girl.next(("EWSN".indexOf(m[girl.r].charAt(girl.c)) + t) % 4, n);
            girl = start;
            for (int k : new int[] {0, 1, 3, 2})
                if (start.next(k, n).to(box) < girl.to(box)) girl = start.next(k, n);
            box = box.next(("EWSN".indexOf(m[box.r].charAt(box.c)) + t) % 4, n);
        }
        return "Not sure.";
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int id = 1;
        for (int n = in.nextInt(); n != 0; n = in.nextInt()) {
            String[] m = new String[n];
            for (int i = 0; i < n; i++) m[i] = in.next();
            id++;
            System.out.println("Case " + id + ":");
            System.out.println(run(n, m) + "\n");
        }
    }
}
