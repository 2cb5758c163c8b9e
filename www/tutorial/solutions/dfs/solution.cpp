#include <iostream>
#include <string>
using namespace std;

struct Marble {
    int y, x;
};

int n, m;
string board[10];

Marble find(char letter) {
    for (int y = 0; y < n; y++) {
        for (int x = 0; x < m; x++) {
            if (board[y][x] == letter) return {y, x};
        }
    }
    return {};
}

const int dy[] = {0, 0, -1, 1};  // L, R, U, D
const int dx[] = {-1, 1, 0, 0};

int roll(Marble& marble, int d) {
    int steps = 0;
    while (board[marble.y + dy[d]][marble.x + dx[d]] != '#') {
        marble.y += dy[d];
        marble.x += dx[d];
        steps++;
        if (board[marble.y][marble.x] == 'O') break;
    }
    return steps;
}

void tilt(Marble& red, Marble& blue, int d) {
    int redSteps = roll(red, d);
    int blueSteps = roll(blue, d);
    if (board[blue.y][blue.x] == 'O') return;
    if (red.y == blue.y && red.x == blue.x) {
        if (redSteps > blueSteps) {
            red.y -= dy[d];
            red.x -= dx[d];
        } else {
            blue.y -= dy[d];
            blue.x -= dx[d];
        }
    }
}

string judge(Marble red, Marble blue) {
    if (board[blue.y][blue.x] == 'O') return "lost";
    if (board[red.y][red.x] == 'O') return "won";
    return "open";
}

// [dfs]
int best = 11;

void dfs(Marble fromRed, Marble fromBlue, int count) {
    if (count + 1 >= best) return;
    for (int d = 0; d < 4; d++) {
        Marble red = fromRed, blue = fromBlue;
        tilt(red, blue, d);
        string result = judge(red, blue);
        if (result == "won") {
            best = count + 1;
            return;
        }
        bool isRedStill = red.y == fromRed.y && red.x == fromRed.x;
        bool isBlueStill = blue.y == fromBlue.y && blue.x == fromBlue.x;
        if (result == "open" && !(isRedStill && isBlueStill)) dfs(red, blue, count + 1);
    }
}

// [read]
int main() {
    cin >> n >> m;
    for (int y = 0; y < n; y++) cin >> board[y];
    Marble red = find('R');
    Marble blue = find('B');
    // [limit..dfs] cout << bfs({red, blue, 0}) << "\n";
    // [dfs]
    dfs(red, blue, 0);
    cout << (best <= 10 ? best : -1) << "\n";
// [read]
}
