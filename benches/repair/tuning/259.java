import java.util.HashMap;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        int[] rowStep = new int[128];
        int[] colStep = new int[128];
        colStep['E'] = 1;
        colStep['W'] = -1;
        rowStep['N'] = -1;
        int caseNo = 0;
        while (true) {
            int n = scanner.nextInt();
            if (n == 0) {
                break;
            }
            String[] maze = new String[n];
            for (int i = 0; i < n; i++) {
                maze[i] = scanner.next();
            }
            HashMap<String, Boolean> met = new HashMap<>();
            int row = 0, col = 0, goalRow = n - 1, goalCol = n - 1;
            String result = "Not sure.";
            for (int time = 0; time <= 100; time++) {
                if (row == goalRow && col == goalCol) {
                    result = "Get the treasure! At step " + time + ".";
                    break;
                }
                String key = row + "," + col + "," + goalRow + "," + goalCol + "," + time % 4;
                if (met.containsKey(key)) {
                    result = "Impossible. At step " + time + ".";
                    break;
                }
                met.put(key, true);
                char mark = "EWSN".charAt(("EWSN".indexOf(maze[row].charAt(col)) + time) % 4);
                row = Math.max(0, Math.min(n - 1, row + rowStep[mark]));
                col = Math.max(0, Math.min(n - 1, col + colStep[mark]));
                if (Math.abs(goalRow - row) > Math.abs(goalCol - col)) {
                    row += Integer.signum(goalRow - row);
                } else {
                    col += Integer.signum(goalCol - col);
                }
                mark = "EWSN".charAt(("EWSN".indexOf(maze[goalRow].charAt(goalCol)) + time) % 4);
                goalRow = Math.max(0, Math.min(n - 1, goalRow + rowStep[mark]));
                goalCol = Math.max(0, Math.min(n - 1, goalCol + colStep[mark]));
            }
            caseNo++;
            System.out.println("Case " + caseNo + ":");
            System.out.println(result);
            System.out.println();
        }
    }
}
