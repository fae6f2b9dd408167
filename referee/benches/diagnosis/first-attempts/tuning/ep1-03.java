import java.util.*;

class Player {
    public static void main(String args[]) {
        Scanner in = new Scanner(System.in);
        int W = in.nextInt();
        int H = in.nextInt();
        int N = in.nextInt();
        int X0 = in.nextInt();
        int Y0 = in.nextInt();

        int minX = 0, maxX = W - 1;
        int minY = 0, maxY = H - 1;

        while (true) {
            String bombDir = in.next();
            String first = bombDir.substring(0, 1);
            String last = bombDir.substring(bombDir.length() - 1);

            if (first == "U") {
                maxY = Y0 - 1;
            } else if (first == "D") {
                minY = Y0 + 1;
            }
            if (last == "L") {
                maxX = X0 - 1;
            } else if (last == "R") {
                minX = X0 + 1;
            }

            X0 = (minX + maxX) / 2;
            Y0 = (minY + maxY) / 2;
            System.out.println(X0 + " " + Y0);
        }
    }
}
