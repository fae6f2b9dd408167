import java.util.*;

class Player {

    static TreeSet<Integer> all(int n) {
        TreeSet<Integer> t = new TreeSet<>();
        for (int i = 0; i < n; i++) t.add(i);
        return t;
    }

    static void filter(TreeSet<Integer> set, int from, int to, String clue) {
        Iterator<Integer> it = set.iterator();
        while (it.hasNext()) {
            int v = it.next();
            int diff = Math.abs(v - to) - Math.abs(v - from);
            boolean ok;
            switch (clue) {
                case "WARMER": ok = diff < 0; break;
                case "COLDER": ok = diff > 0; break;
                default: ok = diff == 0;
            }
            if (!ok) it.remove();
        }
    }

    static int choose(TreeSet<Integer> set, int current) {
        int v = set.first() + set.last() - current;
        if (v == current) v++;
        return Math.max(set.first(), Math.min(set.last(), v));
    }

    public static void main(String args[]) {
        Scanner in = new Scanner(System.in);
        TreeSet<Integer> cols = all(in.nextInt());
        TreeSet<Integer> rows = all(in.nextInt());
        int n = in.nextInt();
        int x = in.nextInt(), y = in.nextInt();
        int lx = x, ly = y;

        // even turns sideways, odd turns up and down
        for (int turn = 0; turn < n; turn++) {
            String clue = in.next();
            if (turn % 2 == 1) filter(cols, lx, x, clue);
            else filter(rows, ly, y, clue);

            lx = x;
            ly = y;
            if (turn % 2 == 0) x = choose(cols, x);
            else y = choose(rows, y);
            System.out.println(x + " " + y);
        }
    }
}
