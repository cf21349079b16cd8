#include<stdio.h>
#include<string.h>
#include<math.h>
int tu[35][35];
char vis[32][32][32][32][4];
int fx[4]={0,0,1,-1};
int fy[4]={1,-1,0,0};
int n;
int xiu(int v)	/* 出界就留在原地 */
{
	if(v<1) return 1;
	if(v>n) return n;
	return v;
}
int jdz(int v)
{
	return v>0?v:-v;
}
void zhuan()	/* 所有标记变一次 */
{
	int i,j;
	for(i=1;i<=n;i++)
		for(j=1;j<=n;j++)
			tu[i][j]=(tu[i][j]+1)%4;
}
int main()
{
	int i,j,t,k=1,d;
	int x,y,bx,by;
	char c;
	while(scanf("%d",&n)!=EOF&&n)
	{
		for(i=1;i<=n;i++)
			for(j=1;j<=n;j++)
			{
				scanf(" %c",&c);
				if(c=='E') tu[i][j]=0;
				if(c=='W') tu[i][j]=1;
				if(c=='S') tu[i][j]=2;
				if(c=='N') tu[i][j]=3;
			}
		memset(vis,0,sizeof(vis));
		x=y=1;
		bx=by=n;
		printf("Case %d:\n",k++);
		for(t=0;t<=100;t++)
		{
			if(x==bx&&y==by)
			{
				printf("Get the treasure! At step %d.\n",t);
				goto jieshu;
			}
			if(vis[x][y][bx][by][t%4])
			{
				printf("Impossible. At step %d.\n",t);
				goto jieshu;
			}
			vis[x][y][bx][by][t%4]=1;
			d=tu[x][y];
			x=xiu(x+fx[d]);
			y=xiu(y+fy[d]);
			if(x!=bx||y!=by)
			{
				if(jdz(y-by)>=jdz(x-bx)) y+=by>y?1:-1;
				else x+=bx>x?1:-1;
			}
			/* 宝藏移动 */
			bx=xiu(bx+fx[tu[bx][by]]);
			by=xiu(by+fy[tu[bx][by]]);
			zhuan();
		}
		printf("Not sure.\n");
jieshu:
		printf("\n");
	}
	return 0;
}
