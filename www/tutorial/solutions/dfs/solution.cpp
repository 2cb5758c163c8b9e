#include <iostream>
using namespace std;

struct State {
    int ry, rx, by, bx;
};

int n, m;
char board[10][11];
const int dy[] = {0, 0, -1, 1};  // left, right, up, down
const int dx[] = {-1, 1, 0, 0};

// Where a marble stops, and how far it rolled.
int roll(int& y, int& x, int d) {
    int steps = 0;
    while (board[y][x] != 'O' && board[y + dy[d]][x + dx[d]] != '#') {
        y += dy[d];
        x += dx[d];
        steps++;
    }
    return steps;
}

State tilt(State s, int d) {
    int redSteps = roll(s.ry, s.rx, d);
    int blueSteps = roll(s.by, s.bx, d);
    if (s.ry == s.by && s.rx == s.bx && board[s.ry][s.rx] != 'O') {
        if (redSteps > blueSteps) {  // the one that rolled farther was behind
            s.ry -= dy[d];
            s.rx -= dx[d];
        } else {
            s.by -= dy[d];
            s.bx -= dx[d];
        }
    }
    return s;
}

int best = 11;

void dfs(State now, int count, int axis) {
    if (count + 1 >= best) return;  // no win from here can beat the best
    for (int d = 0; d < 4; d++) {
        if (d / 2 == axis) continue;  // each tilt turns to the other axis
        State next = tilt(now, d);
        if (board[next.by][next.bx] == 'O') continue;  // blue is checked first
        if (board[next.ry][next.rx] == 'O') {
            best = count + 1;
            return;
        }
        if (next.ry != now.ry || next.rx != now.rx || next.by != now.by || next.bx != now.bx)
            dfs(next, count + 1, d / 2);
    }
}

int main() {
    State start = {};
    cin >> n >> m;
    for (int y = 0; y < n; y++) {
        cin >> board[y];
        for (int x = 0; x < m; x++) {
            if (board[y][x] == 'R') start.ry = y, start.rx = x;
            if (board[y][x] == 'B') start.by = y, start.bx = x;
        }
    }
    dfs(start, 0, -1);
    cout << (best <= 10 ? best : -1) << "\n";
}
