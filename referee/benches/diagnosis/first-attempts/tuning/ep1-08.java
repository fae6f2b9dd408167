import java.util.Scanner;

class Player {
    static int x, y;
    static int fromX, toX, fromY, toY;

    static void searchColumn(String hint) {
        if (hint.endsWith("R")) fromX = x + 1;
        else toX = x - 1;
        x = (fromX + toX) / 2;
    }

    static void searchRow(String hint) {
        if (hint.startsWith("D")) fromY = y + 1;
        else toY = y - 1;
        y = (fromY + toY) / 2;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        toX = sc.nextInt() - 1;
        toY = sc.nextInt() - 1;
        sc.nextInt();
        x = sc.nextInt();
        y = sc.nextInt();

        while (sc.hasNext()) {
            String hint = sc.next();
            // get the column, then the floor
            if (hint.contains("L") || hint.contains("R")) {
                searchColumn(hint);
            } else {
                searchRow(hint);
            }
            System.out.println(x + " " + y);
        }
    }
}
