import java.util.*;

public class Main {
    record Cell(int r, int c) {}

    static char[][] a;

    static Cell drift(Cell p, int t) {
        int k = ("EWSN".indexOf(a[p.r][p.c]) + t) % 4;
        int r = p.r + (k == 2 ? 1 : 0) - (k == 3 ? 1 : 0);
        int c = p.c + (k == 0 ? 1 : 0) - (k == 1 ? 1 : 0);
        if (r < 0 || r >= a.length || c < 0) return p;
        return new Cell(r, c);
    }

    static Cell walk(Cell p, Cell to) {
        if (Math.abs(to.r - p.r) > Math.abs(to.c - p.c)) return new Cell(p.r + Integer.signum(to.r - p.r), p.c);
        return new Cell(p.r, p.c + Integer.signum(to.c - p.c));
    }

    static String chase(int n) {
        Cell saya = new Cell(0, 0);
        Cell gold = new Cell(n - 1, n - 1);
        Set<List<Object>> seen = new HashSet<>();
        for (int t = 0; t <= 100; t++) {
            if (saya.equals(gold)) return "Get the treasure! At step " + t + ".";
            if (!seen.add(List.of(saya, gold, t % 4))) return "Impossble. At step " + t + ".";
            saya = drift(saya, t);
            walk(saya, gold);
            gold = drift(gold, t);
        }
        return "Not sure.";
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int count = 0;
        for (int n = s.nextInt(); n != 0; n = s.nextInt()) {
            a = new char[n][];
            for (int i = 0; i < n; i++) a[i] = s.next().toCharArray();
            System.out.print("Case " + ++count + ":\n" + chase(n) + "\n\n");
        }
    }
}
