#include<stdio.h>
#include<stdlib.h>
int main()
{
    int n,a[31][31],b[101][4],i,j,k,x,y,p,q,w,z=0;
    char s[40];
    while(scanf("%d",&n)!=EOF)
    {
        if(n==0)break;
        for(i=0;i<n;i++)
        {
            scanf("%s",s);
            for(j=0;j<n;j++)
            {
                if(s[j]=='E')a[i][j]=0;
                if(s[j]=='W')a[i][j]=1;
                if(s[j]=='S')a[i][j]=2;
                if(s[j]=='N')a[i][j]=3;
            }
        }
        x=0;y=0;p=n-1;q=n-1;w=0;
        for(k=0;k<=100;k++)
        {
            if(x==p&&y==q){w=1;break;}
            for(i=0;i<k;i++)
                if(b[i][0]==x&&b[i][1]==y&&b[i][2]==p&&b[i][3]==q&&(k-i)%4==0)w=2;
            if(w==2)break;
            b[k][0]=x;b[k][1]=y;b[k][2]=p;b[k][3]=q;
            j=(a[x][y]+k)%4;
            if(j==0&&y<n-1)y++;
            if(j==1&&y>0)y--;
            if(j==2&&x<n-1)x++;
            if(j==3&&x>0)x--;
            if(y<q)y++;
            else if(y>q)y--;
            else if(x>p)x--;
            else if(x<p)x++;
            j=(a[p][q]+k)%4;
            if(j==0&&q<n-1)q++;
            if(j==1&&q>0)q--;
            if(j==2&&p<n-1)p++;
            if(j==3&&p>0)p--;
        }
        z++;
        printf("Case %d:\n",z);
        if(w==1)printf("Get the treasure! At step %d.\n",k);
        else if(w==2)printf("Impossible. At step %d.\n",k);
        else printf("Not sure.\n");
        printf("\n");
    }
    return 0;
}
