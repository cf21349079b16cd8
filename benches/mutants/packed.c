#include <math.h>
#include <stdio.h>
#include <string.h>
typedef struct { int x, y; } Point;
const char *cycle = "EWSN"; //: moves
int size, count;
char maze[35][35]; //: input
int keys[200]; //: loop
Point shift(Point p, char way) {
    Point q = p;
    switch (way) {
    case 'E': q.y = p.y + 1; break; //: moves
    case 'W': q.y = p.y - 1; break; //: moves
    case 'S': q.x = p.x + 1; break; //: moves
    case 'N': q.x = p.x - 1; break; //: moves
    }
    if (q.x < 0 || q.x >= size) return p; //: moves
    if (q.y < 0 || q.y >= size) return p; //: moves
    return q;
}
Point blow(Point p, int time) {
    int at = strchr(cycle, maze[p.x][p.y]) - cycle; //: moves
    return shift(p, cycle[(at + time) & 3]); //: moves
}
double apart(Point a, Point b) {
    return sqrt(pow(a.x - b.x, 2) + pow(a.y - b.y, 2)); //: moves
}
int seen(Point a, Point b, int time) {
    int key = a.x * 30 + a.y; //: loop
    key = key * 900 + b.x * 30 + b.y; //: loop
    key = key * 4 + time % 4; //: loop
    for (int i = 0; i < count; i++) { //: loop
        if (keys[i] == key) return 1; //: loop
    }
    keys[count++] = key; //: loop
    return 0; //: loop
}
int main(void) {
    int id = 1; //: output
    while (scanf("%d", &size) != EOF && size != 0) { //: input
        for (int i = 0; i < size; i++) scanf("%s", maze[i]); //: input
        Point saya = {0, 0}; //: moves
        Point box = {size - 1, size - 1}; //: moves
        int step = 0; //: limit moves
        count = 0; //: between-cases loop
        printf("Case %d:\n", id++); //: output
        while (1) { //: limit
            if (apart(saya, box) < 0.5) { //: catch
                printf("Get the treasure! At step %d.\n", step); //: output catch
                break; //: output catch
            }
            if (seen(saya, box, step)) { //: loop
                printf("Impossible. At step %d.\n", step); //: output loop
                break; //: output loop
            }
            if (step >= 100) { //: limit
                puts("Not sure."); //: output limit
                break; //: output limit
            }
            saya = blow(saya, step); //: moves
            Point best = saya; //: moves
            for (int k = 0; k < 4; k++) { //: moves
                Point next = shift(saya, "EWNS"[k]); //: moves
                if (apart(next, box) < apart(best, box) - 1e-9) best = next; //: moves
            }
            saya = best; //: moves
            box = blow(box, step); //: moves
            step = step + 1; //: moves limit
        }
        puts(""); //: output
    }
    return 0; //: output
}
