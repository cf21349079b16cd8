import java.util.ArrayList;
import java.util.Scanner;

public class Main {
    private static int size;
    private static int[][] arrow = new int[31][31];
    private static int[][] step = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

    private static boolean legal(int x, int y) {
        return x >= 1 && y >= 1 && x <= size && y <= size;
    }

    private static boolean contains(ArrayList<Integer> list, Integer key) {
        for (int i = 0; i < list.size(); i++) {
            if (list.get(i) == key) {
                return true;
            }
        }
        return false;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int count = 1;
        while ((size = input.nextInt()) > 0) {
            for (int i = 1; i <= size; i++) {
                String row = input.next();
                for (int j = 1; j <= size; j++) {
                    arrow[i][j] = "EWSN".indexOf(row.charAt(j - 1));
                }
            }
            System.out.println("Case " + count++ + ":");
            ArrayList<Integer> list = new ArrayList<Integer>();
            int x = 1, y = 1, a = size, b = size, time;
            for (time = 0; time <= 100; time++) {
                if (x == a && y == b) {
                    System.out.println("Get the treasure! At step " + time + ".");
                    break;
                }
                int key = (((x * 31 + y) * 31 + a) * 31 + b) * 4 + time % 4;
                if (contains(list, key)) {
                    System.out.println("Impossible. At step " + time + ".");
                    break;
                }
                list.add(key);
                int[] v = step[(arrow[x][y] + time) % 4];
                if (legal(x + v[0], y + v[1])) {
                    x += v[0];
                    y += v[1];
                }
                if (Math.abs(a - x) > Math.abs(b - y)) {
                    x += a > x ? 1 : -1;
                } else if (b != y) {
                    y += b > y ? 1 : -1;
                }
                v = step[(arrow[a][b] + time) % 4];
                if (legal(a + v[0], b + v[1])) {
                    a += v[0];
                    b += v[1];
                }
            }
            if (time > 100) {
                System.out.println("Not sure.");
            }
            System.out.println();
        }
    }
}
