package referee;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Plays many games in one JVM, each with classes that are as good as new: java referee.Warm CLASSES
 *
 * <p>languages/README.md has the protocol.
 */
final class Warm {
    private static final int BEGIN = 2;
    private static final int END = 3;
    private static final long MAX_BYTES = 256 << 20;
    private static final boolean IS_SCALA = ClassLoader.getSystemResource("scala/Console$.class") != null;

    static final InputStream STDIN = new FileInputStream(FileDescriptor.in);
    private static final PrintStream STDOUT = System.out;
    private static final PrintStream STDERR = System.err;

    private static boolean gameIsOver;

    private Warm() {}

    public static void main(String[] args) throws Throwable {
        BotClasses bot = new BotClasses(new File(args[0]));
        if (declines(bot)) return;
        while (Runtime.getRuntime().totalMemory() < MAX_BYTES) {
            Method main = bot.loadOrReset().getMethod("main", String[].class);
            if (!Modifier.isStatic(main.getModifiers())) return;
            replaceStreams();
            if (!awaitGame()) return;
            play(main);
            send("ended 0");
        }
    }

    static boolean declines(BotClasses bot) throws IOException {
        String obstacle = bot.firstUseThatIsNotAllowed();
        if (obstacle != null) send("declined the bot uses " + obstacle);
        return obstacle != null;
    }

    /** False if the referee has gone. */
    static boolean awaitGame() throws IOException {
        send("ready");
        int next = STDIN.read();
        while (next != BEGIN && next >= 0) next = STDIN.read();
        return next == BEGIN;
    }

    static void send(String message) {
        byte[] line = ("\0warm " + message + "\n").getBytes(StandardCharsets.UTF_8);
        STDOUT.write(line, 0, line.length);
        STDOUT.flush();
    }

    /** A crash ends the JVM, as it does after a plain start. */
    static void play(Method main) throws Throwable {
        main.setAccessible(true);
        gameIsOver = false;
        try {
            main.invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException | Error error) {
            if (gameIsOver) return;
            throw withoutOurFrames(error instanceof Error ? error : error.getCause());
        }
    }

    private static Throwable withoutOurFrames(Throwable error) {
        for (Throwable cause = error; cause != null; cause = cause.getCause()) {
            StackTraceElement[] frames = cause.getStackTrace();
            int count = frames.length;
            while (count > 0 && frames[count - 1].getClassName().matches("(referee|java|jdk|sun)\\..*")) count--;
            cause.setStackTrace(Arrays.copyOf(frames, count));
        }
        return error;
    }

    /** Each game has its own, since a bot may close or replace them. */
    static void replaceStreams() throws ReflectiveOperationException {
        System.setIn(new BufferedInputStream(new Input()));
        System.setOut(new PrintStream(new BufferedOutputStream(new Output(STDOUT)), true));
        System.setErr(new PrintStream(new BufferedOutputStream(new Output(STDERR)), true));
        if (IS_SCALA) {
            // Scala's library would keep those of the first game.
            Class<?> type = Class.forName("scala.Console$");
            Object console = type.getField("MODULE$").get(null);
            BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
            type.getMethod("setInDirect", BufferedReader.class).invoke(console, reader);
            type.getMethod("setOutDirect", PrintStream.class).invoke(console, System.out);
            type.getMethod("setErrDirect", PrintStream.class).invoke(console, System.err);
        }
    }

    /** Takes the bot out of its loop. Neither `catch (Exception e)` nor Scala's `Try` stops this kind. */
    static final class GameOver extends VirtualMachineError {
        private static final long serialVersionUID = 1;

        @Override
        public Throwable fillInStackTrace() {
            return this;
        }
    }

    private static final class Input extends InputStream {
        @Override
        public int read(byte[] bytes, int start, int length) throws IOException {
            // The bot has caught GameOver, and would never leave its loop.
            if (gameIsOver) Runtime.getRuntime().halt(0);
            int count = STDIN.read(bytes, start, length);
            gameIsOver = count < 0 || count > 0 && bytes[start + count - 1] == END;
            if (gameIsOver) throw new GameOver();
            return count;
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            read(one, 0, 1);
            return one[0] & 0xFF;
        }

        @Override
        public int available() throws IOException {
            return STDIN.available();
        }
    }

    private static final class Output extends FilterOutputStream {
        Output(PrintStream real) {
            super(real);
        }

        @Override
        public void write(byte[] bytes, int start, int length) throws IOException {
            out.write(bytes, start, length);
        }

        @Override
        public void close() throws IOException {
            if (!gameIsOver) out.close();
        }
    }
}
