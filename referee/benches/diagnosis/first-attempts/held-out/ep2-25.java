import java.util.*;

class Player {
    static int low, high;

    static void narrow(String hint, int from, int to) {
        double middle = (from + to) / 2.0;
        if (hint.equals("SAME")) {
            low = high = (int) middle;
        } else if (hint.equals("WARMER") == (to > from)) {
            low = Math.max(low, (int) Math.floor(middle) + 1);
        } else {
            high = Math.min(high, (int) Math.ceil(middle) - 1);
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int width = in.nextInt(), height = in.nextInt();
        in.nextInt();
        int x = in.nextInt(), y = in.nextInt();
        int lastX = x, lastY = y;
        boolean foundX = false;
        high = width - 1;

        while (in.hasNext()) {
            String hint = in.next();
            if (!foundX && x != lastX) narrow(hint, lastX, x);
            if (foundX && y != lastY) narrow(hint, lastY, y);
            lastX = x;
            lastY = y;
            if (!foundX && low == high) {
                foundX = true;
                x = low;
                low = 0;
                high = height - 1;
                if (x != lastX) {
                    System.out.println(x + " " + y);
                    continue;
                }
            }
            if (foundX) y = low + high - y;
            else x = low + high - x;
            System.out.println(x + " " + y);
        }
    }
}
