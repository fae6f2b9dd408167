import java.util.*;

class Player {
    static int dist(int[] c, int x, int y) {
        return (c[0] - x) * (c[0] - x) + (c[1] - y) * (c[1] - y);
    }

    public static void main(String args[]) {
        Scanner in = new Scanner(System.in);
        int W = in.nextInt();
        int H = in.nextInt();
        int N = in.nextInt();
        int x = in.nextInt();
        int y = in.nextInt();
        int px = x, py = y;

        List<int[]> suspects = new ArrayList<>();
        for (int i = 0; i < W; i++)
            for (int j = 0; j < H; j++)
                suspects.add(new int[] { i, j });

        while (true) {
            String clue = in.next();
            List<int[]> keep = new ArrayList<>();
            for (int[] c : suspects) {
                int now = dist(c, x, y), before = dist(c, px, py);
                if (now == 0) continue;
                if (clue.equals("WARMER") && now >= before) continue;
                if (clue.equals("COLDER") && now <= before) continue;
                if (clue.equals("SAME") && now != before) continue;
                keep.add(c);
            }
            suspects = keep;

            px = x;
            py = y;
            int[] pick = suspects.get(suspects.size() / 2);
            x = pick[0];
            y = pick[1];
            System.out.println(x + " " + y);
        }
    }
}
