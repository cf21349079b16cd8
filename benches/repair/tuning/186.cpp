#include <bits/stdc++.h>
using namespace std;
typedef pair<int, int> pii;
#define fi first
#define se second
int n;
char mp[40][40];
map<char, pii> D = {{'E', {0, 1}}, {'W', {0, -1}}, {'S', {1, 0}}, {'N', {-1, 0}}};
map<char, char> nx = {{'E', 'W'}, {'W', 'S'}, {'S', 'N'}, {'N', 'E'}};
pii go(pii p, char c)
{
    pii q(p.fi + D[c].fi, p.se + D[c].se);
    return q.fi < 0 || q.se < 0 || q.fi >= n || q.se >= n ? p : q;
}
int dis(pii a, pii b) { return (a.fi - b.fi) * (a.fi - b.fi) + (a.se - b.se) * (a.se - b.se); }
pii choose(pii p, pii to)
{
    pii best = p;
    for (char c : {'E', 'W', 'N', 'S'})
        if (dis(go(p, c), to) < dis(best, to)) best = go(p, c);
    return best;
}
string solve()
{
    pii me(0, 0), gold(n - 1, n - 1);
    set<pair<pii, pii>> vis[4];
    for (int t = 0; t <= 100; t++)
    {
        if (me == gold) return "Get the treasure! At step " + to_string(t) + ".";
        if (!vis[t % 4].insert({me, gold}).se) return "Impossible. At step " + to_string(t) + ".";
        pii blown = go(me, mp[me.fi][me.se]);
        me = choose(me, gold);
        gold = go(gold, mp[gold.fi][gold.se]);
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) mp[i][j] = nx[mp[i][j]];
    }
    return "Not sure.";
}
int main()
{
    for (int T = 1; cin >> n && n; T++)
    {
        for (int i = 0; i < n; i++) cin >> mp[i];
        cout << "Case " << T << ":\n" << solve() << "\n\n";
    }
}
