import java.util.*;

public class Main {
    record Cell(int r, int c) {
        int far(Cell o) {
            return (r - o.r) * (r - o.r) + (c - o.c) * (c - o.c);
        }
    }

    static String[] rows;

    static Cell next(Cell p, char d) {
        Cell q = switch (d) {
            case 'E' -> new Cell(p.r, p.c + 1);
            case 'W' -> new Cell(p.r, p.c - 1);
            case 'S' -> new Cell(p.r + 1, p.c);
            default -> new Cell(p.r - 1, p.c);
        };
        return Math.min(q.r, q.c) < 0 || Math.max(q.r, q.c) >= rows.length ? p : q;
    }

    static Cell blown(Cell p, int t) {
        return next(p, "EWSN".charAt(("EWSN".indexOf(rows[p.r].charAt(p.c)) + t) % 4));
    }

    static String play() {
        Cell saya = new Cell(0, 0), gold = new Cell(rows.length - 1, rows.length - 1);
        Set<List<Object>> seen = new HashSet<>();
        for (int t = 0; t <= 100; t++) {
            if (saya.equals(gold)) return "Get the treasure! At step " + t + ".";
            if (!seen.add(List.of(saya, gold, t % 4))) return "Impossible. At step " + t + ".";
            Cell middle = blown(saya, t);
            Cell best = saya;
            for (char d : "EWNS".toCharArray()) {
                Cell option = next(middle, d);
                if (option.far(gold) < best.far(gold)) best = option;
            }
            saya = best;
            gold = blown(gold, t);
        }
        return "Not sure.";
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int n, k = 0;
        while ((n = s.nextInt()) != 0) {
            rows = new String[n];
            for (int i = 0; i < n; i++) rows[i] = s.next();
            System.out.printf("Case %d:\n%s\n\n", ++k, play());
        }
    }
}
