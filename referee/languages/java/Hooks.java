package referee;

import com.sun.source.tree.*;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;

/** Makes a copy of a bot that tells the {@link Tracer} of each assignment, test, call and result. No line moves. */
final class Hooks extends TreePathScanner<Void, Void> {
    private static final Set<String> CHANGING_METHODS =
            Set.of("add", "addAll", "remove", "removeAll", "removeIf", "retainAll", "clear", "set", "put");

    private final Source source;
    private final TreeMap<Integer, String> insertions = new TreeMap<>();

    Hooks(Source source) {
        this.source = source;
        scan(source.tree, null);
    }

    String codeWithHooks() {
        StringBuilder code = new StringBuilder(source.text);
        insertions.descendingMap().forEach(code::insert);
        return code.toString();
    }

    @Override
    public Void visitMethod(MethodTree method, Void unused) {
        if (method.getBody() == null || source.end(method.getBody()) < 0) return null;
        StringBuilder parameters = new StringBuilder();
        method.getParameters().forEach(it -> parameters.append(", \"" + it.getName() + "\", " + it.getName()));
        if (!method.getModifiers().getFlags().contains(Modifier.STATIC)) parameters.append(", \"this\", this");
        int offset = source.start(method.getBody()) + 1;
        // Nothing may come before a constructor's call of `this` or `super`.
        for (StatementTree statement : method.getBody().getStatements()) {
            if (statement.toString().matches("(?s)(this|super)\\(.*")) offset = Math.max(offset, source.end(statement));
        }
        insert(offset, "referee.Tracer.entered(\"" + method.getName() + "\"" + parameters + ");");
        return super.visitMethod(method, unused);
    }

    @Override
    public Void visitReturn(ReturnTree statement, Void unused) {
        MethodTree method = enclosingMethod(true);
        if (method != null && statement.getExpression() != null) {
            String call = written(statement, method.getName(), "$return");
            // `return a;` becomes `{ int $return = a; HOOK; return $return; }`.
            insert(source.start(statement), "{ " + method.getReturnType() + " $");
            insert(source.start(statement) + "return".length(), " = ");
            insert(source.end(statement), call + " return $return; }");
        }
        return super.visitReturn(statement, unused);
    }

    @Override
    public Void visitIf(IfTree statement, Void unused) {
        return visitTest(statement, () -> super.visitIf(statement, unused));
    }

    @Override
    public Void visitSwitch(SwitchTree statement, Void unused) {
        return visitTest(statement, () -> super.visitSwitch(statement, unused));
    }

    /** Braces would hide a variable that the test declares, so they are added only where needed. */
    private Void visitTest(StatementTree statement, Runnable visitInside) {
        boolean needsBraces = !(getCurrentPath().getParentPath().getLeaf() instanceof BlockTree);
        insert(source.start(statement), (needsBraces ? "{" : "") + written(statement, "?", "null"));
        visitInside.run();
        insert(source.end(statement), needsBraces ? "}" : "");
        return null;
    }

    @Override
    public Void visitVariable(VariableTree variable, Void unused) {
        Tree parent = getCurrentPath().getParentPath().getLeaf();
        String name = variable.getName().toString();
        Element element = source.trees.getElement(getCurrentPath());
        // A static field starts as 0 unless it is given a value.
        boolean hasValue = variable.getInitializer() != null || element.getModifiers().contains(Modifier.STATIC)
                && !element.getModifiers().contains(Modifier.FINAL);
        if (!hasValue || source.end(variable) < 0) return null;
        if (parent instanceof BlockTree) {
            insert(endOfDeclaration(variable, ((BlockTree) parent).getStatements()), hook(variable, element, name));
        } else if (parent instanceof ClassTree && element.getKind() == ElementKind.FIELD
                && parent.getKind() != Tree.Kind.INTERFACE) {
            String block = element.getModifiers().contains(Modifier.STATIC) ? " static {" : " {";
            insert(endOfDeclaration(variable, ((ClassTree) parent).getMembers()),
                    block + hook(variable, element, name) + "}");
        }
        return super.visitVariable(variable, unused);
    }

    @Override
    public Void visitExpressionStatement(ExpressionStatementTree statement, Void unused) {
        Tree parent = getCurrentPath().getParentPath().getLeaf();
        boolean isInLoopHead = parent instanceof ForLoopTree && ((ForLoopTree) parent).getStatement() != statement;
        String hooks = isInLoopHead ? "" : hooksFor(statement.getExpression());
        if (!hooks.isEmpty()) insert(source.start(statement), "{");
        super.visitExpressionStatement(statement, unused);
        if (!hooks.isEmpty()) insert(source.end(statement), hooks + "}");
        return null;
    }

    private String hooksFor(ExpressionTree node) {
        if (node instanceof AssignmentTree) {
            ExpressionTree value = ((AssignmentTree) node).getExpression();
            return hook(((AssignmentTree) node).getVariable())
                    + (value instanceof AssignmentTree ? hooksFor(value) : "");
        }
        if (node instanceof CompoundAssignmentTree) return hook(((CompoundAssignmentTree) node).getVariable());
        if (node instanceof UnaryTree) return hook(((UnaryTree) node).getExpression());
        if (!(node instanceof MethodInvocationTree)) return "";
        MethodInvocationTree call = (MethodInvocationTree) node;
        if (!(call.getMethodSelect() instanceof MemberSelectTree)) return "";
        Element method = elementOf(call.getMethodSelect());
        ExpressionTree collection = ((MemberSelectTree) call.getMethodSelect()).getExpression();
        String name = method.getSimpleName().toString();
        boolean isChange = CHANGING_METHODS.contains(name)
                && method.getEnclosingElement().toString().startsWith("java.util.");
        return isChange && hasNoEffect(collection) ? written(collection, lastName(collection), collection) : "";
    }

    private String hook(ExpressionTree target) {
        return hasNoEffect(target) ? hook(target, elementOf(target), target) : "";
    }

    /** A local variable or a static field is kept. Any other place is reached through one of those. */
    private String hook(Tree target, Element element, Object value) {
        String hook = written(target, lastName(target), value);
        boolean isField = element != null && element.getKind() == ElementKind.FIELD;
        if (target instanceof ArrayAccessTree || isField && !element.getModifiers().contains(Modifier.STATIC)) return hook;
        MethodTree method = enclosingMethod(false);
        Object owner = isField || method == null ? "" : method.getName();
        return hook + "referee.Tracer.keep(\"" + owner + "\", \"" + lastName(target) + "\", " + value + ");";
    }

    private String written(Tree node, Object name, Object value) {
        return "referee.Tracer.written(" + lineOf(node) + ", \"" + name + "\", " + value + ");";
    }

    /** The word by which other lines mention this place: `low` for `this.low[axis]`. */
    private static String lastName(Tree node) {
        if (node instanceof ArrayAccessTree) return lastName(((ArrayAccessTree) node).getExpression());
        if (node instanceof MemberSelectTree) return ((MemberSelectTree) node).getIdentifier().toString();
        if (node instanceof VariableTree) return ((VariableTree) node).getName().toString();
        return node instanceof IdentifierTree ? node.toString() : "";
    }

    /** Whether an expression can be evaluated a second time. */
    private static boolean hasNoEffect(Tree expression) {
        List<Tree> parts = new ArrayList<>();
        new TreeScanner<Void, Void>() {
            @Override
            public Void scan(Tree part, Void unused) {
                if (part != null) parts.add(part);
                return super.scan(part, unused);
            }
        }.scan(expression, null);
        return parts.stream()
                .noneMatch(part -> part.getKind().name().matches(".*(INVOCATION|ASSIGNMENT|CREMENT|SWITCH|NEW_).*"));
    }

    /** In `int a = 1, b = 2;`, that is the semicolon for both. */
    private int endOfDeclaration(VariableTree variable, List<? extends Tree> siblings) {
        return siblings.stream().filter(it -> source.start(it) == source.start(variable)).mapToInt(source::end).max()
                .orElseThrow();
    }

    /** Null if there is none, or if `isDirect` and a lambda comes first. */
    private MethodTree enclosingMethod(boolean isDirect) {
        for (Tree node : getCurrentPath()) {
            if (node instanceof MethodTree) return (MethodTree) node;
            if (node instanceof LambdaExpressionTree && isDirect) break;
        }
        return null;
    }

    private Element elementOf(Tree node) {
        return source.trees.getElement(new TreePath(getCurrentPath(), node));
    }

    /** A declaration may go on over several lines, and each variable counts on that of its value. */
    private int lineOf(Tree node) {
        Tree value = node instanceof VariableTree ? ((VariableTree) node).getInitializer() : null;
        return source.lineAt(source.start(value == null ? node : value));
    }

    private void insert(int offset, String text) {
        insertions.merge(offset, text, String::concat);
    }
}
