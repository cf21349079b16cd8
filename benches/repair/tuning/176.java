import java.util.*;

public class Main {
    static char[][] map;
    static int n;

    static void rotate() {
        for (char[] row : map)
            for (int j = 0; j < n; j++)
                row[j] = "WSNE".charAt("EWSN".indexOf(row[j]));
    }

    static int move(int p, char c) {
        int x = p / n, y = p % n;
        if (c == 'E' && y + 1 < n) return p + 1;
        if (c == 'W' && y > 0) return p - 1;
        if (c == 'S' && x + 1 < n) return p + n;
        if (c == 'N' && x > 0) return p - n;
        return p;
    }

    static double distance(int p, int q) {
        return Math.sqrt((p / n - q / n) * (p / n - q / n) + (p % n - q % n) * (p % n - q % n));
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int caseId = 0;
        while (true) {
            n = input.nextInt();
            if (n == 0) break;
            map = new char[n][];
            for (int i = 0; i < n; i++) map[i] = input.next().toCharArray();
            System.out.println("Case " + (++caseId) + ":");
            Map<String, Integer> visited = new HashMap<>();
            int saya = 0, gem = n * n - 1, step;
            for (step = 0; step <= 100; step++) {
                if (saya == gem) {
                    System.out.println("Get the treasure! At step " + step + ".");
                    break;
                }
                if (visited.put(saya + " " + gem + " " + step % 4, step) != null) {
                    System.out.println("Impossible. At step " + step + ".");
                    break;
                }
                rotate();
                int from = move(saya, map[saya / n][saya % n]);
                saya = from;
                for (char c : "EWNS".toCharArray())
                    if (distance(move(from, c), gem) < distance(saya, gem)) saya = move(from, c);
                gem = move(gem, map[gem / n][gem % n]);
            }
            if (step > 100) System.out.println("Not sure.");
            System.out.println();
        }
    }
}
