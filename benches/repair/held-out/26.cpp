#include<cstdio>
#include<cstring>
#include<string>
#include<bitset>
#include<iostream>
using namespace std;
#define LL long long
#define SQ(x) (x*x)
#define lson l,m,rt<<1
#define rson m+1,r,rt<<1|1
#define lowbit(x) (x&(-x))
#define REP(i,n) for(int i=0;i<(n);i++)
const int maxn=31;
int n,Case=1;
char str[maxn][maxn+2];
int to[4][maxn*maxn];//预处理四个时刻每个格子到哪里
bitset<900*900*4> used;
const int X[]={0,0,1,-1,0};
const int Y[]={1,-1,0,0,0};
const int you[]={4,0,1,3,2};
bool judge(int x,int y)
	{
	return 0<=x&&x<n&&0<=y&&y<n;
	}
void pre()
	{
	string w="EWSN";
	REP(t,4) REP(i,n) REP(j,n)
		{
		int k=(w.find(str[i][j])+t)%4;
		if(judge(i+X[k],j+Y[k])) to[t][i*n+j]=(i+X[k])*n+j+Y[k];
		else to[t][i*n+j]=i*n+j;
		}
	}
int choose(int u,int v)
	{
	int tx=v/n,ty=v%n,Min=1<<29,ret=u;
	REP(i,5)
		{
		int x=u/n+X[you[i]],y=u%n+Y[you[i]];
		if(!judge(x,y)) continue;
		int tmp=SQ(x-tx)+SQ(y-ty);
		if(tmp<Min) Min=tmp,ret=x*n+y;
		}
	return ret;
	}
int main()
	{
	while(scanf("%d",&n)==1&&n)
		{
		REP(i,n) scanf("%s",str[i]);
		if(n==1)//特判
			{
			printf("Case %d:\nGet the treasure! At step 0.\n\n",Case);
			continue;
			}
		pre();
		used.reset();
		int u=0,v=n*n-1,t=0;
		printf("Case %d:\n",Case++);
again:
		int h=(u*900+v)*4+t%4;
		if(u==v) printf("Get the treasure! At step %d.\n\n",t);
		else if(used[h]) printf("Impossible. At step %d.\n\n",t);
		else if(t==100) printf("Not sure.\n\n");
		else
			{
			used[h]=1;
			u=choose(to[t%4][u],v);
			v=to[t%4][v];
			t++;
			goto again;
			}
		}
	return 0;
	}
