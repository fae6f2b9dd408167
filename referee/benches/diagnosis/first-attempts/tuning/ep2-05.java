import java.util.Scanner;

class Player {
    static Scanner sc = new Scanner(System.in);
    static int x, y;

    static String go(int nx, int ny) {
        x = nx;
        y = ny;
        System.out.println(x + " " + y);
        return sc.next();
    }

    public static void main(String[] args) {
        int w = sc.nextInt(), h = sc.nextInt();
        sc.nextInt();
        x = sc.nextInt();
        y = sc.nextInt();
        sc.next(); // UNKNOWN

        // stand in the middle, take one step, see which half it is
        int a = 0, b = w - 1;
        while (a < b) {
            int m = (a + b) / 2;
            go(m, y);
            if (go(m + 1, y).equals("WARMER")) a = m + 1;
            else b = m;
        }
        int column = a;

        a = 0;
        b = h - 1;
        while (a < b) {
            int m = (a + b) / 2;
            go(column, m);
            if (go(column, m + 1).equals("WARMER")) a = m + 1;
            else b = m;
        }
        go(column, a);
    }
}
