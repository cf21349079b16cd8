#include<stdio.h>
#include<string.h>
#include<vector>
#include<algorithm>
using namespace std;
int tu[40][40];
int go[4][2]={0,1, 0,-1, 1,0, -1,0};
int you[4]={0,1,3,2};//东西北南
struct Game
{
    int n,sx,sy,tx,ty;
    vector<int> v;
    int Abs(int x){ return x>0?x:-x; }
    int Code(int t){ return (((sx*40+sy)*40+tx)*40+ty)*4+t%4; }
    int Far(int x,int y){ return (x-tx)*(x-tx)+(y-ty)*(y-ty); }
    bool In(int x,int y){ return x>0 && y>0 && x<=n && y<=n; }
    bool Input()
    {
        if(scanf("%d",&n)==EOF || n==0) return false;
        char buf[100];
        for(int i=1; i<=n; i++)
        {
            scanf("%s",buf);
            for(int j=1; j<=n; j++)
                for(int k=0; k<4; k++)
                    if(buf[j-1]=="EWSN"[k]) tu[i][j]=k;
        }
        sx=sy=1; tx=ty=n;
        v.clear();
        return true;
    }
    void Step(int t)
    {
        ///第一步：随标记移动
        int d=(tu[sx][sy]+t)%4;
        if(In(sx+go[d][0],sy+go[d][1])) { sx+=go[d][0]; sy+=go[d][1]; }
        ///第二步：自己走
        int px=sx,py=sy;
        for(int i=0; i<4; i++)
        {
            int x=sx+go[you[i]][0],y=sy+go[you[i]][1];
            if(In(x,y) && Far(x,y)<Far(px,py)) { px=x; py=y; }
        }
        sx=px; sy=py;
        ///第三步：宝藏移动
        d=(tu[tx][tx]+t)%4;
        if(In(tx+go[d][0],ty+go[d][1])) { tx+=go[d][0]; ty+=go[d][1]; }
    }
    void Run()
    {
        v.push_back(Code(0));
        for(int t=1; t<=100; t++)
        {
            Step(t-1);
            if(sx==tx && sy==ty)
            {
                printf("Get the treasure! At step %d.\n",t);
                return;
            }
            if(find(v.begin(),v.end(),Code(t))!=v.end())
            {
                printf("Impossible. At step %d.\n",t);
                return;
            }
            v.push_back(Code(t));
        }
        printf("Not sure.\n");
    }
} g;
int main()
{
    int Case=0;
    while(g.Input())
    {
        printf("Case %d:\n",++Case);
        g.Run();
        printf("\n");
    }
    return 0;
}
