#include<stdio.h>
int n,e[32][32],h[102];
int ab(int x){return x<0?-x:x;}
int mv(int p,int t)
{
	int x=p/32,y=p%32,k=(e[x][y]+t)%4;
	if(k==0&&y<n)y++;
	if(k==1&&y>1)y--;
	if(k==2&&x<n)x++;
	if(k==3&&x>1)x--;
	return x*32+y;
}
int main()
{
	int i,j,t,p,q,r,w=0;
	char c;
	while(scanf("%d",&n)&&n)
	{
		for(i=1;i<=n;i++)for(j=1;j<=n;j++)
		{
			scanf(" %c",&c);
			e[i][j]=c=='E'?0:c=='W'?1:c=='S'?2:3;
		}
		p=33;q=n*33;r=0;
		for(t=0;t<=100;t++)
		{
			h[t]=p*1024+q;
			for(i=t%4;i<t;i+=4)if(h[i]==h[t])r=1;
			if(r)break;
			p=mv(p,t);
			if(ab(p/32-q/32)>ab(p%32-q%32))p+=p<q?32:-32;
			else if(p!=q)p+=p%32<q%32?1:-1;
			q=mv(q,t);
		}
		printf("Case %d:\n",++w);
		if(t>100)printf("Not sure.\n\n");
		else if(p==q)printf("Get the treasure! At step %d.\n\n",t);
		else printf("Impossible. At step %d.\n\n",t);
	}
	return 0;
}
