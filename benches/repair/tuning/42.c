#include <stdio.h>
#include <string.h>

typedef struct { int row, col; } Pos;

static const Pos delta[4] = {{0, 1}, {0, -1}, {-1, 0}, {1, 0}}; /* E W S N */
static int size, cell[30][30];

static Pos advance(Pos p, int way) {
    Pos q;
    q.row = p.row + delta[way].row;
    q.col = p.col + delta[way].col;
    if (q.row < 0 || q.row >= size || q.col < 0 || q.col >= size) return p;
    return q;
}

static int norm(Pos a, Pos b) {
    return (a.row - b.row) * (a.row - b.row) + (a.col - b.col) * (a.col - b.col);
}

static void run(void) {
    static const int tries[4] = {0, 1, 3, 2};
    Pos saya[102], box[102];
    int t, i;
    saya[0].row = saya[0].col = 0;
    box[0].row = box[0].col = size - 1;
    for (t = 0; t <= 100; t++) {
        Pos mid, best;
        if (norm(saya[t], box[t]) == 0) {
            printf("Get the treasure! At step %d.\n", t);
            return;
        }
        for (i = 1; i < t; i++) {
            if ((t - i) % 4 == 0 && norm(saya[i], saya[t]) == 0 && norm(box[i], box[t]) == 0) {
                printf("Impossible. At step %d.\n", t);
                return;
            }
        }
        best = mid = advance(saya[t], (cell[saya[t].row][saya[t].col] + t) % 4);
        for (i = 0; i < 4; i++)
            if (norm(advance(mid, tries[i]), box[t]) < norm(best, box[t])) best = advance(mid, tries[i]);
        saya[t + 1] = best;
        box[t + 1] = advance(box[t], (cell[box[t].row][box[t].col] + t) % 4);
    }
    printf("Not sure.\n");
}

int main(void) {
    const char *names = "EWSN";
    char line[40];
    int count = 0, i, j;
    while (scanf("%d", &size) == 1 && size > 0) {
        for (i = 0; i < size; i++) {
            scanf("%s", line);
            for (j = 0; j < size; j++) cell[i][j] = strchr(names, line[j]) - names;
        }
        printf("Case %d:\n", ++count);
        run();
        putchar('\n');
    }
    return 0;
}
