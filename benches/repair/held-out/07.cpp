#include<iostream>
#include<cstdio>
#include<cmath>
#include<map>
#include<cstring>
#define FOR(i,n) for(int i=1;i<=n;i++)
#define CLR(a) memset(a,0,sizeof a)
#define sqr(x) ((x)*(x))
#define eps 1e-8
#define LL long long
using namespace std;
int n,T,ans;
int G[50][50];
int mx[4]={0,0,1,-1};
int my[4]={1,-1,0,0};
int shunxu[4]={0,1,3,2};
map<LL,bool>used;
inline int read(){
	int x=0;int c=getchar();
	while(c!=EOF&&(c<'0'||c>'9'))c=getchar();
	while(c>='0'&&c<='9')x=x*10+c-'0',c=getchar();
	return x;
}
int juli(int a,int b,int c,int d){
	return sqrt(1.0*sqr(a-c)+sqr(b-d));
}
bool yuejie(int x,int y){return x<1||y<1||x>n||y>n;}
//1 找到  2 死循环  3 不确定
int dfs(int x,int y,int p,int q,int t){
	if(x==p&&y==q){ans=t;return 1;}
	LL key=(((x*100LL+y)*100+p)*100+q)*10+t%4;
	if(used[key]){ans=t-1;return 2;}
	used[key]=true;
	if(t>=100)return 3;
	int d=(G[x][y]+t)%4;
	if(!yuejie(x+mx[d],y+my[d]))x+=mx[d],y+=my[d];
	double mi=juli(x,y,p,q);
	int nx=x,ny=y;
	for(int i=0;i<4;i++){
		int a=x+mx[shunxu[i]],b=y+my[shunxu[i]];
		if(yuejie(a,b))continue;
		double w=juli(a,b,p,q);
		if(w<mi-eps){mi=w;nx=a;ny=b;}
	}
	d=(G[p][q]+t)%4;
	if(!yuejie(p+mx[d],q+my[d]))p+=mx[d],q+=my[d];
	return dfs(nx,ny,p,q,t+1);
}
int main(){
	while((n=read())!=0){
		CLR(G);used.clear();
		FOR(i,n)FOR(j,n){
			char c;scanf(" %c",&c);
			G[i][j]=c=='E'?0:c=='W'?1:c=='S'?2:3;
		}
		int r=dfs(1,1,n,n,0);
		printf("Case %d:\n",++T);
		if(r==1)printf("Get the treasure! At step %d.\n",ans);
		else if(r==2)printf("Impossible. At step %d.\n",ans);
		else printf("Not sure.\n");
		printf("\n");
	}
//	system("pause");
	return 0;
}
