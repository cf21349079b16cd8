import java.util.ArrayList;
import java.util.Scanner;

public class Main {
    static int n, time;
    static int[][] mark = new int[30][30];

    static class Man {
        int r, c;

        Man(int r, int c) {
            this.r = r;
            this.c = c;
        }

        void follow() {
            switch ((mark[r][c] + time) % 4) {
                case 0: if (c + 1 < n) c++; break;
                case 1: if (c > 0) c--; break;
                case 2: if (r + 1 < n) r++; break;
                default: if (r > 0) r--;
            }
        }

        void runTo(Man o) {
            if (Math.abs(o.r - r) > Math.abs(o.c - c)) r += o.r > r ? 1 : -1;
            else if (o.c != c) c += o.c > c ? 1 : -1;
        }
    }

    public static void main(String[] args) {
        Scanner cin = new Scanner(System.in);
        for (int cas = 1; (n = cin.nextInt()) > 0; cas++) {
            for (int i = 0; i < n; i++) {
                String s = cin.next();
                for (int j = 0; j < n; j++) mark[i][j] = "EWSN".indexOf(s.charAt(j));
            }
            Man saya = new Man(0, 0), thing = new Man(n - 1, n - 1);
            ArrayList<Integer> list = new ArrayList<>();
            String ans = "Not sure.";
            for (time = 0; time <= 100; time++) {
                if (saya.r == thing.r && saya.c == thing.c) {
                    ans = "Get the treasure! At step " + time + ".";
                    break;
                }
                int h = (((saya.r * 30 + saya.c) * 30 + thing.r) * 30 + thing.c) * 4 + time % 4;
                if (list.contains(h)) {
                    ans = "Impossible. At step " + time + ".";
                    break;
                }
                list.add(h);
                saya.runTo(thing);
                thing.follow();
            }
            System.out.printf("Case %d:%n%s%n%n", cas, ans);
        }
    }
}
