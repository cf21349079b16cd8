#include<stdio.h>
#include<math.h>
int main()
{
    int n,i,j,t,c=0;
    int a[32][32],h[110];
    char s[40];
    while(scanf("%d",&n)!=EOF&&n!=0)
    {
        int x1=1,y1=1,x2=n,y2=n,f=0,d;
        for(i=1;i<=n;i++)
        {
            scanf("%s",s);
            for(j=1;j<=n;j++)
            {
                if(s[j-1]=='E') a[i][j]=0;
                if(s[j-1]=='W') a[i][j]=1;
                if(s[j-1]=='S') a[i][j]=2;
                if(s[j-1]=='N') a[i][j]=3;
            }
        }
        for(t=0;t<=100;t++)
        {
            if(x1==x2&&y1==y2){f=1;break;}
            h[t]=x1*10000000+y1*100000+x2*1000+y2*10+t%4;
            for(i=0;i<t;i++) if(h[i]==h[t]) f=2;
            if(f) break;
            d=(a[x1][y1]+t)%4;
            if(d==0&&y1<n) y1++;
            if(d==1&&y1>1) y1--;
            if(d==2&&x1<n) x1++;
            if(d==3&&x1>1) x1--;
            i=x2-x1;j=y2-y1;
            if(j>0&&j*j>=i*i) y1++;
            else if(j<0&&j*j>=i*i) y1--;
            else if(i<0) x1--;
            else if(i>0) x1++;
            d=(a[x2][y2]+t)%4;
            if(d==0&&y2<n) y2++;
            if(d==1&&y2>1) y2--;
            if(d==2&&x1<n) x2++;
            if(d==3&&x2>1) x2--;
        }
        c++;
        printf("Case %d:\n",c);
        if(f==1) printf("Get the treasure! At step %d.\n\n",t);
        else if(f==2) printf("Impossible. At step %d.\n\n",t);
        else printf("Not sure.\n\n");
    }
    return 0;
}
