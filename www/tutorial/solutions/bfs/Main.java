// [read]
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

    // [roll]
    static int[] dy = {0, 0, -1, 1};  // L, R, U, D
    static int[] dx = {-1, 1, 0, 0};

    static int roll(Marble marble, int d) {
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
    static void tilt(Marble red, Marble blue, int d) {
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
    static String judge(Marble red, Marble blue) {
        if (board[blue.y][blue.x] == 'O') return "lost";
        if (board[red.y][red.x] == 'O') return "won";
        return "open";
    }

    // [queue]
    static class State {
        Marble red, blue;
        int count;

        State(Marble red, Marble blue, int count) {
            this.red = red;
            this.blue = blue;
            this.count = count;
        }
    }

    static int bfs(State start) {
        Queue<State> queue = new ArrayDeque<>();
        queue.add(start);
        // [visited]
        boolean[][][][] visited = new boolean[n][m][n][m];
        visited[start.red.y][start.red.x][start.blue.y][start.blue.x] = true;
        // [queue]
        while (!queue.isEmpty()) {
            State now = queue.poll();
            // [limit]
            if (now.count == 10) break;
            // [queue]
            for (int d = 0; d < 4; d++) {
                Marble red = new Marble(now.red.y, now.red.x);
                Marble blue = new Marble(now.blue.y, now.blue.x);
                tilt(red, blue, d);
                String result = judge(red, blue);
                if (result.equals("lost")) continue;
                if (result.equals("won")) return now.count + 1;
                // [visited]
                if (visited[red.y][red.x][blue.y][blue.x]) continue;
                visited[red.y][red.x][blue.y][blue.x] = true;
                // [queue]
                queue.add(new State(red, blue, now.count + 1));
            }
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
        // [read..roll] System.out.println(red.y + " " + red.x + " " + blue.y + " " + blue.x);
        // [roll..both] roll(red, 0);
        // [roll..both] System.out.println(red.y + " " + red.x);
        // [both..queue] tilt(red, blue, 0);
        // [both..judge] System.out.println(red.y + " " + red.x + " " + blue.y + " " + blue.x);
        // [judge..queue] System.out.println(judge(red, blue));
        // [queue]
        System.out.println(bfs(new State(red, blue, 0)));
    // [read]
    }
}
