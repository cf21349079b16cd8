#include<bits/stdc++.h>
using namespace std;
int n,mp[35][35],cas;
int fx[4][2]={{0,1},{0,-1},{1,0},{-1,0}};
int od[4]={0,1,3,2};
map<long long,bool> vis;
bool chk(int x,int y){return x>=1&&x<=n&&y>=1&&y<=n;}
void mv(int &x,int &y){
	int k=mp[x][y];
	if(chk(x+fx[k][0],y+fx[k][1])) x+=fx[k][0],y+=fx[k][1];
}
void work(){
	vis.clear();
	int ax=1,ay=1,bx=n,by=n;
	for(int s=0;s<=100;s++){
		if(ax==bx&&ay==by){printf("Get the treasure! At step %d.\n",s);return;}
		long long h=ax*10000000LL+ay*100000+bx*1000+by*10+s%4;
		if(vis[h]){printf("Impossible. At step %d.\n",s);return;}
		vis[h]=1;
		mv(ax,ay);
		int mn=(ax-bx)*(ax-bx)+(ay-by)*(ay-by),px=ax,py=ay;
		for(int i=0;i<4;i++){
			int x=ax+fx[od[i]][0],y=ay+fx[od[i]][1];
			int d=(x-bx)*(x-bx)+(y-by)*(y-by);
			if(d<mn) mn=d,px=x,py=y;
		}
		ax=px,ay=py;
		mv(bx,by);
		for(int i=1;i<=n;i++)
			for(int j=1;j<=n;j++)
				mp[i][j]=(mp[i][j]+2)%4;
	}
	puts("Not sure.");
}
int main(){
	while(cin>>n,n){
		for(int i=1;i<=n;i++)
			for(int j=1;j<=n;j++){
				char c;cin>>c;
				mp[i][j]=string("EWSN").find(c);
			}
		printf("Case %d:\n",++cas);
		work();
		puts("");
	}
	return 0;
}
