import java.util.Scanner;

class Player {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int w = s.nextInt();
        int h = s.nextInt();
        int n = s.nextInt();
        int x = s.nextInt();
        int y = s.nextInt();

        int left = 0, right = w - 1, top = 0, bottom = h - 1;
        boolean foundX = false;

        while (true) {
            String result = s.next();

            if (!foundX) {
                if (result.equals("WARMER")) {
                    left = x;
                } else if (result.equals("COLDER")) {
                    right = x;
                } else if (result.equals("SAME")) {
                    foundX = true;
                }
            } else {
                if (result.equals("WARMER")) {
                    top = y;
                } else if (result.equals("COLDER")) {
                    bottom = y;
                }
            }

            if (foundX) {
                y = (top + bottom) / 2;
            } else {
                x = (left + right) / 2;
            }
            System.out.println(x + " " + y);
        }
    }
}
