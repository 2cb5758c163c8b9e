import java.util.*;

public class Main {
    static class State {
        int ry, rx, by, bx, count;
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

    static int bfs(State start) {
        boolean[][][][] visited = new boolean[n][m][n][m];
        Queue<State> queue = new ArrayDeque<>();
        queue.add(start);
        visited[start.ry][start.rx][start.by][start.bx] = true;
        while (!queue.isEmpty()) {
            State now = queue.poll();
            if (now.count == 10) break;  // a state reached in 10 tilts is not tilted again
            for (int d = 0; d < 4; d++) {
                State next = tilt(now, d);
                if (board[next.by][next.bx] == 'O') continue;  // blue is checked first
                if (board[next.ry][next.rx] == 'O') return now.count + 1;
                if (visited[next.ry][next.rx][next.by][next.bx]) continue;
                visited[next.ry][next.rx][next.by][next.bx] = true;
                next.count = now.count + 1;
                queue.add(next);
            }
        }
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
        System.out.println(bfs(start));
    }
}
