// A switch over the eight clues, with the bounds in static fields.
// twins: Left/Right Top/Bottom Left/Top Right/Bottom
import java.util.Scanner;

class Player {
    static int boxLeft, boxRight, boxTop, boxBottom;

    static int middle(int low, int high) {
        return low + (high - low) / 2;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int W = in.nextInt();
        int H = in.nextInt();
        in.nextInt();
        int X = in.nextInt();
        int Y = in.nextInt();
        boxRight = W - 1;
        boxBottom = H - 1;

        while (true) {
            String bombDir = in.next();
            switch (bombDir) {
                case "U":
                    boxBottom = Y - 1;
                    boxLeft = boxRight = X;
                    break;
                case "UR":
                    boxBottom = Y - 1;
                    boxLeft = X + 1;
                    break;
                case "R":
                    boxLeft = X + 1;
                    boxTop = boxBottom = Y;
                    break;
                case "DR":
                    boxTop = Y + 1;
                    boxLeft = X + 1;
                    break;
                case "D":
                    boxTop = Y + 1;
                    boxLeft = boxRight = X;
                    break;
                case "DL":
                    boxTop = Y + 1;
                    boxRight = X - 1;
                    break;
                case "L":
                    boxRight = X - 1;
                    boxTop = boxBottom = Y;
                    break;
                default:
                    boxBottom = Y - 1;
                    boxRight = X - 1;
            }
            X = middle(boxLeft, boxRight);
            Y = middle(boxTop, boxBottom);
            System.err.println(boxLeft + ".." + boxRight);
            System.out.println(X + " " + Y);
        }
    }
}
