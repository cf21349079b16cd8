#include <stdio.h>
#include <stdlib.h>

#define CAP 200000

int store[CAP], top;
char cells[30][32];
int n;

int remember(int value) {
    int i;
    for (i = 0; i < top; i++)
        if (store[i] == value) return 1;
    store[top++] = value;
    return 0;
}

void carry(int *row, int *col, int tick) {
    int base;
    switch (cells[*row][*col]) {
        case 'E': base = 0; break;
        case 'W': base = 1; break;
        case 'S': base = 2; break;
        default: base = 3;
    }
    switch ((base + tick) % 4) {
        case 0: if (*col + 1 < n) *col += 1; break;
        case 1: if (*col > 0) *col -= 1; break;
        case 2: if (*row + 1 < n) *row += 1; break;
        default: if (*row > 0) *row -= 1;
    }
}

int main(void) {
    int kase, i, tick, ar, ac, br, bc;
    for (kase = 1; scanf("%d", &n) == 1 && n; kase++) {
        for (i = 0; i < n; i++) scanf("%s", cells[i]);
        ar = ac = 0;
        br = bc = n - 1;
        printf("Case %d:\n", kase);
        for (tick = 0; tick <= 100; tick++) {
            if (ar == br && ac == bc) {
                printf("Get the treasure! At step %d.\n", tick);
                break;
            }
            if (remember((((ar * 30 + ac) * 30 + br) * 30 + bc) * 4 + tick % 4)) {
                printf("Impossible. At step %d.\n", tick);
                break;
            }
            carry(&ar, &ac, tick);
            if (abs(br - ar) > abs(bc - ac)) ar += br > ar ? 1 : -1;
            else if (bc != ac) ac += bc > ac ? 1 : -1;
            carry(&br, &bc, tick);
        }
        if (tick > 100) printf("Not sure.\n");
        printf("\n");
    }
    return 0;
}
