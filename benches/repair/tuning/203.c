#include<stdio.h>
#include<string.h>
int n,f[33][33];
char b[4][1024][1024];
void go(int*x,int*y)
{
    int d=f[*x][*y];
    if(d==0&&*y<n)++*y;
    else if(d==1&&*y>1)--*y;
    else if(d==2&&*x<n-1)++*x;
    else if(d==3&&*x>1)--*x;
}
int main()
{
    int i,j,t,c=0;
    char s[40];
    while(scanf("%d",&n)==1&&n)
    {
        int x=1,y=1,p=n,q=n;
        for(i=1;i<=n;i++)
        {
            scanf("%s",s+1);
            for(j=1;j<=n;j++)f[i][j]=s[j]=='E'?0:s[j]=='W'?1:s[j]=='S'?2:3;
        }
        memset(b,0,sizeof b);
        printf("Case %d:\n",++c);
        for(t=0;t<=100;t++)
        {
            if(x==p&&y==q){printf("Get the treasure! At step %d.\n",t);break;}
            if(b[t%4][x*32+y][p*32+q]){printf("Impossible. At step %d.\n",t);break;}
            go(&x,&y);
            i=p-x;j=q-y;
            if(i*i>j*j)x+=i>0?1:-1;
            else if(j)y+=j>0?1:-1;
            go(&p,&q);
            for(i=1;i<=n;i++)for(j=1;j<=n;j++)f[i][j]=(f[i][j]+1)%5;
        }
        if(t>100)puts("Not sure.");
        puts("");
    }
    return 0;
}
