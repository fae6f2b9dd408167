// Gives each axis a tracker object that remembers its own probe, and reads with a BufferedReader.
// twins: first/last column/row previous/current warmer/colder
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

class Player {
    private static final class Tracker {
        final int edge;
        int first;
        int last;
        int previous;
        int current;

        Tracker(String length, String start) {
            edge = Integer.parseInt(length) - 1;
            last = edge;
            current = Integer.parseInt(start);
            previous = current;
        }

        boolean isOpen() {
            return first < last;
        }

        void learn(String hint) {
            if (previous == current) {
                return;
            }
            int sum = previous + current;
            boolean forward = current > previous;
            if (hint.equals("SAME")) {
                first = sum / 2;
                last = first;
            } else if (hint.equals(forward ? "WARMER" : "COLDER")) {
                first = Math.max(first, sum / 2 + 1);
            } else {
                last = Math.min(last, (sum - 1) / 2);
            }
            previous = current;
        }

        void probe() {
            int target = first + last - current;
            if (target < 0) {
                target = first;
            } else if (target > edge) {
                target = last;
            } else if ((current == 0 && first == 0) || (current == edge && last == edge)) {
                target = (first + last) / 2;
            }
            current = target == current ? target + 1 : target;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        String[] building = reader.readLine().split(" ");
        reader.readLine();
        String[] start = reader.readLine().split(" ");
        Tracker column = new Tracker(building[0], start[0]);
        Tracker row = new Tracker(building[1], start[1]);

        String hint;
        while ((hint = reader.readLine()) != null) {
            column.learn(hint);
            row.learn(hint);
            if (column.isOpen()) {
                column.probe();
            } else if (row.isOpen()) {
                row.probe();
            } else {
                column.current = column.first;
                row.current = row.first;
            }
            System.out.println(column.current + " " + row.current);
        }
    }
}
