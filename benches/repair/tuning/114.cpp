#include <cstdio>
#include <cstdlib>
#include <set>

int n, now;
char field[33][33];
int mx, my, ox, oy;
std::set<int> seen;

void slide(int &x, int &y) {
    const char *loop = "EWSNEWS";
    int k = 0;
    while (loop[k] != field[x][y]) k++;
    switch (loop[k + now % 4]) {
    case 'E': y += y < n - 1; break;
    case 'W': y -= y > 0; break;
    case 'S': x += x < n - 1; break;
    case 'N': x -= x > 0; break;
    }
}

void follow() {
    int h = abs(my - oy), v = abs(mx - ox);
    if (h + v == 0) return;
    if (h >= v) my += my < oy ? 1 : -1;
    else mx += mx < ox ? 1 : -1;
}

void init() {
    seen.clear();
    ox = oy = n - 1;
    now = 0;
}

int main() {
    int kase = 0;
    while (scanf("%d", &n) == 1 && n) {
        for (int i = 0; i < n; i++) scanf("%s", field[i]);
        init();
        printf("Case %d:\n", ++kase);
        while (1) {
            if (now > 100) { puts("Not sure.\n"); break; }
            if (mx == ox && my == oy) { printf("Get the treasure! At step %d.\n\n", now); break; }
            int id = mx + my * 30 + ox * 900 + oy * 27000 + now % 4 * 810000;
            if (seen.count(id)) { printf("Impossible. At step %d.\n\n", now); break; }
            seen.insert(id);
            follow();
            slide(mx, my);
            slide(ox, oy);
            now++;
        }
    }
}
