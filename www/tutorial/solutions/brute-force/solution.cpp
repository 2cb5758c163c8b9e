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

bool wins(State s, int axis, int sides, int length) {
    for (int i = 0; i < length; i++) {
        s = tilt(s, 2 * axis + (sides >> i & 1));
        if (board[s.by][s.bx] == 'O') return false;  // blue is checked first
        if (board[s.ry][s.rx] == 'O') return true;
        axis = 1 - axis;  // each tilt turns to the other axis
    }
    return false;
}

int solve(State start) {
    for (int length = 1; length <= 10; length++)
        for (int sides = 0; sides < 1 << length; sides++)
            if (wins(start, 0, sides, length) || wins(start, 1, sides, length)) return length;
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
    cout << solve(start) << "\n";
}
