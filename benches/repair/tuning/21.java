import java.awt.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    private static int size;
    private static String[] rows;

    private static Point next(Point p, char mark) {
        int x = p.x, y = p.y;
        switch (mark) {
            case 'E': y++; break;
            case 'W': y--; break;
            case 'S': x++; break;
            default: x--;
        }
        return x < 0 || y < 0 || x >= size || y >= size ? p : new Point(x, y);
    }

    private static char markAt(Point p, int clock) {
        String cycle = "EWSN";
        return cycle.charAt((cycle.indexOf(rows[p.x].charAt(p.y)) + clock) % 4);
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        for (int id = 1; (size = sc.nextInt()) != 0; id++) {
            rows = new String[size];
            for (int i = 0; i < size; i++) rows[i] = sc.next();
            Point girl = new Point(0, 0), chest = new Point(size - 1, size - 1);
            List<String> past = new ArrayList<>();
            String answer;
            int clock = 0;
            while (true) {
                if (clock >= 100) {
                    answer = "Not sure.";
                    break;
                }
                if (girl.equals(chest)) {
                    answer = String.format("Get the treasure! At step %d.", clock);
                    break;
                }
                String now = girl + " " + chest + " " + clock % 4;
                if (past.contains(now)) {
                    answer = String.format("Impossible. At step %d.", clock);
                    break;
                }
                past.add(now);
                girl = next(girl, markAt(girl, clock));
                Point best = girl;
                for (char c : "EWNS".toCharArray())
                    if (next(girl, c).distanceSq(chest) < best.distanceSq(chest)) best = next(girl, c);
                girl = best;
                chest = next(chest, markAt(chest, clock));
                clock++;
            }
            System.out.println("Case " + id + ":\n" + answer + "\n");
        }
    }
}
