// An object for each axis, searched one after the other.
// twins: low/high previous/current cols/rows
import java.util.Scanner;

class Player {
    static class Axis {
        final int size;
        int low = 0;
        int high;
        int previous;
        int current;

        Axis(int size, int start) {
            this.size = size;
            high = size - 1;
            previous = start;
            current = start;
        }

        void learn(String clue) {
            if (previous == current) {
                return;
            }
            int sum = previous + current;
            if (clue.equals("SAME")) {
                low = sum / 2;
                high = sum / 2;
            } else if (clue.equals("WARMER") == (current > previous)) {
                low = Math.max(low, sum / 2 + 1);
            } else {
                high = Math.min(high, (sum - 1) / 2);
            }
        }

        int probe() {
            int target = low + high - current;
            if (target < 0) {
                target = low;
            } else if (target >= size) {
                target = high;
            } else if ((current == 0 || current == size - 1) && low <= current && current <= high) {
                target = (low + high) / 2;
            }
            if (target == current) {
                target = current < high ? current + 1 : current - 1;
            }
            return target;
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int w = in.nextInt();
        int h = in.nextInt();
        in.nextInt();
        Axis cols = new Axis(w, in.nextInt());
        Axis rows = new Axis(h, in.nextInt());
        while (true) {
            String clue = in.next();
            if (cols.previous == cols.current || rows.previous == rows.current) {
                cols.learn(clue);
                rows.learn(clue);
            }
            cols.previous = cols.current;
            rows.previous = rows.current;
            if (cols.low < cols.high) {
                cols.current = cols.probe();
            } else if (rows.low < rows.high) {
                rows.current = rows.probe();
            } else {
                cols.current = cols.low;
                rows.current = rows.low;
            }
            System.out.println(cols.current + " " + rows.current);
        }
    }
}
