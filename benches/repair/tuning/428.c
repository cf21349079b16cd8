#include <stdio.h>

int size;
char field[32][32];
long seen[128];

void turn_marks(void)
{
    int r, c;
    for (r = 0; r < size; r++)
        for (c = 0; c < size; c++)
            switch (field[r][c]) {
            case 'E': field[r][c] = 'W'; break;
            case 'W': field[r][c] = 'S'; break;
            case 'S': field[r][c] = 'N'; break;
            case 'N': field[r][c] = 'E'; break;
            }
}

void shift(int pos[2], char way)
{
    if (way == 'E' && pos[1] < size - 1) pos[1]++;
    if (way == 'W' && pos[1] > 0) pos[1]--;
    if (way == 'S' && pos[0] < size - 1) pos[0]++;
    if (way == 'N' && pos[0] > 0) pos[0]--;
}

int chase(int *at)
{
    int saya[2] = {0, 0}, box[2], t, i;
    box[0] = box[1] = size - 1;
    for (t = 0; t <= 100; t++) {
        int dr, dc;
        *at = t;
        if (saya[0] == box[0] && saya[1] == box[1]) return 1;
        seen[t] = (((saya[0] * 30L + saya[1]) * 30 + box[0]) * 30 + box[1]) * 4 + t % 4;
        for (i = 0; i < t; i++)
            if (seen[i] == seen[t]) return 2;
        shift(saya, field[saya[0]][saya[1]]);
        dr = box[0] - saya[0];
        dc = box[1] - saya[1];
        if (dr * dr > dc * dc) shift(saya, dr > 0 ? 'S' : 'N');
        else if (dc != 0) shift(saya, dc > 0 ? 'E' : 'W');
        shift(box, field[box[0]][box[1]]);
    }
    return 0;
}

int main(void)
{
    int number = 1, r, at;
    while (scanf("%d", &size) == 1 && size != 0) {
        for (r = 0; r < size; r++) scanf("%s", field[r]);
        r = chase(&at);
        printf("Case %d:\n", number++);
        if (r == 0) puts("Not sure.\n");
        else printf("%s At step %d.\n\n", r == 1 ? "Get the treasure!" : "Impossible.", at);
    }
    return 0;
}
