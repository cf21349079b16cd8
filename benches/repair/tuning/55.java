import java.util.HashSet;
import java.util.Scanner;

public class Main {
    enum Dir {
        E(0, 1), W(0, -1), N(-1, 0), S(1, 0);

        final int dr, dc;

        Dir(int dr, int dc) {
            this.dr = dr;
            this.dc = dc;
        }
    }

    static final Dir[] RING = {Dir.E, Dir.W, Dir.N, Dir.S};
    static int size;
    static int[][] marks;

    static int go(int cell, Dir d) {
        int r = cell / size + d.dr, c = cell % size + d.dc;
        return r < 0 || c < 0 || r >= size || c >= size ? cell : r * size + c;
    }

    static int drift(int cell, int time) {
        return go(cell, RING[(marks[cell / size][cell % size] + time) % 4]);
    }

    static double length(int p, int q) {
        int r = p / size - q / size, c = p % size - q % size;
        return Math.sqrt(r * r + c * c);
    }

    static String run() {
        HashSet<String> states = new HashSet<String>();
        int saya = 0, treasure = size * size - 1;
        for (int time = 0; time <= 100; time++) {
            if (saya == treasure) return String.format("Get the treasure! At step %d.", time);
            if (!states.add(saya + "/" + treasure + "/" + time % 4)) return String.format("Impossible. At step %d.", time);
            int from = drift(saya, time);
            saya = from;
            for (Dir d : Dir.values())
                if (length(go(from, d), treasure) < length(saya, treasure)) saya = go(from, d);
            treasure = drift(treasure, time);
        }
        return "Not sure.";
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int k = 1; (size = in.nextInt()) != 0; k++) {
            marks = new int[size][size];
            for (int r = 0; r < size; r++) {
                String line = in.next();
                for (int c = 0; c < size; c++)
                    while (RING[marks[r][c]].name().charAt(0) != line.charAt(c)) marks[r][c]++;
            }
            System.out.print("Case " + k + ":\n" + run() + "\n\n");
        }
    }
}
