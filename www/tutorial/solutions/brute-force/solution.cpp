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

// [sequences]
int moves[10];

bool wins(Marble red, Marble blue, int length) {
    for (int i = 0; i < length; i++) {
        tilt(red, blue, moves[i]);
        string result = judge(red, blue);
        if (result != "open") return result == "won";
    }
    return false;
}

int countWins(Marble red, Marble blue, int chosen, int length) {
    if (chosen == length) return wins(red, blue, length) ? 1 : 0;
    int total = 0;
    for (int d = 0; d < 4; d++) {
        // [turn]
        if (chosen > 0 && moves[chosen - 1] / 2 == d / 2) continue;
        // [sequences]
        moves[chosen] = d;
        total += countWins(red, blue, chosen + 1, length);
    }
    return total;
}

int solve(Marble red, Marble blue) {
    for (int length = 1; length <= 10; length++) {
        if (countWins(red, blue, 0, length) > 0) return length;
    }
    return -1;
}

// [read]
int main() {
    cin >> n >> m;
    for (int y = 0; y < n; y++) cin >> board[y];
    Marble red = find('R');
    Marble blue = find('B');
    // [limit..sequences] cout << bfs({red, blue, 0}) << "\n";
    // [sequences]
    cout << solve(red, blue) << "\n";
// [read]
}
