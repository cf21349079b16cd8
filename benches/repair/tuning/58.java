import java.util.Scanner;
import java.util.TreeSet;

public class Main {
    private static final int LIMIT = 100;
    private static final int[][] WAYS = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int caseNumber = 0;
        int n = input.nextInt();
        while (n != 0) {
            int[][] maze = new int[n][n];
            for (int i = 0; i < n; i++) {
                String text = input.next();
                for (int j = 0; j < n; j++) {
                    maze[i][j] = "EWSN".indexOf(text.charAt(j));
                }
            }
            caseNumber++;
            System.out.printf("Case %d:\n%s\n\n", caseNumber, simulate(maze, n));
            n = input.nextInt();
        }
    }

    private static void move(int[] who, int way, int n) {
        int row = who[0] + WAYS[way][0];
        int column = who[1] + WAYS[way][1];
        if (row >= 0 && row < n && column >= 0 && column < n) {
            who[0] = row;
            who[1] = column;
        }
    }

    private static int distance(int[] a, int[] b) {
        return (int) (Math.pow(a[0] - b[0], 2) + Math.pow(a[1] - b[1], 2));
    }

    private static String simulate(int[][] maze, int n) {
        int[] saya = {0, 0};
        int[] treasure = {n - 1, n - 1};
        TreeSet<Integer> before = new TreeSet<>();
        for (int step = 0; step < LIMIT; step++) {
            if (distance(saya, treasure) == 0) {
                return "Get the treasure! At step " + step + ".";
            }
            int code = ((saya[0] * n + saya[1]) * n * n + treasure[0] * n + treasure[1]) * 4 + step % 4;
            if (!before.add(code)) {
                return "Impossible. At step " + step + ".";
            }
            move(saya, (maze[saya[0]][saya[1]] + step) % 4, n);
            int[] best = saya.clone();
            for (int way : new int[] {0, 1, 3, 2}) {
                int[] trial = saya;
                move(trial, way, n);
                if (distance(trial, treasure) < distance(best, treasure)) {
                    best = trial;
                }
            }
            saya = best;
            move(treasure, (maze[treasure[0]][treasure[1]] + step) % 4, n);
        }
        return "Not sure.";
    }
}
