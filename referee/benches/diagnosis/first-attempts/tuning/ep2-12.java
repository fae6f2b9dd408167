import java.util.*;

class Player {
    enum Phase { COLUMN, ROW }

    static int lo, hi;

    static void narrow(String clue, int before, int after) {
        double cut = (before + after) / 2.0;
        if (clue.equals("SAME")) {
            lo = hi = (int) cut;
        } else if (clue.equals("WARMER") == (after > before)) {
            lo = Math.max(lo, (int) Math.floor(cut) + 1);
        } else {
            hi = Math.min(hi, (int) Math.ceil(cut) - 1);
        }
    }

    static int opposite(int p, int size) {
        if (lo == hi) return lo;
        int q = Math.max(0, Math.min(size - 1, lo + hi - p));
        return q == p ? p + 1 : q;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int w = in.nextInt(), h = in.nextInt(), n = in.nextInt();
        int x = in.nextInt(), y = in.nextInt();
        int prevX = x, prevY = y;
        Phase phase = Phase.COLUMN;
        lo = 0;
        hi = w - 1;

        while (in.hasNext()) {
            String clue = in.next();
            if (phase == Phase.COLUMN && x != prevX) narrow(clue, prevX, x);
            if (phase == Phase.ROW && y != prevY) narrow(clue, prevY, y);
            prevX = x;
            prevY = y;

            if (phase == Phase.COLUMN) {
                x = opposite(x, w);
                if (lo == hi) {
                    phase = Phase.ROW;
                    lo = 0;
                    hi = h - 1;
                }
            } else {
                y = opposite(y, h);
            }
            System.out.println(x + " " + y);
        }
    }
}
