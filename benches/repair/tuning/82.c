#include<stdio.h>
#include<math.h>
typedef struct{int x,y;}pos;
int n,g[40][40];
int X[4]={0,0,1,-1},Y[4]={1,-1,0,0},T[4]={0,1,3,2};
pos A[105],B[105];
double dis(pos a,pos b){return sqrt((a.x-b.x)*(a.x-b.x)+(a.y-b.y)*(a.y-b.y));}
pos move(pos a,int k)
{
    if(a.x+X[k]>=1&&a.x+X[k]<=n&&a.y+Y[k]>=1&&a.y+Y[k]<=n);
    {
        a.x+=X[k];
        a.y+=Y[k];
    }
    return a;
}
int main()
{
    int z=0,i,j,t,f;
    char c;
    while(scanf("%d",&n),n)
    {
        for(i=1;i<=n;i++)
            for(j=1;j<=n;j++)
            {
                scanf(" %c",&c);
                g[i][j]=c=='E'?0:c=='W'?1:c=='S'?2:3;
            }
        A[0].x=A[0].y=1;
        B[0].x=B[0].y=n;
        f=0;
        for(t=0;t<=100;t++)
        {
            pos p,q;
            if(dis(A[t],B[t])==0){f=1;break;}
            for(i=t-4;i>=0;i-=4)
                if(dis(A[i],A[t])==0&&dis(B[i],B[t])==0)f=2;
            if(f)break;
            p=q=move(A[t],(g[A[t].x][A[t].y]+t)%4);
            for(i=0;i<4;i++)
                if(dis(move(p,T[i]),B[t])<dis(q,B[t]))q=move(p,T[i]);
            A[t+1]=q;
            B[t+1]=move(B[t],(g[B[t].x][B[t].y]+t)%4);
        }
        printf("Case %d:\n",++z);
        if(f==0)puts("Not sure.");
        if(f==1)printf("Get the treasure! At step %d.\n",t);
        if(f==2)printf("Impossible. At step %d.\n",t);
        puts("");
    }
    return 0;
}
