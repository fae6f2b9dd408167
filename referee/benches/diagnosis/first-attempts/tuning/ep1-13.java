import java.util.*;

class Player {

    public static void main(String args[]) {
        Scanner in = new Scanner(System.in);
        int width = in.nextInt();
        int height = in.nextInt();
        int turns = in.nextInt();
        int[] pos = { in.nextInt(), in.nextInt() };
        int[] topLeft = { 0, 0 };
        int[] bottomRight = { width - 1, height - 1 };

        while (true) {
            String dir = in.next();
            // new rectangle where the bomb is
            switch (dir) {
                case "U":
                    topLeft[0] = pos[0];
                    bottomRight = new int[] { pos[0], pos[1] - 1 };
                    break;
                case "D":
                    topLeft = new int[] { pos[0], pos[1] + 1 };
                    bottomRight[0] = pos[0];
                    break;
                case "L":
                    topLeft[1] = pos[1];
                    bottomRight = new int[] { pos[0] - 1, pos[1] };
                    break;
                case "R":
                    topLeft = new int[] { pos[0] + 1, pos[1] };
                    bottomRight[1] = pos[1];
                    break;
                case "UL":
                    bottomRight = new int[] { pos[0] - 1, pos[1] - 1 };
                    break;
                case "DR":
                    topLeft = new int[] { pos[0] + 1, pos[1] + 1 };
                    break;
                case "UR":
                    topLeft = new int[] { pos[0] + 1, 0 };
                    bottomRight = new int[] { width - 1, pos[1] - 1 };
                    break;
                case "DL":
                    topLeft = new int[] { 0, pos[1] + 1 };
                    bottomRight = new int[] { pos[0] - 1, height - 1 };
                    break;
            }
            pos[0] = (topLeft[0] + bottomRight[0]) / 2;
            pos[1] = (topLeft[1] + bottomRight[1]) / 2;
            System.out.println(pos[0] + " " + pos[1]);
        }
    }
}
