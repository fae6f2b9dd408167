import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

/** Halves, and keeps each bound in another kind of place. */
public class Player {
    static int left = 0;

    static class Box {
        int right;

        Box(int width) {
            this(width, 1);
        }

        Box(int width, int less) {
            right = width - less;
        }

        void moveLeftOf(int x) {
            right = x - 1;
        }
    }

    static int middle(int low, int high) {
        return (low + high) / 2;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Box box = new Box(in.nextInt());
        int[] top = {0};
        List<Integer> bottom = new ArrayList<>(List.of(in.nextInt() - 1));
        in.nextInt();
        int x = in.nextInt(), y = in.nextInt();
        for (int turn = 0; turn < 1000; turn++) {
            String clue = in.next();
            for (char letter : clue.toCharArray()) {
                switch (letter) {
                    case 'L' -> box.moveLeftOf(x);
                    case 'R' -> left = x + 1;
                    case 'U' -> bottom.set(0, y - 1);
                    default -> top[0] = y + 1;
                }
            }
            if (clue.matches(".*[LR]")) x = middle(left, box.right);
            if (clue.matches("[UD].*")) y = middle(top[0], bottom.get(0));
            System.out.printf("%d %d%n", x, y); // é
        }
    }
}
