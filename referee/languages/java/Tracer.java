package referee;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Receives the calls that {@link Hooks} adds to a bot, and makes a snapshot of the bot's numbers at each answer.
 *
 * <p>It judges nothing. languages/README.md describes the snapshots.
 */
public final class Tracer {
    private static final int MAX_DEPTH = 3;
    private static final int MAX_VARIABLES = 200;
    /** Finding a method's caller is slow, so it is done only this often in a turn. */
    private static final int MAX_CALLS = 50;

    /** The tracer of the game that is being played. */
    static Tracer current;

    /** Turn 0 is the time before the first clue. */
    int turn;

    private long count;
    private final Map<String, Variable> variables = new LinkedHashMap<>();
    /** By container, and then by key. The key "null" stands for all of the container. */
    private final Map<Object, Map<String, Write>> writesToParts = new IdentityHashMap<>();

    private final Map<String, List<Write>> log = new HashMap<>();
    private final Map<Integer, Integer> calls = new HashMap<>();

    /** `first` and `last` are the lines of the method that the variable belongs to. */
    public static void variable(int line, String name, Object value, int first, int last) {
        current.set(new Variable(name, value, first, last, current.note(line, name, value, false)));
    }

    public static void part(int line, String name, Object value, Object container, Object key) {
        Write write = current.note(line, name, value, false);
        current.writesToParts.computeIfAbsent(container, it -> new HashMap<>()).put(String.valueOf(key), write);
    }

    public static void returned(int line, String name, Object value) {
        current.note(line, name, value, false);
    }

    public static void entered(int first, int last, Object... namesAndValues) {
        if (current.calls.merge(first, 1, Integer::sum) > MAX_CALLS) return;
        List<Integer> stack = linesOf(new Throwable());
        if (stack.size() < 2) return;
        Map<String, Variable> ofCallers = current.visibleFrom(stack.subList(1, stack.size()));
        for (int index = 0; index < namesAndValues.length; index += 2) {
            String name = (String) namesAndValues[index];
            Object value = namesAndValues[index + 1];
            Write byCall = current.note(stack.get(1), name, value, true);
            // A call sets a parameter, unless it only passes on a variable of the same name, or an object.
            Variable passedOn = ofCallers.get(name);
            boolean isSame = passedOn != null
                    && (passedOn.value == value || value instanceof Number && value.equals(passedOn.value));
            Write write = isSame ? passedOn.write : value instanceof Number ? byCall : null;
            current.set(new Variable(name, value, first, last, write));
        }
    }

    /** Ends the turn. `where` has the bot's stack. */
    Map<String, Object> snapshot(String event, Throwable where) {
        List<Write> inOrder = new ArrayList<>();
        log.values().forEach(inOrder::addAll);
        inOrder.sort(Comparator.comparingLong(it -> it.count));
        List<Object> writes = new ArrayList<>();
        for (Write it : inOrder) {
            List<?> values = Values.numbersIn(it.value);
            writes.add(Map.of("line", it.line, "name", it.name, "values", values, "is_argument", it.isArgument));
        }

        List<Integer> stack = linesOf(where);
        List<Variable> visible = new ArrayList<>(visibleFrom(stack).values());
        // An object that has several names goes by the one that it has had longest.
        visible.sort(Comparator.comparingLong(it -> it.write == null ? Long.MAX_VALUE : it.write.count));
        Map<String, Object> numbers = new HashMap<>();
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        visible.forEach(it -> addNumbers(it.name, it.value, it.write, MAX_DEPTH, numbers, seen));

        log.clear();
        calls.clear();
        turn++;
        Map<String, Object> snapshot = new HashMap<>(Map.of("event", event, "variables", numbers, "writes", writes));
        if (!stack.isEmpty()) snapshot.put("line", stack.get(0));
        return snapshot;
    }

    private void addNumbers(String name, Object value, Write outer, int depth, Map<String, Object> numbers,
            Set<Object> seen) {
        if (numbers.size() >= MAX_VARIABLES || !(value instanceof Number || seen.add(value))) return;
        Map<String, Write> writes = writesToParts.getOrDefault(value, Map.of());
        Write write = latest(outer, writes.get("null"));
        Object summary = Values.summary(value);
        if (summary != null) {
            numbers.put(name, write == null
                    ? Map.of("value", summary) : Map.of("value", summary, "line", write.line, "turn", write.turn));
        }
        if (depth == 0) return;
        String path = Values.hasItems(value) ? "%s[%s]" : "%s.%s";
        Values.parts(value).forEach((key, part) -> {
            Write partsWrite = latest(write, writes.get(key));
            addNumbers(String.format(path, name, key), part, partsWrite, depth - 1, numbers, seen);
        });
    }

    /** A loop leaves only its last two writes, which for a method may be one for each axis. */
    private Write note(int line, String name, Object value, boolean isArgument) {
        Write write = new Write(++count, turn, line, name, value, isArgument);
        List<Write> writes = log.computeIfAbsent(line + name + isArgument, it -> new ArrayList<>());
        if (writes.size() == 2) writes.remove(0);
        writes.add(write);
        return write;
    }

    private void set(Variable variable) {
        variables.put(variable.first + variable.name, variable);
    }

    /** The static fields, and the variables of the methods that are running. The inner one of a name is taken. */
    private Map<String, Variable> visibleFrom(List<Integer> stack) {
        Map<String, Variable> visible = new LinkedHashMap<>();
        for (int line : stack) {
            variables.values().stream()
                    .filter(it -> it.first > 0 && it.first <= line && line <= it.last)
                    .forEach(it -> visible.putIfAbsent(it.name, it));
        }
        variables.values().stream().filter(it -> it.first == 0).forEach(it -> visible.putIfAbsent(it.name, it));
        return visible;
    }

    /** The bot's lines in the stack, innermost first. */
    private static List<Integer> linesOf(Throwable where) {
        List<Integer> lines = new ArrayList<>();
        for (StackTraceElement frame : where.getStackTrace()) {
            if (Source.FILE.equals(frame.getFileName()) && frame.getLineNumber() > 0) lines.add(frame.getLineNumber());
        }
        return lines;
    }

    private static Write latest(Write one, Write other) {
        return one == null || other != null && other.count > one.count ? other : one;
    }

    private static final class Write {
        /** It orders the writes. */
        final long count;

        final int turn;
        final int line;
        final String name;
        final Object value;
        final boolean isArgument;

        Write(long count, int turn, int line, String name, Object value, boolean isArgument) {
            this.count = count;
            this.turn = turn;
            this.line = line;
            this.name = name;
            this.value = value;
            this.isArgument = isArgument;
        }
    }

    private static final class Variable {
        final String name;
        final Object value;
        final int first;
        final int last;
        /** Null if no line is known to have set it. */
        final Write write;

        Variable(String name, Object value, int first, int last, Write write) {
            this.name = name;
            this.value = value;
            this.first = first;
            this.last = last;
            this.write = write;
        }
    }
}
