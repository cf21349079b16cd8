#include <stdio.h>
#include <stdlib.h>

#define LIMIT 100

static char field[32][32];
static int side;
static short visited[LIMIT + 1];

static int index_of(char mark)
{
    switch (mark) {
    case 'E': return 0;
    case 'W': return 1;
    case 'S': return 2;
    default:  return 3;
    }
}

static void drift(int p[2], int time)
{
    int way = (index_of(field[p[0]][p[1]]) + time) % 4;
    int axis = way < 2 ? 1 : 0;
    int to = p[axis] + (way % 2 == 0 ? 1 : -1);
    if (to >= 0 && to < side)
        p[axis] = to;
}

int main(void)
{
    int number, i;
    for (number = 1; scanf("%d", &side) == 1 && side != 0; number++) {
        int s[2] = {0, 0}, g[2], time, found = 0;
        g[0] = g[1] = side - 1;
        for (i = 0; i < side; i++)
            scanf("%31s", field[i]);
        printf("Case %d:\n", number);
        for (time = 0; time <= LIMIT; time++) {
            int key = time % 4 + 4 * s[0] + 128 * s[1] + 4096 * g[0] + 131072 * g[1], axis;
            if (s[0] == g[0] && s[1] == g[1]) {
                printf("Get the treasure! At step %d.\n\n", time);
                break;
            }
            for (i = 0; i < time; i++)
                found |= visited[i] == key;
            if (found) {
                printf("Impossible. At step %d.\n\n", time);
                break;
            }
            visited[time] = key;
            drift(s, time);
            axis = abs(s[1] - g[1]) >= abs(s[0] - g[0]);
            s[axis] += (g[axis] > s[axis]) - (g[axis] < s[axis]);
            drift(g, time);
        }
        if (time > LIMIT)
            printf("Not sure.\n\n");
    }
    return 0;
}
