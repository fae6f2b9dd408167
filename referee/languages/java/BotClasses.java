package referee;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;

/** The bot's own classes. The libraries of Java, Kotlin and Scala are shared by all games. */
final class BotClasses {
    /**
     * What a bot may take from its libraries, if it is to leave nothing behind: no file, no thread, no change to the JVM.
     * A use is a field, or a method with its types, as in `java/io/PrintStream.println(I)V`.
     */
    private static final Pattern ALLOWED = Pattern.compile(String.join(
            "|",
            "\\[.*|java/\\w+/\\w*(Exception|Error)\\..*",
            "java/lang/(Object|String\\w*|CharSequence|(Strict)?Math|Enum|Record|Iterable|Comparable|Runnable)\\..*",
            "java/lang/(Number|Integer|Long|Short|Byte|Double|Float|Boolean|Character|Void|Throwable)\\..*",
            "java/lang/(AutoCloseable|invoke/LambdaMetafactory|invoke/StringConcatFactory|runtime/\\w+)\\..*",
            "java/lang/Thread\\.sleep\\(.*|java/lang/Class\\.(desiredAssertionStatus|getName|getSimpleName)\\(.*",
            "java/lang/System\\.(in|out|err|set(In|Out|Err)|exit|arraycopy|nanoTime|currentTimeMillis|gc)\\b.*",
            "java/lang/System\\.(lineSeparator|getenv|getProperty|identityHashCode)\\(.*",
            "java/io/((Buffered|Data|ByteArray)?(In|Out)putStream\\w*|(Buffered|String)?(Reader|Writer))\\..*",
            // The other constructors take the name of a file.
            "java/io/Print(Stream|Writer)\\.(<init>\\(Ljava/io/(OutputStream|Writer);|\\w+\\().*",
            "java/io/StreamTokenizer\\..*|java/util/Locale\\.([A-Z]|getDefault).*",
            "java/util/(\\w*(List|Map|Set|Queue|Deque|Iterator|Statistics)|Map\\$Entry|AbstractMap\\$\\w+)\\..*",
            "java/util/(Arrays|Collections?|Comparator|Objects|Optional\\w*|(Splittable)?Random|Scanner)\\..*",
            "java/util/(Stack|Vector|Hashtable|String(Joiner|Tokenizer)|Date|UUID)\\..*",
            "java/util/(function|stream|regex|random|concurrent/atomic)/.*",
            "java/util/concurrent/(ThreadLocalRandom|TimeUnit|Concurrent).*",
            "java/(math|text|time|nio/charset|awt/geom)/.*",
            "java/awt/(Point|Rectangle|Polygon|Dimension)\\..*",
            // These two languages get warm starts, and no edited copies.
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

    /** The first use that is not allowed, such as `java.io.File`, or null if there is none. */
    String firstUseThatIsNotAllowed() throws IOException {
        for (byte[] classFile : classes.values()) {
            for (String use : uses(classFile)) {
                String owner = use.substring(0, use.indexOf('.')).replace('/', '.');
                if (classes.containsKey(owner) || ALLOWED.matcher(use).matches()) continue;
                return use.replace('/', '.').replaceFirst("(\\.<init>)?\\(.*", "");
            }
        }
        return null;
    }

    /** Reads the constant pool. Section 4.4 of the JVM's specification gives the number and the size of each kind. */
    private static List<String> uses(byte[] classFile) throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(classFile));
        in.skipBytes(8);
        int count = in.readUnsignedShort();
        String[] text = new String[count];
        // An entry that is not text points to one or two others.
        int[] first = new int[count];
        int[] second = new int[count];
        List<Integer> members = new ArrayList<>();
        for (int entry = 1; entry < count; entry++) {
            int kind = in.readUnsignedByte();
            if (kind == 1) {
                text[entry] = in.readUTF();
            } else if (kind == 5 || kind == 6) {
                // A long or a double counts as two entries.
                in.skipBytes(8);
                entry++;
            } else if (kind == 15) {
                in.skipBytes(3);
            } else {
                first[entry] = in.readUnsignedShort();
                if (!List.of(7, 8, 16, 19, 20).contains(kind)) second[entry] = in.readUnsignedShort();
                if (List.of(9, 10, 11).contains(kind)) members.add(entry);
            }
        }
        List<String> uses = new ArrayList<>();
        for (int member : members) {
            int owner = first[member];
            int nameAndType = second[member];
            String type = text[second[nameAndType]];
            uses.add(text[first[owner]] + "." + text[first[nameAndType]] + (type.startsWith("(") ? type : ""));
        }
        return uses;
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
