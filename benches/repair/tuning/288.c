#include <stdio.h>
#include <string.h>
int N;
char G[32][32];
long seen[128];
void Drift(int p[2], int t)
{
    static const char *O = "EWSN";
    char c = O[(strchr(O, G[p[0]][p[1]]) - O + t) % 4];
    if (c == 'E' && p[1] + 1 < N) p[1]++;
    if (c == 'W' && p[1] > 0) p[1]--;
    if (c == 'S' && p[0] + 1 < N) p[0]++;
    if (c == 'N' && p[0] > 0) p[0]--;
}
void Walk(int p[2], int q[2])
{
    int h = q[1] - p[1], v = q[0] - p[0];
    if (h != 0)
        p[1] += h > 0 ? 1 : -1;
    else if (v != 0)
        p[0] += v > 0 ? 1 : -1;
}
int main()
{
    int K = 0;
    while (scanf("%d", &N) == 1 && N) {
        int S[2] = {0, 0}, T[2], t, i, res = 0;
        T[0] = T[1] = N - 1;
        for (i = 0; i < N; i++) scanf("%s", G[i]);
        for (t = 0; t <= 100 && !res; t++) {
            seen[t] = S[0] + 32 * (S[1] + 32 * (T[0] + 32 * (T[1] + 32L * (t % 4))));
            for (i = 0; i < t; i++) if (seen[i] == seen[t]) res = 2;
            if (!memcmp(S, T, sizeof S)) res = 1;
            Drift(S, t);
            Walk(S, T);
            Drift(T, t);
        }
        printf("Case %d:\n", ++K);
        if (res == 1) printf("Get the treasure! At step %d.\n\n", t - 1);
        else if (res == 2) printf("Impossible. At step %d.\n\n", t - 1);
        else printf("Not sure.\n\n");
    }
    return 0;
}
