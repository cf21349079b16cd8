#include<bits/stdc++.h>
#define mem(a,b) memset(a,b,sizeof(a))
#define FOR(i,n) for(int i=0;i<n;++i)
#define pb push_back
#define eps 1e-8
#define PI acos(-1.0)
using namespace std;
struct P{
  int r,c;
  bool operator==(const P&o)const{return r==o.r&&c==o.c;}
};
int n;
string G[33];
vector<P> A,B;
int mr[5]={0,0,0,-1,1};
int mc[5]={0,1,-1,0,0};
int gcd_(int a,int b){return b?gcd_(b,a%b):a;}
double juli(P a,P b){
  return sqrt(1.0*(a.r-b.r)*(a.r-b.r)+1.0*(a.c-b.c)*(a.c-b.c));
}
char nxt(char c,int k){
  if(!k)return c;
  if(c=='E')return nxt('W',k-1);
  if(c=='W')return nxt('S',k-1);
  if(c=='S')return nxt('N',k-1);
  return nxt('E',k-1);
}
P go(P p,int t){
  switch(nxt(G[p.r][p.c],t%4)){
    case 'E':if(p.c+1<n)p.c++;break;
    case 'W':if(p.c>0)p.c--;break;
    case 'S':if(p.r+1<n)p.r++;break;
    case 'N':if(p.r>0)p.r--;break;
  }
  return p;
}
//贪心选离宝藏最近的一格
P zhui(P p,P aim){
  int mn=10000;
  P res=p;
  FOR(i,5){
    P q={p.r+mr[i],p.c+mc[i]};
    if(q.r<0||q.c<0||q.r>=n||q.c>=n)continue;
    double d=juli(q,aim);
    if(d<mn-eps){
      mn=d;
      res=q;
    }
  }
  return res;
}
void dfs(P a,P b,int t){
  if(a==b){
    cout<<"Get the treasure! At step "<<t<<"."<<endl;
    return;
  }
  for(int i=t-4;i>=0;i-=4)if(A[i]==a&&B[i]==b){
    cout<<"Impossible. At step "<<t<<"."<<endl;
    return;
  }
  if(t==100){
    cout<<"Not sure."<<endl;
    return;
  }
  A.pb(a);B.pb(b);
  dfs(zhui(go(a,t),b),go(b,t),t+1);
}
int main(){
  ios::sync_with_stdio(false);
  for(int T=1;cin>>n&&n;T++){
    FOR(i,n)cin>>G[i];
    A.clear();B.clear();
    cout<<"Case "<<T<<":"<<endl;
    dfs(P{0,0},P{n-1,n-1},0);
    cout<<endl;
  }
}
