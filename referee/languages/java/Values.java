package referee;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the numbers in a bot's values, for the {@link Tracer}. */
final class Values {
    private static final int MAX_DEPTH = 3;
    private static final int MAX_VARIABLES = 200;
    private static final int MAX_ENTRIES = 16;
    /** A list up to this long is taken for a few separate variables, and not only for a list of candidates. */
    private static final int MAX_ITEMS = 4;

    private static final int MAX_COLLECTION = 100_000;

    private Values() {}

    /** The numbers in these variables, by name. An object that has several names goes by the first. */
    static Map<String, Object> numbersByName(Map<String, Object> variables) {
        Map<String, Object> numbers = new LinkedHashMap<>();
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        variables.forEach((name, value) -> add(name, value, MAX_DEPTH, numbers, seen));
        return numbers;
    }

    private static void add(String name, Object value, int depth, Map<String, Object> numbers, Set<Object> seen) {
        if (depth < 0 || numbers.size() >= MAX_VARIABLES || !(value instanceof Number || seen.add(value))) return;
        Object summary = summary(value);
        if (summary != null) numbers.put(name, Map.of("value", summary));
        String path = hasItems(value) ? "%s[%s]" : "%s.%s";
        parts(value).forEach((key, part) -> add(String.format(path, name, key), part, depth - 1, numbers, seen));
    }

    /** A number, the extent of a collection of numbers, both extents of a collection of pairs, or else null. */
    private static Object summary(Object value) {
        if (isNumber(value)) return value;
        List<Object> items = items(value);
        List<Object> firsts = new ArrayList<>();
        List<Object> seconds = new ArrayList<>();
        for (Object item : items) {
            Object[] pair = parts(item).values().toArray();
            if (pair.length != 2) return extent(items);
            firsts.add(pair[0]);
            seconds.add(pair[1]);
        }
        return extent(firsts) == null || extent(seconds) == null ? null : List.of(extent(firsts), extent(seconds));
    }

    /** The value itself, or the numbers that it directly holds, or the extent of a long list of them. */
    static List<?> numbersIn(Object value) {
        if (isNumber(value)) return List.of(value);
        List<Object> numbers = new ArrayList<>(parts(value).values());
        numbers.removeIf(part -> !isNumber(part));
        List<Double> extent = numbers.isEmpty() ? extent(items(value)) : null;
        return extent == null ? numbers : extent;
    }

    private static boolean hasItems(Object value) {
        return value instanceof Collection || value instanceof Map || value != null && value.getClass().isArray();
    }

    /** The items, entries or fields of a small thing, by key. */
    private static Map<String, Object> parts(Object value) {
        Map<String, Object> parts = new LinkedHashMap<>();
        if (value instanceof Map) {
            Map<?, ?> map = (Map<?, ?>) value;
            if (map.size() <= MAX_ENTRIES) map.forEach((key, part) -> parts.put(String.valueOf(key), part));
        } else if (hasItems(value)) {
            if (size(value) <= MAX_ITEMS) items(value).forEach(item -> parts.put(String.valueOf(parts.size()), item));
        } else if (value != null && !(value instanceof Number)) {
            for (Class<?> type = value.getClass(); type != null; type = type.getSuperclass()) {
                addFields(value, type, parts);
            }
        }
        return parts;
    }

    /** Of a library's class, such as `java.awt.Point`, only the public ones. */
    private static void addFields(Object object, Class<?> type, Map<String, Object> parts) {
        for (Field field : type.getDeclaredFields()) {
            boolean isOpen = !type.getModule().isNamed() || Modifier.isPublic(field.getModifiers());
            if (!isOpen || Modifier.isStatic(field.getModifiers()) || field.isSynthetic()
                    || !field.trySetAccessible()) {
                continue;
            }
            try {
                parts.putIfAbsent(field.getName(), field.get(object));
            } catch (IllegalAccessException impossible) {
                throw new AssertionError(impossible);
            }
        }
    }

    private static boolean isNumber(Object value) {
        return value instanceof Number && Math.abs(((Number) value).doubleValue()) < 1e9;
    }

    private static int size(Object value) {
        if (value instanceof Collection) return ((Collection<?>) value).size();
        return value != null && value.getClass().isArray() ? Array.getLength(value) : 0;
    }

    /** Empty unless the value is a collection or an array, and not a huge one. */
    private static List<Object> items(Object value) {
        if (size(value) > MAX_COLLECTION) return List.of();
        if (value instanceof Collection) return new ArrayList<>((Collection<?>) value);
        List<Object> items = new ArrayList<>();
        while (items.size() < size(value)) items.add(Array.get(value, items.size()));
        return items;
    }

    /** The least and the greatest, or null unless the items are numbers. */
    private static List<Double> extent(List<Object> items) {
        if (items.isEmpty() || !items.stream().allMatch(Values::isNumber)) return null;
        List<Double> numbers = new ArrayList<>();
        items.forEach(item -> numbers.add(((Number) item).doubleValue()));
        return List.of(Collections.min(numbers), Collections.max(numbers));
    }
}
