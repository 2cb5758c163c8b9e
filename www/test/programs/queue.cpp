// Breadth first, with globals that must start at zero.
#include <bits/stdc++.h>
using namespace std;

const int PROBLEM = 13460;
struct State { int ry, rx, by, bx; string path; };
int n, m;
char board[11][11];
bool visited[10][10][10][10];
int dy[] = {0, 1, 0, -1}, dx[] = {1, 0, -1, 0};

int roll(int &y, int &x, int d) {
    int count = 0;
    while (board[y + dy[d]][x + dx[d]] != '#' && board[y][x] != 'O') y += dy[d], x += dx[d], count++;
    return count;
}

void finish(string path) {
    if (PROBLEM == 13459) cout << !path.empty() << endl;
    else cout << (path.empty() ? -1 : (int)path.size()) << endl;
    if (PROBLEM == 15644) cout << path << endl;
    exit(0);
}

int main() {
    State start;
    cin >> n >> m;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) {
            cin >> board[i][j];
            if (board[i][j] == 'R') start.ry = i, start.rx = j;
            if (board[i][j] == 'B') start.by = i, start.bx = j;
        }
    queue<State> q;
    for (q.push(start); !q.empty(); q.pop()) {
        if (PROBLEM != 15653 && q.front().path.size() >= 10) break;
        for (int d = 0; d < 4; d++) {
            auto [ry, rx, by, bx, path] = q.front();
            int red_count = roll(ry, rx, d), blue_count = roll(by, bx, d);
            path += "RDLU"[d];
            if (board[by][bx] == 'O') continue;
            if (board[ry][rx] == 'O') finish(path);
            if (ry == by && rx == bx) {
                if (red_count > blue_count) ry -= dy[d], rx -= dx[d];
                else by -= dy[d], bx -= dx[d];
            }
            if (visited[ry][rx][by][bx]) continue;
            visited[ry][rx][by][bx] = true;
            q.push({ry, rx, by, bx, path});
        }
    }
    finish("");
}
