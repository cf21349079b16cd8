import java.util.*;

public class Main {
    enum Way {
        E(0, 1), W(0, -1), S(1, 0), N(-1, 0);
        final int dr, dc;

        Way(int dr, int dc) {
            this.dr = dr;
            this.dc = dc;
        }
    }

    static int size;
    static Way[][] ways;

    static int[] go(int[] at, Way way) {
        int r = at[0] + way.dr, c = at[1] + way.dc;
        return r < 0 || c < 0 || r >= size || c >= size ? at : new int[] {r, c};
    }

    static Way under(int[] at, int time) {
        return Way.values()[(ways[at[0]][at[1]].ordinal() + time) % 4];
    }

    static int gap(int[] a, int[] b) {
        return (a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1]);
    }

    static String answer() {
        int[] saya = {0, 0}, gem = {size - 1, size - 1};
        Set<String> log = new HashSet<>();
        for (int time = 0; time <= 100; time++) {
            if (Arrays.equals(saya, gem)) return "Get the treasure! At step " + time + ".";
            if (!log.add(Arrays.toString(saya) + Arrays.toString(gem) + time % 4)) return "Impossible. At step " + time + ".";
            int[] start = go(saya, under(saya, time));
            saya = start;
            for (Way way : new Way[] {Way.E, Way.W, Way.N, Way.S})
                if (gap(go(start, way), gem) < gap(saya, gem)) saya = go(start, way);
            gem = go(gem, under(gem, time + 1));
        }
        return "Not sure.";
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        StringBuilder out = new StringBuilder();
        int number = 0;
        while ((size = in.nextInt()) != 0) {
            ways = new Way[size][size];
            for (int r = 0; r < size; r++) {
                String text = in.next();
                for (int c = 0; c < size; c++) ways[r][c] = Way.valueOf(text.substring(c, c + 1));
            }
            out.append("Case ").append(++number).append(":\n").append(answer()).append("\n\n");
        }
        System.out.print(out);
    }
}
