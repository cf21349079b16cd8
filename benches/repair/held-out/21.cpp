#include <stdio.h>
#include <string.h>
#include <stdlib.h>

#define N 32

static int size;
static int board[N][N];

class Role {
public:
	int row, col;
	int when[N][N][4];

	void reset(int r, int c) {
		row = r;
		col = c;
		memset(when, 0, sizeof(when));
	}
	// 顺着脚下的标记走
	void follow(int t) {
		int d = (board[row][col] + t) & 3;
		if (d == 0 && col < size) ++col;
		else if (d == 1 && col > 1) --col;
		else if (d == 2 && row < size) ++row;
		else if (d == 3 && row > 1) --row;
	}
	void approach(const Role &o) {
		int dr = o.row - row, dc = o.col - col;
		if (dr == 0 && dc == 0) return;
		if (abs(dc) >= abs(dr)) col += dc / abs(dc);
		else row += dr / abs(dr);
	}
	bool visit(int t) {
		return when[row][col][t & 3]++ > 0;
	}
	void show() const {
		printf("(%d,%d)\n", row, col);
	}
} saya, gold;

int value(char ch) {
	switch (ch) {
	case 'E': return 0;
	case 'W': return 1;
	case 'S': return 2;
	default: return 3;
	}
}

int main() {
	char line[64];
	int no = 0;
	while (scanf("%d", &size) == 1 && size != 0) {
		for (int i = 1; i <= size; ++i) {
			scanf("%s", line);
			for (int j = 1; j <= size; ++j)
				board[i][j] = value(line[j - 1]);
		}
		saya.reset(1, 1);
		gold.reset(size, size);
		int flag = 0, t;
		for (t = 0; t <= 100; ++t) {
			if (saya.row == gold.row && saya.col == gold.col) {
				flag = 1;
				break;
			}
			bool f1 = saya.visit(t);
			bool f2 = gold.visit(t);
			if (f1 && f2) {
				flag = 2;
				break;
			}
			saya.follow(t);
			saya.approach(gold);
			gold.follow(t);
			// saya.show(); gold.show();
		}
		printf("Case %d:\n", ++no);
		if (flag == 1) printf("Get the treasure! At step %d.\n\n", t);
		else if (flag == 2) printf("Impossible. At step %d.\n\n", t);
		else printf("Not sure.\n\n");
	}
	return 0;
}
