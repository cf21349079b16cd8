#include <stdio.h>
#include <stdlib.h>

#define EAST 0
#define WEST 1
#define SOUTH 2
#define NORTH 3

int size;
int mark[30][30];
long record[101];

void read_maze(void)
{
    int i, j;
    char letter;
    for (i = 0; i < size; i++) {
        for (j = 0; j < size; j++) {
            scanf("%c", &letter);
            if (letter == 'E') mark[i][j] = EAST;
            else if (letter == 'W') mark[i][j] = WEST;
            else if (letter == 'S') mark[i][j] = SOUTH;
            else mark[i][j] = NORTH;
        }
    }
}

void carry(int pos[], int time)
{
    int way = (mark[pos[0]][pos[1]] + time) % 4;
    if (way == EAST && pos[1] + 1 < size) pos[1]++;
    if (way == WEST && pos[1] > 0) pos[1]--;
    if (way == SOUTH && pos[0] + 1 < size) pos[0]++;
    if (way == NORTH && pos[0] > 0) pos[0]--;
}

void simulate(void)
{
    int saya[2] = {0, 0}, gem[2] = {size - 1, size - 1};
    int time, i;
    for (time = 0; time <= 100; time++) {
        if (saya[0] == gem[0] && saya[1] == gem[1]) {
            printf("Get the treasure! At step %d.\n", time);
            return;
        }
        record[time] = ((saya[0] * 100L + saya[1]) * 100 + gem[0]) * 100 + gem[1];
        for (i = time % 4; i < time; i += 4) {
            if (record[i] == record[time]) {
                printf("Impossible. At step %d.\n", time);
                return;
            }
        }
        carry(saya, time);
        i = abs(saya[0] - gem[0]) > abs(saya[1] - gem[1]) ? 0 : 1;
        if (saya[i] < gem[i]) saya[i]++;
        else if (saya[i] > gem[i]) saya[i]--;
        carry(gem, time);
    }
    printf("Not sure.\n");
}

int main(void)
{
    int count = 0;
    while (scanf("%d", &size) == 1 && size > 0) {
        read_maze();
        printf("Case %d:\n", ++count);
        simulate();
        printf("\n");
    }
    return 0;
}
