import java.util.Scanner;

class Player {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int left = 0, right = in.nextInt() - 1, top = 0, bottom = in.nextInt() - 1;
        in.nextInt();
        int x = in.nextInt(), y = in.nextInt();
        while (in.hasNext()) {
            String clue = in.next();
            if (clue.contains("U")) bottom = y - 1;
            if (clue.contains("D")) top = y + 1;
            if (clue.contains("L")) right = x - 1;
            if (clue.contains("R")) left = x + 1;
            x = (left + right) / 2;
            y = (top + bottom) / 2;
            System.out.println(x + " " + y);
        }
    }
}
