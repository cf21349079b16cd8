import java.util.Arrays;
import java.util.Scanner;

public class Main
{
	static int n;
	static int[][] map = new int[35][35];
	static int[] wx = {0, 0, 0, -1, 1};
	static int[] wy = {0, 1, -1, 0, 0};

	static void print(int[] p)
	{
		System.err.println(Arrays.toString(p));
	}

	// 0东 1西 2南 3北
	static void move(int[] p, int time)
	{
		switch((map[p[0]][p[1]] + time) % 4)
		{
		case 0:
			if(p[1] < n) p[1]++;
			break;
		case 1:
			if(p[1] > 1) p[1]--;
			break;
		case 3:
			if(p[0] > 1) p[0]--;
		case 2:
			if(p[0] < n) p[0]++;
			break;
		}
	}

	static void near(int[] p, int[] q)
	{
		int min = Integer.MAX_VALUE, xb = 0;
		for(int i = 0; i < 5; i++)
		{
			int x = p[0] + wx[i], y = p[1] + wy[i];
			if(x < 1 || y < 1 || x > n || y > n) continue;
			int jl = (x - q[0]) * (x - q[0]) + (y - q[1]) * (y - q[1]);
			if(jl < min)
			{
				min = jl;
				xb = i;
			}
		}
		p[0] += wx[xb];
		p[1] += wy[xb];
	}

	public static void main(String[] args)
	{
		Scanner sc = new Scanner(System.in);
		int ci = 0;
		while(sc.hasNextInt() && (n = sc.nextInt()) != 0)
		{
			for(int i = 1; i <= n; i++)
			{
				String s = sc.next();
				for(int j = 1; j <= n; j++)
					map[i][j] = "EWSN".indexOf(s.charAt(j - 1));
			}
			int[] ren = {1, 1}, bao = {n, n};
			int[][] h1 = new int[100][], h2 = new int[100][];
			String daan = "Not sure.";
			out:
			for(int t = 0; t <= 100; t++)
			{
				if(Arrays.equals(ren, bao))
				{
					daan = "Get the treasure! At step " + t + ".";
					break;
				}
				for(int k = t % 4; k < t; k += 4)
					if(Arrays.equals(h1[k], ren) && Arrays.equals(h2[k], bao))
					{
						daan = "Impossible. At step " + t + ".";
						break out;
					}
				h1[t] = ren.clone();
				h2[t] = bao.clone();
				int[] mubiao = bao;
				move(ren, t);
				move(bao, t);
				near(ren, mubiao);
			}
			ci++;
			System.out.print("Case " + ci + ":\n" + daan + "\n\n");
		}
	}
}
