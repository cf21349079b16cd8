// "Fairy tale": play the chase, and remember each state to see a loop.

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Scanner;
import java.util.Set;

// The class is not public, so the file may have any name. Some judges want it renamed to Main.
class Accepted {
    // A mark turns through these in order.
    static final String MARKS = "EWSN";
    static final int[][] DRIFTS = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

    // E, W, N, S: Saya's order of preference, after staying.
    static final int[][] WALKS = {{0, 1}, {0, -1}, {-1, 0}, {1, 0}};

    // A cell is a row and a column, counted from 0. A move off the edge leaves one where one is.
    static int[] moved(String[] maze, int[] from, int[] by) {
        int row = from[0] + by[0], column = from[1] + by[1];
        boolean inside = 0 <= row && row < maze.length && 0 <= column && column < maze.length;
        return inside ? new int[] {row, column} : from;
    }

    static int[] drift(String[] maze, int[] from, int time) {
        return moved(maze, from, DRIFTS[(MARKS.indexOf(maze[from[0]].charAt(from[1])) + time) % 4]);
    }

    static int squaredDistance(int[] a, int[] b) {
        int rows = a[0] - b[0], columns = a[1] - b[1];
        return rows * rows + columns * columns;
    }

    static int[] walk(String[] maze, int[] from, int[] aim) {
        int[] best = from;
        for (int[] by : WALKS) {
            int[] to = moved(maze, from, by);
            if (squaredDistance(to, aim) < squaredDistance(best, aim)) best = to;
        }
        return best;
    }

    static String answer(String[] maze) {
        int[] saya = {0, 0}, treasure = {maze.length - 1, maze.length - 1};
        Set<List<Integer>> seen = new HashSet<>();
        for (int time = 0; time <= 100; time++) {
            if (Arrays.equals(saya, treasure)) return "Get the treasure! At step " + time + ".";
            if (!seen.add(Arrays.asList(saya[0], saya[1], treasure[0], treasure[1], time % 4))) {
                return "Impossible. At step " + time + ".";
            }
            saya = walk(maze, drift(maze, saya, time), treasure);
            treasure = drift(maze, treasure, time);
        }
        return "Not sure.";
    }

    public static void main(String[] arguments) {
        Scanner words = new Scanner(System.in);
        for (int number = 1, size; (size = words.nextInt()) > 0; number++) {
            String[] maze = new String[size];
            for (int row = 0; row < size; row++) maze[row] = words.next();
            System.out.print("Case " + number + ":\n" + answer(maze) + "\n\n");
        }
    }
}
