#include <iostream>
#include <queue>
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

bool visited[10][10][10][10];

int bfs(State start) {
    queue<pair<State, int>> q;
    q.push({start, 0});
    visited[start.ry][start.rx][start.by][start.bx] = true;
    while (!q.empty()) {
        auto [now, count] = q.front();
        q.pop();
        if (count == 10) break;  // a state reached in 10 tilts is not tilted again
        for (int d = 0; d < 4; d++) {
            State next = tilt(now, d);
            if (board[next.by][next.bx] == 'O') continue;  // blue is checked first
            if (board[next.ry][next.rx] == 'O') return count + 1;
            if (visited[next.ry][next.rx][next.by][next.bx]) continue;
            visited[next.ry][next.rx][next.by][next.bx] = true;
            q.push({next, count + 1});
        }
    }
    return -1;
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
    cout << bfs(start) << "\n";
}
