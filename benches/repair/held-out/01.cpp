#include <bits/stdc++.h>
using namespace std;
#define rep(i,a,b) for(int i=(a);i<=(b);++i)
#define per(i,a,b) for(int i=(a);i>=(b);--i)
#define pb push_back
#define mp make_pair
#define fi first
#define se second
typedef long long ll;
typedef pair<int,int> pii;
const int INF=0x3f3f3f3f;
const int mod=1e9+7;
ll qpow(ll a,ll b){ll r=1;for(;b;b>>=1,a=a*a%mod)if(b&1)r=r*a%mod;return r;}

int n,a[35][35];
char s[35];
bool vis[4][32][32][32][32];
int dx[]={0,0,1,-1},dy[]={1,-1,0,0};
int wx[]={0,0,0,-1,1},wy[]={0,1,-1,0,0};

bool in(pii p){return p.fi>=1&&p.fi<=n&&p.se>=1&&p.se<=n;}
int dis(pii p,pii q){
    return (p.fi-q.fi)*(p.fi-q.fi)+(p.se-q.se)*(p.se-q.se);
}
pii flow(pii p,int t){
    int d=(a[p.fi][p.se]+t)%4;
    pii q=mp(p.fi+dx[d],p.se+dy[d]);
    return in(q)?q:p;
}
pii chase(pii p,pii g){
    int best=INF;
    pii res=p;
    rep(i,0,4){
        pii q=mp(p.fi+wx[i],p.se+wy[i]);
        if(!in(q))continue;
        if(dis(q,g)<=best)best=dis(q,g),res=q;
    }
    return res;
}
void solve(){
    rep(i,1,n){
        scanf("%s",s+1);
        rep(j,1,n){
            if(s[j]=='E')a[i][j]=0;
            if(s[j]=='W')a[i][j]=1;
            if(s[j]=='S')a[i][j]=2;
            if(s[j]=='N')a[i][j]=3;
        }
    }
    rep(k,1,3)rep(i,1,n)rep(j,1,n)
        memset(vis[k][i][j],0,sizeof(vis[k][i][j]));
    pii u=mp(1,1),v=mp(n,n);
    rep(t,0,100){
        if(u==v){
            printf("Get the treasure! At step %d.\n\n",t);
            return;
        }
        bool &f=vis[t%4][u.fi][u.se][v.fi][v.se];
        if(f){
            printf("Impossible. At step %d.\n\n",t);
            return;
        }
        f=1;
        u=chase(flow(u,t),v);
        v=flow(v,t);
    }
    printf("Not sure.\n\n");
}
int main(){
    //freopen("in.txt","r",stdin);
    int cas=0;
    while(~scanf("%d",&n)&&n){
        printf("Case %d:\n",++cas);
        solve();
    }
    return 0;
}
