package referee;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import com.sun.tools.javac.api.JavacTaskPool;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** A bot's source, as javac sees it. The compiler runs in this process, and writes no file. */
final class Source {
    /** Its name in a stack trace. */
    static final String FILE = "Player.java";

    /** Without the second, each new copy of the bot would take long over its first `+` of strings. */
    private static final List<String> OPTIONS = List.of("-proc:none", "-XDstringConcat=inline");

    private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
    private static final InMemory FILES = new InMemory();
    /** It keeps what javac has read of the library, as jshell does. That makes each edit several times quicker. */
    private static final JavacTaskPool POOL = new JavacTaskPool(1);

    final String text;
    final CompilationUnitTree tree;
    final Trees trees;

    /** Parses the text, and finds what each name in it stands for. */
    Source(String text) throws IOException {
        JavacTask task = (JavacTask) JAVAC.getTask(Writer.nullWriter(), FILES, null, OPTIONS, null, asFiles(text));
        this.text = text;
        tree = task.parse().iterator().next();
        trees = Trees.instance(task);
        task.analyze();
    }

    /** Null if the text does not compile. */
    static BotClasses compile(String text) {
        FILES.classes.clear();
        boolean compiles =
                POOL.getTask(Writer.nullWriter(), FILES, error -> {}, OPTIONS, null, asFiles(text), JavacTask::call);
        return compiles ? new BotClasses(FILES.classes) : null;
    }

    private static List<JavaFileObject> asFiles(String text) {
        return List.of(new SimpleJavaFileObject(URI.create("memory:///" + FILE), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return text;
            }
        });
    }

    int start(Tree node) {
        return (int) trees.getSourcePositions().getStartPosition(tree, node);
    }

    /** It is negative for a node that the compiler has added, such as a default constructor. */
    int end(Tree node) {
        return (int) trees.getSourcePositions().getEndPosition(tree, node);
    }

    int lineAt(int offset) {
        return (int) tree.getLineMap().getLineNumber(offset);
    }

    /** Reads the library from the disk, and keeps the classes that javac writes. */
    private static final class InMemory extends ForwardingJavaFileManager<JavaFileManager> {
        final Map<String, byte[]> classes = new TreeMap<>();

        InMemory() {
            super(JAVAC.getStandardFileManager(null, null, null));
        }

        @Override
        public JavaFileObject getJavaFileForOutput(Location to, String name, JavaFileObject.Kind kind,
                FileObject from) {
            return new SimpleJavaFileObject(URI.create("memory:///output"), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return new ByteArrayOutputStream() {
                        @Override
                        public void close() {
                            classes.put(name, toByteArray());
                        }
                    };
                }
            };
        }
    }
}
