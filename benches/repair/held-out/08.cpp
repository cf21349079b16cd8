#include<iostream>
#include<cmath>
#include<cstring>
using namespace std;
int n,g[40][40];
int hx[105],hy[105],hp[105],hq[105];
void piao(int &x,int &y,int t){
    int f=(g[x][y]+t)%4;
    if(f==0)y++;
    else if(f==1)y--;
    else if(f==2)x++;
    else x--;
    if(y>n)y=n;
    if(y<1)y=1;
    if(x>n)x=n;
}
double juli(int a,int b,int c,int d){
    return sqrt(1.0*(a-c)*(a-c)+(b-d)*(b-d));
}
int main(){
    int zu=0;
    int fx[4][2]={{0,1},{0,-1},{-1,0},{1,0}};
    while(cin>>n&&n){
        for(int i=1;i<=n;i++)for(int j=1;j<=n;j++){
            char c;cin>>c;
            if(c=='E')g[i][j]=0;
            if(c=='W')g[i][j]=1;
            if(c=='S')g[i][j]=2;
            if(c=='N')g[i][j]=3;
        }
        int x=1,y=1,p=n,q=n,flag=0,t;
        for(t=0;t<=100;t++){
            if(x==p&&y==q){flag=1;break;}
            for(int i=t-4;i>=0;i-=4)
                if(hx[i]==x&&hy[i]==y&&hp[i]==p&&hq[i]==q)flag=2;
            if(flag)break;
            hx[t]=x;hy[t]=y;hp[t]=p;hq[t]=q;
            piao(x,y,t);
            int bx=x,by=y;
            for(int i=0;i<4;i++)
                if(juli(x+fx[i][0],y+fx[i][1],p,q)<juli(bx,by,p,q)-1e-9){
                    bx=x+fx[i][0];by=y+fx[i][1];
                }
            x=bx;y=by;
            piao(p,q,t);
        }
        cout<<"Case "<<++zu<<":\n";
        if(flag==1)cout<<"Get the treasure! At step "<<t<<".\n\n";
        else if(flag==2)cout<<"Impossible. At step "<<t<<".\n\n";
        else cout<<"Not sure.\n\n";
    }
}
