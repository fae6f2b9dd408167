package referee;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/**
 * Plays recorded games again under the {@link Tracer}: java referee.RunTraced SOURCE GAMES
 *
 * <p>languages/README.md describes GAMES, and the lines of JSON that this prints.
 */
final class RunTraced {
    private static final int OPENING_LINES = 3;
    private static final PrintStream STDOUT = System.out;

    private final int index;
    private final String input;
    private int turnsLeft;

    private RunTraced(int index, String game) {
        this.index = index;
        input = Json.field(game, "input");
        // A turn that never ended is left out.
        boolean timedOut = Json.field(game, "timed_out").equals("true");
        turnsLeft = Integer.parseInt(Json.field(game, "turns")) - (timedOut ? 1 : 0);
    }

    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        BotClasses bot = Source.compile(new Hooks(new Source(Files.readString(Path.of(args[0])))).codeWithHooks());
        if (bot == null) {
            System.err.println("its traced copy does not compile");
            return;
        }
        STDOUT.println(Json.of(Map.of("event", "source")));
        System.setErr(new PrintStream(OutputStream.nullOutputStream()));
        String[] games = Files.readString(Path.of(args[1])).split("(?<=\\}),");
        for (int index = 0; index < games.length; index++) new RunTraced(index, games[index]).play(bot);
        // The bot may have started threads.
        Runtime.getRuntime().halt(0);
    }

    private void play(BotClasses bot) throws ReflectiveOperationException {
        Tracer.current = new Tracer();
        System.setIn(new Input());
        System.setOut(new PrintStream(new Output(), true));
        Method main = bot.loadAfresh().getMethod("main", String[].class);
        main.setAccessible(true);
        try {
            if (turnsLeft > 0) main.invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException | Error error) {
            if (turnsLeft > 0) report("stop", error.getCause() == null ? error : error.getCause(), "");
        }
    }

    private void report(String event, Throwable where, String answer) {
        Map<String, Object> snapshot = Tracer.current.snapshot(event, where);
        snapshot.putAll(Map.of("game", index, "answer", answer));
        STDOUT.println(Json.of(snapshot));
    }

    /** Gives one line at a time, as the judge does. */
    private final class Input extends InputStream {
        private int position;
        private int linesRead;

        @Override
        public int read(byte[] bytes, int start, int length) {
            int count = 0;
            while (count < length && (count == 0 || bytes[start + count - 1] != '\n')) {
                bytes[start + count++] = (byte) read();
            }
            return count;
        }

        @Override
        public int read() {
            // The bot has caught GameOver, and would never leave its loop.
            if (turnsLeft == 0) Runtime.getRuntime().halt(0);
            if (linesRead == OPENING_LINES && !Tracer.current.hasStarted) report("start", new Throwable(), "");
            if (position == input.length()) throw new Warm.GameOver();
            if (input.charAt(position) == '\n') linesRead++;
            return input.charAt(position++);
        }
    }

    private final class Output extends OutputStream {
        private final ByteArrayOutputStream line = new ByteArrayOutputStream();
        private Throwable beganPrinting;

        @Override
        public void write(int next) {
            if (turnsLeft == 0) return;
            if (line.size() == 0) beganPrinting = new Throwable();
            if (next != '\n') {
                line.write(next);
                return;
            }
            if (!Tracer.current.hasStarted) report("start", new Throwable(), "");
            report("answer", beganPrinting, line.toString().stripTrailing());
            line.reset();
            if (--turnsLeft == 0) throw new Warm.GameOver();
        }
    }
}
