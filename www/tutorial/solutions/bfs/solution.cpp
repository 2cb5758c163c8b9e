// [read]
#include <iostream>
// [queue]
#include <queue>
// [read]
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

// [roll]
const int dy[] = {0, 0, -1, 1};  // L, R, U, D
const int dx[] = {-1, 1, 0, 0};

int roll(Marble& marble, int d) {
    int steps = 0;
    while (board[marble.y + dy[d]][marble.x + dx[d]] != '#') {
        marble.y += dy[d];
        marble.x += dx[d];
        steps++;
        // [hole]
        if (board[marble.y][marble.x] == 'O') break;
    // [roll]
    }
    return steps;
}

// [both]
void tilt(Marble& red, Marble& blue, int d) {
    int redSteps = roll(red, d);
    int blueSteps = roll(blue, d);
    // [drop]
    if (board[blue.y][blue.x] == 'O') return;
    // [settle]
    if (red.y == blue.y && red.x == blue.x) {
        if (redSteps > blueSteps) {
            red.y -= dy[d];
            red.x -= dx[d];
        } else {
            blue.y -= dy[d];
            blue.x -= dx[d];
        }
    }
// [both]
}

// [judge]
string judge(Marble red, Marble blue) {
    if (board[blue.y][blue.x] == 'O') return "lost";
    if (board[red.y][red.x] == 'O') return "won";
    return "open";
}

// [queue]
struct State {
    Marble red, blue;
    int count;
};

// [visited]
bool visited[10][10][10][10];

// [queue]
int bfs(State start) {
    queue<State> q;
    q.push(start);
    // [visited]
    visited[start.red.y][start.red.x][start.blue.y][start.blue.x] = true;
    // [queue]
    while (!q.empty()) {
        State now = q.front();
        q.pop();
        // [limit]
        if (now.count == 10) break;
        // [queue]
        for (int d = 0; d < 4; d++) {
            Marble red = now.red, blue = now.blue;
            tilt(red, blue, d);
            string result = judge(red, blue);
            if (result == "lost") continue;
            if (result == "won") return now.count + 1;
            // [visited]
            if (visited[red.y][red.x][blue.y][blue.x]) continue;
            visited[red.y][red.x][blue.y][blue.x] = true;
            // [queue]
            q.push({red, blue, now.count + 1});
        }
    }
    return -1;
}

// [read]
int main() {
    cin >> n >> m;
    for (int y = 0; y < n; y++) cin >> board[y];
    Marble red = find('R');
    Marble blue = find('B');
    // [read..roll] cout << red.y << " " << red.x << " " << blue.y << " " << blue.x << "\n";
    // [roll..both] roll(red, 0);
    // [roll..both] cout << red.y << " " << red.x << "\n";
    // [both..queue] tilt(red, blue, 0);
    // [both..judge] cout << red.y << " " << red.x << " " << blue.y << " " << blue.x << "\n";
    // [judge..queue] cout << judge(red, blue) << "\n";
    // [queue]
    cout << bfs({red, blue, 0}) << "\n";
// [read]
}
