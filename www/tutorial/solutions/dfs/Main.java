import java.util.*;

public class Main {
    static class Marble {
        int y, x;

        Marble(int y, int x) {
            this.y = y;
            this.x = x;
        }
    }

    static int n, m;
    static char[][] board;

    static Marble find(char letter) {
        for (int y = 0; y < n; y++) {
            for (int x = 0; x < m; x++) {
                if (board[y][x] == letter) return new Marble(y, x);
            }
        }
        return null;
    }

    static int[] dy = {0, 0, -1, 1};  // L, R, U, D
    static int[] dx = {-1, 1, 0, 0};

    static int roll(Marble marble, int d) {
        int steps = 0;
        while (board[marble.y + dy[d]][marble.x + dx[d]] != '#') {
            marble.y += dy[d];
            marble.x += dx[d];
            steps++;
            if (board[marble.y][marble.x] == 'O') break;
        }
        return steps;
    }

    static void tilt(Marble red, Marble blue, int d) {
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

    static String judge(Marble red, Marble blue) {
        if (board[blue.y][blue.x] == 'O') return "lost";
        if (board[red.y][red.x] == 'O') return "won";
        return "open";
    }

    // [dfs]
    static int best = 11;

    static void dfs(Marble fromRed, Marble fromBlue, int count) {
        if (count + 1 >= best) return;
        for (int d = 0; d < 4; d++) {
            Marble red = new Marble(fromRed.y, fromRed.x);
            Marble blue = new Marble(fromBlue.y, fromBlue.x);
            tilt(red, blue, d);
            String result = judge(red, blue);
            if (result.equals("won")) {
                best = count + 1;
                return;
            }
            boolean isRedStill = red.y == fromRed.y && red.x == fromRed.x;
            boolean isBlueStill = blue.y == fromBlue.y && blue.x == fromBlue.x;
            if (result.equals("open") && !(isRedStill && isBlueStill)) dfs(red, blue, count + 1);
        }
    }

    // [read]
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        board = new char[n][];
        for (int y = 0; y < n; y++) board[y] = in.next().toCharArray();
        Marble red = find('R');
        Marble blue = find('B');
        // [limit..dfs] System.out.println(bfs(new State(red, blue, 0)));
        // [dfs]
        dfs(red, blue, 0);
        System.out.println(best <= 10 ? best : -1);
    // [read]
    }
}
