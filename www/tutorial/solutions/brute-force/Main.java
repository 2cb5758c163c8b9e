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

    // [sequences]
    static int[] moves = new int[10];

    static boolean wins(Marble startRed, Marble startBlue, int length) {
        Marble red = new Marble(startRed.y, startRed.x);
        Marble blue = new Marble(startBlue.y, startBlue.x);
        for (int i = 0; i < length; i++) {
            tilt(red, blue, moves[i]);
            String result = judge(red, blue);
            if (!result.equals("open")) return result.equals("won");
        }
        return false;
    }

    static int countWins(Marble red, Marble blue, int chosen, int length) {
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

    static int solve(Marble red, Marble blue) {
        for (int length = 1; length <= 10; length++) {
            if (countWins(red, blue, 0, length) > 0) return length;
        }
        return -1;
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
        // [limit..sequences] System.out.println(bfs(new State(red, blue, 0)));
        // [sequences]
        System.out.println(solve(red, blue));
    // [read]
    }
}
