#include<stdio.h>
#include<stdlib.h>
#include<string.h>
typedef struct{
   int h,l;
}Dian;
int a[32][32],n;
int b[105];
int cmp(const void *p,const void *q){
   return *(int*)p-*(int*)q;
}
int zhi(char c){
   switch(c){
      case 'E':return 0;
      case 'W':return 1;
      case 'S':return 2;
   }
   return 3;
}
//按箭头走一格
Dian zou(Dian p){
   int f=a[p.h][p.l];
   if(f==0&&p.l!=n-1)p.l++;
   else if(f==1&&p.l!=0)p.l--;
   else if(f==2&&p.h!=n-1)p.h++;
   else if(f==3&&p.h!=0)p.h--;
   return p;
}
//向宝藏靠近
Dian kaojin(Dian p,Dian q){
   int dh=q.h-p.h,dl=q.l-p.l;
   if(dh==0&&dl==0)return p;
   if(abs(dl)>=abs(dh))p.l+=dl/abs(dl);
   else p.h+=dh/abs(dh);
   return p;
}
int main(){
   int i,j,t,num=0,jieguo;
   char str[64];
   Dian ren,bao,r2,b2;
   while(scanf("%d",&n)==1){
      if(!n)break;
      for(i=0;i<n;i++){
         scanf("%s",str);
         for(j=0;j<n;j++)a[i][j]=zhi(str[j]);
      }
      ren.h=ren.l=0;
      bao.h=bao.l=n-1;
      jieguo=0;
      for(t=0;t<101;t++){
         if(ren.h==bao.h&&ren.l==bao.l){jieguo=1;break;}
         b[t]=ren.h<<17|ren.l<<12|bao.h<<7|bao.l<<2|t%4;
         for(i=0;i<t;i++)
            if(b[i]==b[t])break;
         if(i<t){jieguo=2;break;}
         r2=kaojin(zou(ren),bao);
         b2=zou(bao);
         //箭头变化
         a[ren.h][ren.l]=(a[ren.h][ren.l]+1)%4;
         a[bao.h][bao.l]=(a[bao.h][bao.l]+1)%4;
         ren=r2;
         bao=b2;
      }
      num++;
      printf("Case %d:\n",num);
      if(jieguo==1)printf("Get the treasure! At step %d.\n\n",t);
      if(jieguo==2)printf("Impossible. At step %d.\n\n",t);
      if(jieguo==0)printf("Not sure.\n\n");
   }
   return 0;
}
