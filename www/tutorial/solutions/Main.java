import java.util.ArrayDeque;
import java.util.Scanner;

public class Main {
    static final int GONE = -1;
    static String grid = ""; // cell = row * cols + col

    static int roll(int cell, int step, int other) {
        while (grid.charAt(cell + step) != '#' && cell + step != other) {
            cell += step;
            if (grid.charAt(cell) == 'O') return GONE;
        }
        return cell;
    }

    static int solve(int cols) {
        boolean[][] seen = new boolean[100][100];
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {grid.indexOf('R'), grid.indexOf('B'), 0});
        while (!queue.isEmpty() && queue.peek()[2] < 10) {
            int[] here = queue.poll();
            for (int step : new int[] {-1, 1, -cols, cols}) {
                int red = here[0], blue = here[1], count = here[2];
                if (red * step > blue * step) { // red is in front, so it moves first
                    red = roll(red, step, GONE);
                    blue = roll(blue, step, red);
                } else {
                    blue = roll(blue, step, GONE);
                    red = roll(red, step, blue);
                }
                if (blue == GONE) continue; // blue is checked first
                if (red == GONE) return count + 1;
                if (!seen[red][blue]) queue.add(new int[] {red, blue, count + 1});
                seen[red][blue] = true;
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt(), cols = in.nextInt();
        while (rows-- > 0) grid += in.next();
        System.out.println(solve(cols));
    }
}
