package referee;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Receives the calls that {@link Hooks} adds to a bot, and makes a snapshot of the bot's numbers at each answer.
 *
 * <p>It judges nothing. languages/README.md describes the snapshots.
 */
public final class Tracer {
    /** Finding a method's caller is slow, so it is done only this often in a turn. */
    private static final int MAX_CALLS = 50;

    /** The tracer of the game that is being played. */
    static Tracer current;

    boolean hasStarted;
    /** By method, and then by name. The method "" has the static fields. */
    private final Map<String, Map<String, Object>> variables = new HashMap<>();
    /** This turn's writes, in order. Finding a value's numbers is slow, so that waits for the snapshot. */
    private final Map<String, Supplier<Object>> log = new LinkedHashMap<>();
    /** How often each write has run, and each method has been called, in this turn. */
    private final Map<String, Integer> runs = new HashMap<>();

    public static void written(int line, String name, Object value) {
        current.note(line, name, value, false);
    }

    public static void keep(String method, String name, Object value) {
        current.variables.computeIfAbsent(method, it -> new LinkedHashMap<>()).put(name, value);
    }

    public static void entered(String method, Object... namesAndValues) {
        if (current.runs.merge(method, 1, Integer::sum) > MAX_CALLS) return;
        List<StackTraceElement> stack = framesOfBot(new Throwable());
        for (int index = 0; index < namesAndValues.length && stack.size() > 1; index += 2) {
            String name = (String) namesAndValues[index];
            keep(method, name, namesAndValues[index + 1]);
            current.note(stack.get(1).getLineNumber(), name, namesAndValues[index + 1], true);
        }
    }

    /** Ends the turn. `where` has the bot's stack. */
    Map<String, Object> snapshot(String event, Throwable where) {
        List<StackTraceElement> stack = framesOfBot(where);
        // Of two variables of one name, that of the inner method is taken.
        Map<String, Object> visible = new LinkedHashMap<>(variables.getOrDefault("", Map.of()));
        for (int depth = stack.size() - 1; depth >= 0; depth--) {
            visible.putAll(variables.getOrDefault(stack.get(depth).getMethodName(), Map.of()));
        }
        List<Object> writes = new ArrayList<>();
        log.values().forEach(write -> writes.add(write.get()));
        log.clear();
        runs.clear();
        hasStarted = true;
        Map<String, Object> snapshot =
                new HashMap<>(Map.of("event", event, "variables", Values.numbersByName(visible), "writes", writes));
        if (!stack.isEmpty()) snapshot.put("line", stack.get(0).getLineNumber());
        return snapshot;
    }

    /** A loop leaves only its last two writes, which for a method may be one for each axis. */
    private void note(int line, String name, Object value, boolean isArgument) {
        String site = line + name + isArgument;
        String key = site + runs.merge(site, 1, Integer::sum) % 2;
        log.remove(key);
        log.put(key, () -> Map.of("line", line, "name", name, "values", Values.numbersIn(value), "is_argument", isArgument));
    }

    /** The innermost comes first. */
    private static List<StackTraceElement> framesOfBot(Throwable where) {
        List<StackTraceElement> frames = new ArrayList<>(List.of(where.getStackTrace()));
        frames.removeIf(it -> !Source.FILE.equals(it.getFileName()) || it.getLineNumber() <= 0);
        return frames;
    }
}
