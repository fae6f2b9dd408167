package referee;

import java.util.Collection;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** As much JSON as the referee's messages need. Java's library has none. */
final class Json {
    private static final Pattern ESCAPE = Pattern.compile("\\\\(u....|.)");
    private static final Map<String, String> CONTROLS = Map.of("n", "\n", "r", "\r", "t", "\t", "f", "\f", "b", "\b");

    private Json() {}

    static String of(Object value) {
        if (value instanceof Map) {
            StringJoiner object = new StringJoiner(",", "{", "}");
            ((Map<?, ?>) value).forEach((key, part) -> object.add(of(key) + ":" + of(part)));
            return object.toString();
        }
        if (value instanceof Collection) {
            StringJoiner list = new StringJoiner(",", "[", "]");
            ((Collection<?>) value).forEach(item -> list.add(of(item)));
            return list.toString();
        }
        if (!(value instanceof String)) return String.valueOf(value);
        StringBuilder text = new StringBuilder("\"");
        for (char next : ((String) value).toCharArray()) {
            boolean isPlain = next >= ' ' && next <= '~' && next != '"' && next != '\\';
            text.append(isPlain ? next : String.format("\\u%04x", (int) next));
        }
        return text.append('"').toString();
    }

    /** The value of a key in an object that holds no other, as text. */
    static String field(String object, String key) {
        String stringOrWord = "(?:\"([^\"\\\\]*+(?:\\\\.[^\"\\\\]*+)*+)\"|(\\w+))";
        Matcher value = Pattern.compile("[{,]\"" + key + "\":" + stringOrWord).matcher(object);
        if (!value.find()) throw new IllegalArgumentException("no " + key + " in " + object);
        if (value.group(1) == null) return value.group(2);
        return ESCAPE.matcher(value.group(1))
                .replaceAll(escape -> Matcher.quoteReplacement(unescaped(escape.group(1))));
    }

    private static String unescaped(String escape) {
        if (escape.length() == 1) return CONTROLS.getOrDefault(escape, escape);
        return Character.toString(Integer.parseInt(escape.substring(1), 16));
    }
}
