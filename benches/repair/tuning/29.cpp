#include<cstdio>
#include<cstring>
#include<algorithm>
using namespace std;
const int M=30;
int n,kase;
char s[35][35];
short vis[M][M][M][M][4];
int dx[5]={0,0,0,-1,1};
int dy[5]={0,1,-1,0,0};
int nxt[5]={0,2,4,1,3};
int code(char c){return c=='E'?1:c=='W'?2:c=='N'?3:4;}
bool ok(int x,int y){return x>=1&&x<=n&&y>=1&&y<=n;}
void mv(int&x,int&y,int t){
	int d=code(s[x][y]);
	for(int i=0;i<t%4;i++)d=nxt[d];
	if(ok(x+dx[d],y+dy[d]))x+=dx[d],y+=dy[d];
}
int main(){
	while(~scanf("%d",&n)&&n){
		++kase;
		for(int i=1;i<=n;i++)scanf("%s",s[i]+1);
		printf("Case %d:\n",kase);
		int a=1,b=1,c=n,d=n,t;
		for(t=0;t<=100;t++){
			if(a==c&&b==d){printf("Get the treasure! At step %d.\n\n",t);break;}
			if(vis[a][b][c][d][t%4]==kase){printf("Impossible. At step %d.\n\n",t);break;}
			vis[a][b][c][d][t%4]=kase;
			mv(a,b,t);
			int mi=1e9,w=0;
			for(int i=0;i<5;i++){
				int x=a+dx[i],y=b+dy[i];
				int e=(x-c)*(x-c)+(y-d)*(y-d);
				if(ok(x,y)&&e<mi)mi=e,w=i;
			}
			a+=dx[w];b+=dy[w];
			mv(c,d,t);
		}
		if(t>100)puts("Not sure.\n");
	}
}
