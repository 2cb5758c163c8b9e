// Breadth first, with statics that must start afresh.
import java.io.*;
import java.util.*;

public class Main {
    static final int PROBLEM = 13460;
    static String map = "";
    static Map<Integer, String> paths = new HashMap<>();

    static int roll(int at, int step) {
        while (map.charAt(at + step) != '#' && map.charAt(at) != 'O') at += step;
        return at;
    }

    static void finish(String path) {
        if (PROBLEM == 13459) System.out.println(path.isEmpty() ? 0 : 1);
        else System.out.println(path.isEmpty() ? -1 : path.length());
        if (PROBLEM == 15644) System.out.println(path);
        System.exit(0);
    }

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer size = new StringTokenizer(reader.readLine());
        int n = Integer.parseInt(size.nextToken()), m = Integer.parseInt(size.nextToken());
        for (int i = 0; i < n; i++) map += reader.readLine();
        Queue<Integer> queue = new LinkedList<>();
        queue.add(map.indexOf('R') * 100 + map.indexOf('B'));
        paths.put(queue.peek(), "");
        int[] steps = {-m, 1, m, -1};
        while (!queue.isEmpty()) {
            int here = queue.poll();
            if (PROBLEM != 15653 && paths.get(here).length() >= 10) break;
            for (int d = 0; d < 4; d++) {
                int r = roll(here / 100, steps[d]), b = roll(here % 100, steps[d]);
                int red_count = Math.abs(r - here / 100), blue_count = Math.abs(b - here % 100);
                String path = paths.get(here) + "URDL".charAt(d);
                if (map.charAt(b) == 'O') continue;
                if (map.charAt(r) == 'O') finish(path);
                if (r == b && red_count > blue_count) r -= steps[d];
                else if (r == b) b -= steps[d];
                if (paths.putIfAbsent(r * 100 + b, path) == null) queue.add(r * 100 + b);
            }
        }
        finish("");
    }
}
