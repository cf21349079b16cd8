#include<stdio.h>
#include<stdlib.h>
int m[32][32],n;
int s[101][4];
int main()
{
	int i,j,t,k=0,r,x[2],y[2],w,d,u,v;
	char str[40];
	while(scanf("%d",&n)!=EOF&&n)
	{
		for(i=0;i<n;i++)
		{
			scanf("%s",str);
			for(j=0;j<n;j++)
				m[i][j]=str[j]=='E'?0:str[j]=='W'?1:str[j]=='S'?2:3;
		}
		x[0]=y[0]=0;
		x[1]=y[1]=n-1;
		r=0;
		for(t=0;t<=100;t++)
		{
			if(x[0]==x[1]&&y[0]==y[1]){r=1;break;}
			for(i=t%4;i<t;i+=4)
				if(s[i][0]==x[0]&&s[i][1]==y[0]&&s[i][2]==x[1]&&s[i][3]==y[1])r=2;
			if(r)break;
			s[t][0]=x[0];s[t][1]=y[0];s[t][2]=x[1];s[t][3]=y[1];
			for(w=0;w<2;w++)
			{
				d=(m[x[w]][y[w]]+t)%4;
				u=x[w]+(d==2)-(d==3);
				v=y[w]+(d==0)-(d==1);
				if(u>=0&&u<n&&v>0&&v<n){x[w]=u;y[w]=v;}
				if(w==1)break;
				if(abs(x[1]-x[0])>abs(y[1]-y[0]))x[0]+=x[1]>x[0]?1:-1;
				else if(y[1]!=y[0])y[0]+=y[1]>y[0]?1:-1;
			}
		}
		printf("Case %d:\n",++k);
		if(r==1)printf("Get the treasure! At step %d.\n\n",t);
		if(r==2)printf("Impossible. At step %d.\n\n",t);
		if(r==0)printf("Not sure.\n\n");
	}
	return 0;
}
