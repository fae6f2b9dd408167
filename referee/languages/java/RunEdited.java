package referee;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Scanner;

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
            String request = new Scanner(Warm.STDIN, StandardCharsets.UTF_8).useDelimiter("\n").next();
            BotClasses bot = compiled.computeIfAbsent(request, edit -> {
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
}
