import java.util.Scanner;

public class Main {
    private int size;
    private int[][] arrows;
    private final int[][] track = new int[101][];

    private int[] blown(int row, int col, int step) {
        int way = (arrows[row][col] + step) % 4;
        if (way == 0 && col < size - 1) col++;
        if (way == 1 && col > 0) col--;
        if (way == 2 && row < size - 1) row++;
        if (way == 3 && row > 0) row--;
        return new int[] {row, col};
    }

    private void play() {
        int[] now = {0, 0, size - 1, size - 1};
        for (int step = 0; step <= 100; step++) {
            if (now[0] == now[2] && now[1] == now[3]) {
                System.out.printf("Get the treasure! At step %d.%n", step);
                return;
            }
            for (int back = step - 4; back >= 0; back -= 4) {
                if (java.util.Arrays.equals(track[back], now)) {
                    System.out.printf("Impossible. At step %d.%n", step);
                    return;
                }
            }
            track[step] = now;
            int[] saya = blown(now[0], now[1], step);
            int[] gift = blown(now[2], now[3], step);
            int axis = Math.abs(now[3] - saya[1]) >= Math.abs(now[2] - saya[0]) ? 1 : 0;
            saya[axis] += Integer.compare(now[2 + axis], saya[axis]);
            now = new int[] {saya[0], saya[1], gift[0], gift[1]};
        }
        System.out.println("Not sure.");
    }

    public static void main(String[] args) {
        Scanner reader = new Scanner(System.in);
        Main game = new Main();
        int round = 1;
        while ((game.size = reader.nextInt()) != 0) {
            game.arrows = new int[game.size][];
            for (int i = 0; i < game.size; i++)
                game.arrows[i] = reader.next().chars().map("EWSN"::indexOf).toArray();
            System.out.print("Case " + round + ":");
            game.play();
            System.out.println();
            round++;
        }
    }
}
