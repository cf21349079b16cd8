// 省赛题 Fairy tale
#include<cstdio>
#include<cstring>
#include<queue>
#include<set>
#include<algorithm>
using namespace std;
const int maxn=33;
struct node
{
    int x,y,step;
    node(int a=0,int b=0,int c=0):x(a),y(b),step(c){}
};
int n;
char mp[maxn][maxn];
int bx[105],by[105];//宝藏每个时刻的位置
int dir[5][2]={{0,0},{0,1},{0,-1},{-1,0},{1,0}};
const char *xh="EWSN";
bool check(int x,int y)
{
    return x>=0&&x<n&&y>=0&&y<n;
}
void go(int &x,int &y,int t)
{
    char c=xh[(strchr(xh,mp[x][y])-xh+t)%4];
    int xx=x+(c=='S')-(c=='N');
    int yy=y+(c=='E')-(c=='W');
    if(check(xx,yy)) x=xx,y=yy;
}
int Hash(node p)
{
    return (((p.x*32+p.y)*32+bx[p.step])*32+by[p.step])*4+p.step%4;
}
void bfs()
{
    set<int> vis;
    queue<node> q;
    q.push(node(0,0,0));
    int last=0;
    while(!q.empty())
    {
        node now=q.front();
        q.pop();
        last=now.step;
        if(now.x==bx[last]&&now.y==by[last])
        {
            printf("Get the treasure! At step %d.\n",last);
            return;
        }
        if(vis.count(Hash(now))) continue;
        vis.insert(Hash(now));
        if(last==100)
        {
            puts("Not sure.");
            return;
        }
        go(now.x,now.y,last);
        for(int i=0;i<5;i++)
        {
            node nxt(now.x+dir[i][0],now.y+dir[i][1],last+1);
            if(check(nxt.x,nxt.y)) q.push(nxt);
        }
    }
    printf("Impossible. At step %d.\n",last);
}
int main()
{
    int kase=1;
    while(scanf("%d",&n)==1&&n)
    {
        for(int i=0;i<n;i++) scanf("%s",mp[i]);
        bx[0]=by[0]=n-1;
        for(int i=0;i<=100;i++)
        {
            bx[i+1]=bx[i];
            by[i+1]=by[i];
            go(bx[i+1],by[i+1],i);
        }
        printf("Case %d:\n",kase++);
        bfs();
        puts("");
    }
    return 0;
}
