// @ABOUT
import java.util.Scanner;

class Player {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int width = in.nextInt(), height = in.nextInt();
        int jumps = in.nextInt();
        int x = in.nextInt(), y = in.nextInt();

        while (in.hasNext()) {
            // @CLUE
            String clue = in.next();
            System.err.println(width + "x" + height + ", " + jumps + " jumps: " + clue);

            // @SEARCH
            x = (x + 1) % width;
            y = (y + 1) % height;
            System.out.println(x + " " + y);
        }
    }
}
