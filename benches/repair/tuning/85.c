#include <stdio.h>
#include <string.h>

int cell[34 * 34];
int offset[5] = {0, 1, -1, 34, -34};
int seen_a[101], seen_b[101];

int dist(int p, int q)
{
    int r = p / 34 - q / 34, c = p % 34 - q % 34;
    return r * r + c * c;
}

int flow(int p, int t)
{
    int q = p + offset[(cell[p] - 1 + t) % 4 + 1];
    return cell[q] ? q : p;
}

int main()
{
    int n, id = 0;
    while (scanf("%d", &n) == 1 && n) {
        int i, j, t, a = 35, b = n * 35, result = 0;
        for (i = 1; i <= n; i++)
            for (j = 1; j <= n; j++) {
                char ch;
                scanf(" %c", &ch);
                cell[i * 34 + j] = ch == 'E' ? 1 : ch == 'W' ? 2 : ch == 'S' ? 3 : 4;
            }
        for (t = 0; t <= 100; t++) {
            int base, tries[4] = {1, -1, -34, 34};
            if (a == b) result = 1;
            for (i = t - 4; i >= 0 && !result; i -= 4)
                if (seen_a[i] == a && seen_b[i] == b) result = 2;
            if (result) break;
            seen_a[t] = a;
            seen_b[t] = b;
            base = a = flow(a, t);
            for (i = 0; i < 4; i++)
                if (dist(base + tries[i], b) < dist(a, b)) a = base + tries[i];
            b = flow(b, t);
        }
        printf("Case %d:\n", ++id);
        if (result == 1) printf("Get the treasure! At step %d.\n\n", t);
        else if (result == 2) printf("Impossible. At step %d.\n\n", t);
        else printf("Not sure.\n\n");
    }
    return 0;
}
