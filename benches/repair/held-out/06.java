import java.io.*;
import java.util.*;

public class Main {
    static int n;
    static char[][] migong;
    static final String FANGXIANG = "EWSN";

    static class Ren {
        int hang, lie;

        Ren(int hang, int lie) {
            this.hang = hang;
            this.lie = lie;
        }

        // 被动移动
        void piao(int shijian) {
            int k = (FANGXIANG.indexOf(migong[hang][lie]) + shijian) % 4;
            switch (k) {
            case 0:
                lie = Math.min(n - 1, lie + 1);
                break;
            case 1:
                lie = Math.max(0, lie - 1);
                break;
            case 2:
                hang = Math.min(n - 1, hang + 1);
                break;
            default:
                hang = Math.max(0, hang - 1);
            }
        }

        // 主动移动，优先级 E W N S
        void zhui(Ren mubiao) {
            if (mubiao.lie > lie) {
                lie++;
            } else if (mubiao.lie < lie) {
                lie--;
            } else if (mubiao.hang < hang) {
                hang--;
            } else if (mubiao.hang > hang) {
                hang++;
            }
        }

        @Override
        public String toString() {
            return "(" + hang + "," + lie + ")";
        }
    }

    static int gcd(int a, int b) {
        return b == 0 ? a : gcd(b, a % b);
    }

    static String moni() {
        Ren saya = new Ren(0, 0);
        Ren bao = new Ren(n - 1, n - 1);
        Set<String> set = new HashSet<String>();
        for (int t = 0; t <= 100; t++) {
            if (saya.hang == bao.hang && saya.lie == bao.lie) {
                return "Get the treasure! At step " + t + ".";
            }
            if (!set.add(saya.toString() + bao.toString() + (t % 4))) {
                return "Impossible. At step " + t + ".";
            }
            saya.piao(t);
            saya.zhui(bao);
            bao.piao(t);
        }
        return "Not sure.";
    }

    public static void main(String[] args) {
        Scanner cin = new Scanner(new BufferedInputStream(System.in));
        int count = 0;
        while (cin.hasNext()) {
            n = cin.nextInt();
            if (n == 0)
                break;
            migong = new char[n][];
            for (int i = 0; i < n; i++)
                migong[i] = cin.next().toCharArray();
            count++;
            System.out.println("Case " + count + ":");
            System.out.println(moni());
            System.out.println();
        }
        cin.close();
    }
}
