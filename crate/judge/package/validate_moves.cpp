// Accepts any shortest win. Usage: validate INPUT ANSWER FEEDBACK_DIR < OUTPUT
// It exits with 42 for a right output and 43 for a wrong one.

#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>

const int GONE = -1;
std::string grid, feedback;  // cell = row * cols + col

[[noreturn]] void reject(const std::string& reason) {
    std::ofstream(feedback + "/judgemessage.txt") << reason << '\n';
    std::exit(43);
}

int roll(int cell, int step, int other) {
    while (grid[cell + step] != '#' && cell + step != other) {
        cell += step;
        if (grid[cell] == 'O') return GONE;
    }
    return cell;
}

void play(const std::string& moves, int cols) {
    const int steps[] = {-1, 1, -cols, cols};
    int red = grid.find('R'), blue = grid.find('B');
    for (char move : moves) {
        size_t way = std::string("LRUD").find(move);
        if (way == std::string::npos) reject("a move is not L, R, U or D");
        if (red == GONE) reject("the moves go on after the win");
        int step = steps[way];
        int& front = red * step > blue * step ? red : blue;
        int& back = &front == &red ? blue : red;
        front = roll(front, step, GONE);
        back = roll(back, step, front);
        if (blue == GONE) reject("blue drops");
    }
    if (red != GONE) reject("red is still on the board");
}

int main(int argc, char** argv) {
    if (argc < 4) return 1;
    std::ifstream input(argv[1]), answer(argv[2]);
    feedback = argv[3];
    int rows, cols;
    input >> rows >> cols;
    for (std::string row; rows-- && input >> row;) grid += row;

    std::string fewest, count, moves, more;
    if (!(answer >> fewest)) return 1;
    std::cin >> count;
    if (count != fewest) reject("the count should be " + fewest);
    if (fewest != "-1") {
        std::cin >> moves;
        if (std::to_string(moves.size()) != fewest) reject("there should be " + fewest + " moves");
        play(moves, cols);
    }
    if (std::cin >> more) reject("there is more after the answer");
    return 42;
}
