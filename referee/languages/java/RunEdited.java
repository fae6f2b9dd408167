package referee;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/**
 * A warm runtime that replaces one line of the bot in each game: java referee.RunEdited SOURCE
 *
 * <p>languages/README.md has the protocol.
 */
final class RunEdited {
    private RunEdited() {}

    public static void main(String[] args) throws Throwable {
        boolean isConfined = System.getenv("SHADOWS_CONFINED") != null;
        String[] lines = Files.readString(Path.of(args[0])).split("\n");
        Map<String, BotClasses> compiled = new HashMap<>();
        while (Warm.awaitGame()) {
            BotClasses bot = compiled.computeIfAbsent(readLine(), edit -> {
                String[] edited = lines.clone();
                edited[Integer.parseInt(Json.field(edit, "line")) - 1] = Json.field(edit, "text");
                return Source.compile(String.join("\n", edited));
            });
            // Each copy is checked, since an edit may bring back code that the compiler had left out.
            if (!isConfined && bot != null && Warm.declines(bot)) return;
            Warm.replaceStreams();
            if (!Warm.awaitGame()) return;
            try {
                if (bot != null) Warm.play(bot.loadAfresh().getMethod("main", String[].class));
            } catch (Throwable crash) {
                // Most edits break the bot, in any way at all.
            }
            Warm.send("ended 0");
        }
    }

    private static String readLine() throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        for (int next = Warm.STDIN.read(); next != '\n' && next >= 0; next = Warm.STDIN.read()) line.write(next);
        return line.toString(StandardCharsets.UTF_8);
    }
}
