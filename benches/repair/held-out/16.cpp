#include <cstdio>
#include <cstring>
#include <iostream>
#include <algorithm>
#include <set>
using namespace std;
#define rep(i,a,b) for(int i=(a);i<=(b);i++)
#define per(i,a,b) for(int i=(a);i>=(b);i--)
#define mp make_pair
#define fi first
#define se second
typedef long long ll;
typedef pair<int,int> pii;
const int INF=0x3f3f3f3f;
const int mod=1e9+7;
ll qpow(ll a,ll b){ll r=1;for(;b;b>>=1,a=a*a%mod)if(b&1)r=r*a%mod;return r;}
int n,g[40][40];
char s[40];
int dx[]={0,0,1,-1},dy[]={1,-1,0,0};
int ord[]={0,1,3,2};
set<pair<pii,pii> > st[4];
bool in(int x,int y){
    if(x<1||x>n) return false;
    if(y<0||y>n) return false;
    return true;
}
int dis(pii a,pii b){
    return (a.fi-b.fi)*(a.fi-b.fi)+(a.se-b.se)*(a.se-b.se);
}
pii piao(pii p,int t){
    int d=(g[p.fi][p.se]+t)%4;
    if(in(p.fi+dx[d],p.se+dy[d])) return mp(p.fi+dx[d],p.se+dy[d]);
    return p;
}
pii zou(pii p,pii q){
    pii r=p;
    rep(i,0,3){
        pii c=mp(p.fi+dx[ord[i]],p.se+dy[ord[i]]);
        if(in(c.fi,c.se)&&dis(c,q)<dis(r,q)) r=c;
    }
    return r;
}
void solve(){
    rep(i,0,3) st[i].clear();
    pii a=mp(1,1),b=mp(n,n);
    rep(t,0,99){
        if(a==b){
            printf("Get the treasure! At step %d.\n\n",t);
            return;
        }
        if(!st[t&3].insert(mp(a,b)).se){
            printf("Impossible. At step %d.\n\n",t);
            return;
        }
        a=zou(piao(a,t),b);
        b=piao(b,t);
    }
    puts("Not sure.\n");
}
int main(){
    //freopen("in.txt","r",stdin);
    int cas=0;
    while(~scanf("%d",&n)&&n){
        rep(i,1,n){
            scanf("%s",s+1);
            rep(j,1,n) g[i][j]=s[j]=='E'?0:s[j]=='W'?1:s[j]=='S'?2:3;
        }
        printf("Case %d:\n",++cas);
        solve();
    }
    return 0;
}
