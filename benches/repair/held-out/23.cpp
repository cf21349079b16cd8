/*
 * 省赛 Fairy tale
 * 思路：直接模拟，map 记录每个状态出现的时间
 */
#include<iostream>
#include<map>
#include<vector>
#include<cstdio>
using namespace std;
char a[50][50];
int n,sx,sy,ex,ey;
int d[4][2]={0,1,0,-1,-1,0,1,0};
map<vector<int>,int> sj;
int Max(int p,int q){return p>q?p:q;}
void change()
{
    for(int i=1;i<=n;i++)
    for(int j=1;j<n;j++)
    {
        if(a[i][j]=='E')a[i][j]='W';
        else if(a[i][j]=='W')a[i][j]='S';
        else if(a[i][j]=='S')a[i][j]='N';
        else a[i][j]='E';
    }
}
void yidong(int &x,int &y)
{
    char c=a[x][y];
    if(c=='E'&&y!=n)y++;
    if(c=='W'&&y!=1)y--;
    if(c=='S'&&x!=n)x++;
    if(c=='N'&&x!=1)x--;
}
int len(int x,int y)
{
    return (x-ex)*(x-ex)+(y-ey)*(y-ey);
}
void kaojin()
{
    int minn=len(sx,sy),k=-1;
    for(int i=0;i<4;i++)
    {
        int xx=sx+d[i][0],yy=sy+d[i][1];
        if(xx<1||xx>n||yy<1||yy>n)continue;
        if(len(xx,yy)<minn){minn=len(xx,yy);k=i;}
    }
    if(k!=-1){sx+=d[k][0];sy+=d[k][1];}
}
int main()
{
    int num=0;
    while(cin>>n)
    {
        if(n==0)break;
        for(int i=1;i<=n;i++)
        for(int j=1;j<=n;j++)
        cin>>a[i][j];
        sx=sy=1;ex=ey=n;
        sj.clear();
        printf("Case %d:\n",++num);
        int tim=0;
        while(1)
        {
            if(sx==ex&&sy==ey){printf("Get the treasure! At step %d.\n",tim);break;}
            vector<int> v={sx,sy,ex,ey,tim%4};
            if(sj.count(v)){printf("Impossible. At step %d.\n",sj[v]);break;}
            sj[v]=tim;
            if(tim>=100){printf("Not sure\n");break;}
            yidong(sx,sy);
            kaojin();
            yidong(ex,ey);
            change();
            tim++;
        }
        printf("\n");
    }
    return 0;
}
