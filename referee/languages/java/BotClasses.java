package referee;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The bot's own classes. The libraries of Java, Kotlin and Scala are shared by all games. */
final class BotClasses {
    /** Finds the library classes that a class file names, and the methods that change the whole JVM. */
    private static final Pattern USE = Pattern.compile(
            "(javax?|jdk|sun|kotlin|scala)/[\\w/$]+|setDefault|setPropert(y|ies)|getProperties|clearProperty");

    /** The classes that only compute, or use the streams that they are given. */
    private static final Pattern HARMLESS = Pattern.compile(String.join(
            "|",
            "java/lang/(?!Thread|Runtime$|Process|ClassLoader|IO$)[\\w$]+",
            "java/lang/(invoke|runtime|annotation)/.*",
            "java/io/(?!File|RandomAccessFile|Console)[\\w$]+",
            "java/util/(?!Timer)[\\w$]+",
            "java/util/(function|stream|regex|random|concurrent/atomic)/.*",
            "java/util/concurrent/(ThreadLocalRandom|TimeUnit|Concurrent).*",
            "java/(math|text|time|nio/charset|awt/geom)/.*",
            "java/awt/(Point|Rectangle|Polygon|Dimension)",
            "kotlin/(?!concurrent).*",
            "scala/(?!concurrent|collection/parallel|sys/(?!package)).*"));

    private final Map<String, byte[]> classes = new TreeMap<>();
    private String mainClass = "Player";
    /** The main class, once it is known that setting the static fields back makes it as good as new. */
    private Class<?> reusable;

    private final Map<Field, Object> firstValues = new HashMap<>();

    BotClasses(Map<String, byte[]> byName) {
        classes.putAll(byName);
    }

    /** From a folder, or from a jar that also holds Kotlin's library. */
    BotClasses(File place) throws IOException {
        if (place.isDirectory()) {
            addFolder(place, "");
            return;
        }
        try (JarFile jar = new JarFile(place)) {
            mainClass = jar.getManifest().getMainAttributes().getValue("Main-Class");
            for (JarEntry entry : Collections.list(jar.entries())) {
                String path = entry.getName();
                if (!path.startsWith("kotlin/")) add(path, jar.getInputStream(entry).readAllBytes());
            }
        }
    }

    private void addFolder(File folder, String prefix) throws IOException {
        for (File file : folder.listFiles()) {
            if (file.isDirectory()) addFolder(file, prefix + file.getName() + "/");
            else add(prefix + file.getName(), Files.readAllBytes(file.toPath()));
        }
    }

    private void add(String path, byte[] bytes) {
        if (path.endsWith(".class") && !path.startsWith("META-INF/")) {
            classes.put(path.substring(0, path.lastIndexOf('.')).replace('/', '.'), bytes);
        }
    }

    /** Null if there is none. */
    String firstUseThatMayOutlastAGame() {
        for (byte[] bytes : classes.values()) {
            Matcher use = USE.matcher(new String(bytes, StandardCharsets.ISO_8859_1));
            while (use.find()) {
                if (!HARMLESS.matcher(use.group()).matches()) return use.group().replace('/', '.');
            }
        }
        return null;
    }

    /**
     * The main class, as if no game had run. Loading it takes longer than a game, so that is done only once,
     * unless a static field is set by code that runs when its class is first used.
     */
    Class<?> loadOrReset() throws ReflectiveOperationException {
        if (reusable != null) {
            for (Map.Entry<Field, Object> first : firstValues.entrySet()) first.getKey().set(null, first.getValue());
            return reusable;
        }
        Class<?> main = loadAfresh();
        for (byte[] bytes : classes.values()) {
            if (new String(bytes, StandardCharsets.ISO_8859_1).contains("<clinit>")) return main;
        }
        for (String name : classes.keySet()) {
            for (Field field : main.getClassLoader().loadClass(name).getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers()) || Modifier.isFinal(field.getModifiers())) continue;
                field.setAccessible(true);
                firstValues.put(field, field.get(null));
            }
        }
        reusable = main;
        return main;
    }

    /** The main class, from a new class loader: no static field has a value yet. */
    Class<?> loadAfresh() throws ClassNotFoundException {
        ClassLoader loader = new ClassLoader() {
            @Override
            protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                byte[] bytes = classes.get(name);
                if (bytes == null) return super.loadClass(name, resolve);
                Class<?> loaded = findLoadedClass(name);
                return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
            }
        };
        return loader.loadClass(mainClass);
    }
}
