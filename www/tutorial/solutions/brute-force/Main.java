import java.util.*;

public class Main {
    static class State {
        int ry, rx, by, bx;
    }

    static int n, m;
    static char[][] board;
    static int[] dy = {0, 0, -1, 1};  // left, right, up, down
    static int[] dx = {-1, 1, 0, 0};

    // Where a marble stops, and how far it rolled.
    static int[] roll(int y, int x, int d) {
        int steps = 0;
        while (board[y][x] != 'O' && board[y + dy[d]][x + dx[d]] != '#') {
            y += dy[d];
            x += dx[d];
            steps++;
        }
        return new int[] {y, x, steps};
    }

    static State tilt(State s, int d) {
        int[] red = roll(s.ry, s.rx, d), blue = roll(s.by, s.bx, d);
        if (red[0] == blue[0] && red[1] == blue[1] && board[red[0]][red[1]] != 'O') {
            int[] behind = red[2] > blue[2] ? red : blue;  // the one that rolled farther was behind
            behind[0] -= dy[d];
            behind[1] -= dx[d];
        }
        State next = new State();
        next.ry = red[0];
        next.rx = red[1];
        next.by = blue[0];
        next.bx = blue[1];
        return next;
    }

    static boolean wins(State s, int axis, int sides, int length) {
        for (int i = 0; i < length; i++) {
            s = tilt(s, 2 * axis + (sides >> i & 1));
            if (board[s.by][s.bx] == 'O') return false;  // blue is checked first
            if (board[s.ry][s.rx] == 'O') return true;
            axis = 1 - axis;  // each tilt turns to the other axis
        }
        return false;
    }

    static int solve(State start) {
        for (int length = 1; length <= 10; length++)
            for (int sides = 0; sides < 1 << length; sides++)
                if (wins(start, 0, sides, length) || wins(start, 1, sides, length)) return length;
        return -1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        board = new char[n][];
        State start = new State();
        for (int y = 0; y < n; y++) {
            board[y] = in.next().toCharArray();
            for (int x = 0; x < m; x++) {
                if (board[y][x] == 'R') { start.ry = y; start.rx = x; }
                if (board[y][x] == 'B') { start.by = y; start.bx = x; }
            }
        }
        System.out.println(solve(start));
    }
}
