import java.util.*;

class Player {
    public static void main(String args[]) {
        Scanner in = new Scanner(System.in);
        int W = in.nextInt(), H = in.nextInt(), N = in.nextInt();
        int x = in.nextInt(), y = in.nextInt();
        int[] dx = {1, 0, -1, 0};
        int[] dy = {0, 1, 0, -1};
        int facing = 0;

        while (in.hasNext()) {
            String clue = in.next();
            if (clue.equals("COLDER") || clue.equals("SAME")) {
                facing = (facing + 1) % 4;
            }
            for (int i = 0; i < 4; i++) {
                int nx = x + dx[facing], ny = y + dy[facing];
                if (nx >= 0 && ny >= 0 && nx < W && ny < H) {
                    x = nx;
                    y = ny;
                    break;
                }
                facing = (facing + 1) % 4;
            }
            System.out.println(x + " " + y);
        }
    }
}
