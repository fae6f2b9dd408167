import java.util.*;

class Player {
    public static void main(String args[]) {
        Scanner in = new Scanner(System.in);
        int width = in.nextInt();
        int height = in.nextInt();
        int turns = in.nextInt();
        int batX = in.nextInt();
        int batY = in.nextInt();
        int left = 0, right = width - 1, top = 0, bottom = height - 1;

        while (in.hasNext()) {
            String bombDir = in.next();
            if (bombDir.contains("U")) bottom = batY;
            if (bombDir.contains("D")) top = batY;
            if (bombDir.contains("L")) right = batX;
            if (bombDir.contains("R")) left = batX;
            batX = (left + right) / 2;
            batY = (top + bottom) / 2;
            System.out.println(batX + " " + batY);
        }
    }
}
