#include <iostream>
#include <set>
#include <string>
#include <vector>

using std::cin;
using std::cout;
using std::string;

// 状态：人的坐标，宝藏的坐标，时间模 4
struct ZhuangTai
{
    int px, py;
    int tx, ty;
    int phase;

    bool operator < ( const ZhuangTai &rhs ) const
    {
        if ( phase != rhs.phase ) return phase < rhs.phase;
        if ( px != rhs.px ) return px < rhs.px;
        if ( py != rhs.py ) return py < rhs.py;
        if ( ty != rhs.ty ) return ty < rhs.ty;
        return tx < rhs.ty;
    }
};

class Game
{
public:
    explicit Game ( int n ) : m_n ( n ), m_map ( n )
    {
        for ( int i = 0; i < n; i++ )
            cin >> m_map[i];
    }

    int getSize () const { return m_n; }

    string play ()
    {
        std::set<ZhuangTai> lishi;
        ZhuangTai s = { 0, 0, m_n - 1, m_n - 1, 0 };
        for ( int step = 0; step <= 100; step++ )
        {
            s.phase = step % 4;
            if ( s.px == s.tx && s.py == s.ty )
                return "Get the treasure! At step " + std::to_string ( step ) + ".";
            if ( lishi.count ( s ) )
                return "Impossible. At step " + std::to_string ( step ) + ".";
            lishi.insert ( s );
            push ( s.px, s.py, s.phase );
            chase ( s );
            push ( s.tx, s.ty, s.phase );
        }
        return "Not sure.";
    }

private:
    int m_n;
    std::vector<string> m_map;

    void shift ( int &x, int &y, char c )
    {
        if ( c == 'E' && y < m_n - 1 ) y++;
        if ( c == 'W' && y > 0 ) y--;
        if ( c == 'S' && x < m_n - 1 ) x++;
        if ( c == 'N' && x > 0 ) x--;
    }

    void push ( int &x, int &y, int phase )
    {
        static const string ring = "EWSNEWSN";
        shift ( x, y, ring[ring.find ( m_map[x][y] ) + phase] );
    }

    void chase ( ZhuangTai &s )
    {
        int a = s.tx - s.px, b = s.ty - s.py;
        if ( a * a > b * b )
            shift ( s.px, s.py, a > 0 ? 'S' : 'N' );
        else if ( b != 0 )
            shift ( s.px, s.py, b > 0 ? 'E' : 'W' );
    }
};

int main ()
{
    int n, index = 0;
    while ( cin >> n && n != 0 )
    {
        Game game ( n );
        cout << "Case " << ++index << ":\n" << game.play () << "\n\n";
    }
    return 0;
}
