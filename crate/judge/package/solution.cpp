#include <iostream>
#include <queue>
#include <string>
#include <tuple>

const int PROBLEM = 13460;
const int GONE = -1;
std::string grid;  // cell = row * cols + col
bool seen[100][100];

int roll(int cell, int step, int other) {
    while (grid[cell + step] != '#' && cell + step != other) {
        cell += step;
        if (grid[cell] == 'O') return GONE;
    }
    return cell;
}

// Empty if there is none.
std::string shortestWin(int cols) {
    const int steps[] = {-1, 1, -cols, cols};
    std::queue<std::tuple<int, int, std::string>> todo;
    for (todo.emplace(grid.find('R'), grid.find('B'), ""); !todo.empty(); todo.pop()) {
        for (int way = 0; way < 4; way++) {
            int red, blue, step = steps[way];
            std::string moves;
            std::tie(red, blue, moves) = todo.front();
            if (moves.size() == 10 && PROBLEM != 15653) return "";
            if (red * step > blue * step) {
                red = roll(red, step, GONE);
                blue = roll(blue, step, red);
            } else {
                blue = roll(blue, step, GONE);
                red = roll(red, step, blue);
            }
            if (blue == GONE) continue;
            if (red == GONE) return moves + "LRUD"[way];
            if (!seen[red][blue]) todo.emplace(red, blue, moves + "LRUD"[way]);
            seen[red][blue] = true;
        }
    }
    return "";
}

int main() {
    int rows, cols;
    std::cin >> rows >> cols;
    for (std::string row; rows-- && std::cin >> row;) grid += row;
    std::string win = shortestWin(cols);
    if (PROBLEM == 13459) std::cout << !win.empty() << '\n';
    else if (win.empty()) std::cout << "-1\n";
    else std::cout << win.size() << '\n' << (PROBLEM == 15644 ? win + '\n' : "");
}
