#include <stdio.h>
#include <map>
using namespace std;
int n;
int a[50][50];
void mv(int &x,int &y,int t){
	int d=(a[x][y]+t)%4;
	if(d==0)y++;
	else if(d==1)y--;
	else if(d==2)x++;
	else x--;
	if(x<1)x=1;
	if(x>n)x=n;
	if(y>n)y=n;
}
int sq(int x){return x*x;}
int main(){
	int T=0;
	char s[50];
	while(scanf("%d",&n)==1&&n){
		for(int i=1;i<=n;i++){
			scanf("%s",s+1);
			for(int j=1;j<=n;j++)a[i][j]=s[j]=='E'?0:s[j]=='W'?1:s[j]=='S'?2:3;
		}
		map<long long,int> m;
		int x1=1,y1=1,x2=n,y2=n,ans=-1,k;
		for(k=0;k<=100;k++){
			if(x1==x2&&y1==y2){ans=1;break;}
			if(m[x1*10000000LL+y1*100000+x2*1000+y2*10+k%4]++){ans=0;break;}
			mv(x1,y1,k);
			int px[]={0,0,0,-1,1},py[]={0,1,-1,0,0},b=0;
			for(int i=1;i<5;i++)
				if(sq(x1+px[i]-x2)+sq(y1+py[i]-y2)<sq(x1+px[b]-x2)+sq(y1+py[b]-y2))b=i;
			x1+=px[b];y1+=py[b];
			mv(x2,y2,k);
		}
		printf("Case %d:\n",++T);
		if(ans==1)printf("Get the treasure! At step %d.\n\n",k);
		else if(ans==0)printf("Impossible. At step %d.\n\n",k);
		else printf("Not sure.\n\n");
	}
	return 0;
}
