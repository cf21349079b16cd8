#include "iostream"
#include "cstdio"
#include "cstring"
#include "bitset"
using namespace std ;
#define REP( i , n ) for ( int i = 0 ; i < ( n ) ; ++ i )
#define DBG( x ) cerr << #x << " = " << x << endl

const int MAXN = 30 ;
char Map[MAXN + 2][MAXN + 2] ;
bitset < MAXN * MAXN * MAXN * MAXN * 4 > Vis ;
int n , Cas ;

void Change () {
	REP ( i , n ) REP ( j , n ) {
		switch ( Map[i][j] ) {
			case 'E' :
				Map[i][j] = 'W' ;
				break ;
			case 'W' :
				Map[i][j] = 'S' ;
				break ;
			case 'S' :
				Map[i][j] = 'N' ;
			case 'N' :
				Map[i][j] = 'E' ;
				break ;
		}
	}
}

// cell id = row * n + col
int Move ( int u , char c ) {
	if ( c == 'E' ) return u % n == n - 1 ? u : u + 1 ;
	if ( c == 'W' ) return u % n == 0 ? u : u - 1 ;
	if ( c == 'S' ) return u / n == n - 1 ? u : u + n ;
	return u / n == 0 ? u : u - n ;
}

int Dist ( int u , int v ) {
	int a = u / n - v / n , b = u % n - v % n ;
	return a * a + b * b ;
}

int main () {
	int A , B , T ;
NEXT :
	if ( scanf ( "%d" , &n ) != 1 || n == 0 ) return 0 ;
	REP ( i , n ) scanf ( "%s" , Map[i] ) ;
	Vis.reset () ;
	A = 0 , B = n * n - 1 ;
	printf ( "Case %d:\n" , ++ Cas ) ;
	for ( T = 0 ; T <= 100 ; ++ T ) {
		if ( A == B ) {
			printf ( "Get the treasure! At step %d.\n\n" , T ) ;
			goto NEXT ;
		}
		int S = ( A * n * n + B ) * 4 + T % 4 ;
		if ( Vis[S] ) {
			printf ( "Impossible. At step %d.\n\n" , T ) ;
			goto NEXT ;
		}
		Vis[S] = 1 ;
		A = Move ( A , Map[A / n][A % n] ) ;
		int To = A ;
		REP ( k , 4 ) {
			int V = Move ( A , "EWNS"[k] ) ;
			if ( Dist ( V , B ) < Dist ( To , B ) ) To = V ;
		}
		A = To ;
		B = Move ( B , Map[B / n][B % n] ) ;
		Change () ;
	}
	printf ( "Not sure.\n\n" ) ;
	goto NEXT ;
}
