import java.util.Scanner;

class Player {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int w = input.nextInt();
        int h = input.nextInt();
        int n = input.nextInt();
        int x = input.nextInt();
        int y = input.nextInt();

        int lowX = 0;
        int highX = w - 1;
        int lowY = 0;
        int highY = h - 1;

        for (int i = 0; i < n; i++) {
            String direction = input.nextLine();

            if (direction.contains("U")) {
                highY = y - 1;
                y = (lowY + highY) / 2;
            }
            if (direction.contains("D")) {
                lowY = y + 1;
                y = (lowY + highY) / 2;
            }
            if (direction.contains("L")) {
                highX = x - 1;
                x = (lowX + highX) / 2;
            }
            if (direction.contains("R")) {
                lowX = x + 1;
                x = (lowX + highX) / 2;
            }
            System.out.println(x + " " + y);
        }
    }
}
