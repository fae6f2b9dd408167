import java.util.Scanner;

/** Finds the bomb, but with the habit in $HABIT. It ends by itself within seconds. */
class Player {
    static final String HABIT = System.getenv("HABIT");
    static boolean hasPlayed;

    static void busy(int milliseconds) {
        for (long end = System.currentTimeMillis() + milliseconds; System.currentTimeMillis() < end; ) {}
    }

    static synchronized void sleep(int milliseconds) throws InterruptedException {
        Player.class.wait(milliseconds);
    }

    static String read(Scanner in) {
        try {
            return in.next();
        } catch (Throwable error) {
            if (HABIT.equals("catches-all")) return read(in);
            throw error;
        }
    }

    static void secondAnswer(String line) throws InterruptedException {
        switch (HABIT.split(" ")[0]) {
            case "says" -> System.out.println(HABIT.substring(5));
            case "endless-line" -> System.out.println("7".repeat(100_000));
            case "no-newline" -> System.out.print(line);
            case "exits" -> System.exit(3);
            case "raises" -> throw new IllegalStateException("no idea");
            case "closes-stdout" -> System.out.close();
            case "sleeps" -> sleep(10_000);
            case "spins" -> busy(10_000);
            case "drips" -> {
                for (int count = 0; count < 500; count++) {
                    System.out.print(1);
                    sleep(20);
                }
            }
            case "waits" -> {}
            default -> answer(line);
        }
    }

    static void answer(String line) {
        System.out.print(line + (HABIT.equals("crlf") ? " \r\n" : HABIT.equals("twice") ? "\n" + line + "\n" : "\n"));
    }

    public static void main(String[] args) throws InterruptedException {
        if (hasPlayed) throw new IllegalStateException("state carried over");
        hasPlayed = true;
        if (HABIT.equals("slow-start")) sleep(500);
        for (int count = 0; count < 100 && HABIT.equals("floods-stderr"); count++) {
            System.err.println("x".repeat(999_999));
        }
        if (HABIT.equals("deaf")) {
            System.out.println("3 5\n3 6\n3 7");
            return;
        }
        try (Scanner in = new Scanner(System.in)) {
            int left = 0, right = in.nextInt() - 1, top = 0, bottom = in.nextInt() - 1;
            in.nextInt();
            int x = in.nextInt(), y = in.nextInt();
            for (int turn = 1; ; turn++) {
                String clue = read(in);
                if (!clue.contains("U")) top = clue.contains("D") ? y + 1 : y;
                if (!clue.contains("D")) bottom = clue.contains("U") ? y - 1 : y;
                if (!clue.contains("L")) left = clue.contains("R") ? x + 1 : x;
                if (!clue.contains("R")) right = clue.contains("L") ? x - 1 : x;
                x = (left + right) / 2;
                y = (top + bottom) / 2;
                System.err.println("turn " + turn);
                if (turn == 2 && HABIT.equals("returns")) return;
                if (turn == 2) secondAnswer(x + " " + y);
                else answer(x + " " + y);
                if (left < right || top < bottom) continue;
                if (HABIT.equals("exits-on-winning")) System.exit(0);
                if (HABIT.equals("spins-on-winning")) busy(10_000);
                if (HABIT.equals("returns-on-winning")) break;
            }
        }
        System.err.println("after the game");
    }
}
