#include<cstdio>
#include<cstring>
#define FOR(i,a,b) for(int i=a;i<=b;i++)
int n,T,stamp[4][901][901];
char s[33][33];
const char D[]="EWSN";
void fly(int&x,int&y,int t)
{
    int k=(strchr(D,s[x][y])-D+t)%4;
    if(k==0&&y<n)++y;
    if(k==1&&y>1)--y;
    if(k==2&&x<n)++x;
    if(k==3&&x>1)--x;
}
inline int S(int x){return x*x;}
int main()
{
    while(scanf("%d",&n),n)
    {
        FOR(i,1,n)scanf("%s",s[i]+1);
        printf("Case %d:\n",++T);
        int a=1,b=1,c=n,d=n,res=0,at=0;
        FOR(t,0,100)
        {
            if(a==c&&b==d){res=1;at=t;break;}
            int&v=stamp[t&3][(a-1)*n+b][(c-1)*n+d];
            if(v==T){res=2;at=t;}
            v=T;
            fly(a,b,t);
            if(S(b-d)>=S(a-c)){if(b<d)b++;else if(b>d)b--;}
            else if(a<c)a++;
            else a--;
            fly(c,d,t);
        }
        if(!res)puts("Not sure.");
        else printf("%s At step %d.\n",res==1?"Get the treasure!":"Impossible.",at);
        puts("");
    }
}
