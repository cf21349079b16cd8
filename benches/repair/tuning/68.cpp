#include<iostream>
#include<cstring>
using namespace std;
char ditu[50][50];
int jl[200][4];
int n;
void zou(int &h,int &l,char f)
{
	if(f=='E'&&l<n) l++;
	else if(f=='W'&&l>1) l--;
	else if(f=='S'&&l<n) h++;
	else if(f=='N'&&h>1) h--;
}
char bian(char c,int t)
{
	for(int i=0;i<t%4;i++)
	{
		if(c=='E') c='W';
		else if(c=='W') c='S';
		else if(c=='S') c='N';
		else c='E';
	}
	return c;
}
int main()
{
	int k=0;
	while(cin>>n)
	{
		if(n==0) break;
		for(int i=1;i<=n;i++)
			for(int j=1;j<=n;j++)
				cin>>ditu[i][j];
		int h1=1,l1=1,h2=n,l2=n,jg=0,t=0;
		while(t<=100)
		{
			if(h1==h2&&l1==l2){jg=1;break;}
			for(int i=t-4;i>=0;i-=4)
				if(jl[i][0]==h1&&jl[i][1]==l1&&jl[i][2]==h2&&jl[i][3]==l2) jg=2;
			if(jg==2) break;
			jl[t][0]=h1;jl[t][1]=l1;jl[t][2]=h2;jl[t][3]=l2;
			zou(h1,l1,bian(ditu[h1][l1],t));
			int ch=abs(h1-h2),cl=abs(l1-l2);
			if(cl>=ch&&cl>0) l1+=l2>l1?1:-1;
			else if(ch>0) h1+=h2>h1?1:-1;
			zou(h2,l2,bian(ditu[h2][l2],t));
			t++;
		}
		k++;
		cout<<"Case "<<k<<":"<<endl;
		if(jg==1) cout<<"Get the treasure! At Step "<<t<<"."<<endl;
		else if(jg==2) cout<<"Impossible. At step "<<t+1<<"."<<endl;
		else cout<<"Not sure."<<endl;
		cout<<endl;
	}
	return 0;
}
