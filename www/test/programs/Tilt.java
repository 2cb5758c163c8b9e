import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        char[] board = new char[n * m];
        for (int y = 0; y < n; y++) in.next().getChars(0, m, board, y * m);
        int step = new int[] {-1, 1, -m, m}["LRUD".indexOf(in.next())];
        for (int round = 0; round < 20; round++) {
            for (int at = 0; at < board.length; at++) {
                if ("RB".indexOf(board[at]) < 0 || ".O".indexOf(board[at + step]) < 0) continue;
                if (board[at + step] == '.') board[at + step] = board[at];
                board[at] = '.';
            }
        }
        for (int y = 0; y < n; y++) System.out.println(new String(board, y * m, m));
    }
}
