#include <array>
#include <iostream>
#include <queue>
#include <string>
using namespace std;

const int GONE = -1;
string grid;  // cell = row * cols + col
bool seen[100][100];

int roll(int cell, int step, int other) {
    while (grid[cell + step] != '#' && cell + step != other) {
        cell += step;
        if (grid[cell] == 'O') return GONE;
    }
    return cell;
}

int solve(int cols) {
    queue<array<int, 3>> todo;
    todo.push({int(grid.find('R')), int(grid.find('B')), 0});
    for (; !todo.empty() && todo.front()[2] < 10; todo.pop()) {
        for (int step : {-1, 1, -cols, cols}) {
            auto [red, blue, count] = todo.front();
            if (red * step > blue * step) {  // red is in front, so it moves first
                red = roll(red, step, GONE);
                blue = roll(blue, step, red);
            } else {
                blue = roll(blue, step, GONE);
                red = roll(red, step, blue);
            }
            if (blue == GONE) continue;  // blue is checked first
            if (red == GONE) return count + 1;
            if (!seen[red][blue]) todo.push({red, blue, count + 1});
            seen[red][blue] = true;
        }
    }
    return -1;
}

int main() {
    int rows, cols;
    cin >> rows >> cols;
    for (string row; rows-- && cin >> row;) grid += row;
    cout << solve(cols) << '\n';
}
