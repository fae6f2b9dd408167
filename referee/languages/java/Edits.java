package referee;

import com.sun.source.tree.*;
import com.sun.source.util.TreePathScanner;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.VariableElement;

/**
 * Lists the small edits that may repair a bot. Each undoes an ordinary slip, such as `<` for `<=`.
 *
 * <p>It judges nothing: the referee plays the edited bots. languages/README.md describes the list.
 */
final class Edits extends TreePathScanner<Void, Void> {
    /** Any word of a group may have been written for another. */
    private static final String[] GROUPS = {
        "+ -", "+= -=", "< <= >= > != ==", "&& ||", "min max", "floor ceil",
        "U D L R UL UR DL DR", "WARMER COLDER SAME UNKNOWN"
    };
    // There would be no time to try more.
    private static final int MAX_PLACES = 2000;
    private static final int MAX_REPLACEMENTS = 20;

    final List<Map<String, Object>> places = new ArrayList<>();

    private final Source source;
    private final List<Element> inScope = new ArrayList<>();

    Edits(Source source) {
        this.source = source;
        scan(source.tree, null);
    }

    @Override
    public Void scan(Tree node, Void unused) {
        if (node == null || source.end(node) < 0) return null;
        // That prints a note on stderr.
        if (node instanceof MethodInvocationTree && source.textOf(node).startsWith("System.err.")) return null;
        int outerVariables = inScope.size();
        super.scan(node, unused);
        if (!(node instanceof VariableTree)) inScope.subList(outerVariables, inScope.size()).clear();
        return null;
    }

    @Override
    public Void visitClass(ClassTree type, Void unused) {
        inScope.addAll(source.trees.getElement(getCurrentPath()).getEnclosedElements());
        return super.visitClass(type, unused);
    }

    @Override
    public Void visitVariable(VariableTree variable, Void unused) {
        scan(variable.getInitializer(), unused);
        addForgottenOne(variable.getInitializer());
        inScope.add(source.trees.getElement(getCurrentPath()));
        return null;
    }

    @Override
    public Void visitAssignment(AssignmentTree assignment, Void unused) {
        super.visitAssignment(assignment, unused);
        return addForgottenOne(assignment.getExpression());
    }

    @Override
    public Void visitReturn(ReturnTree statement, Void unused) {
        super.visitReturn(statement, unused);
        return addForgottenOne(statement.getExpression());
    }

    @Override
    public Void visitIdentifier(IdentifierTree name, Void unused) {
        return addName(name, name.getName().toString());
    }

    @Override
    public Void visitMemberSelect(MemberSelectTree member, Void unused) {
        super.visitMemberSelect(member, unused);
        return addName(member, member.getIdentifier().toString());
    }

    @Override
    public Void visitLiteral(LiteralTree literal, Void unused) {
        String text = source.textOf(literal);
        String value = String.valueOf(literal.getValue());
        List<String> replacements = new ArrayList<>();
        if (text.matches("-?\\d+(\\.\\d+)?")) {
            for (int step : new int[] {-1, 1}) {
                replacements.add(new BigDecimal(text).add(BigDecimal.valueOf(step)).toString());
            }
        } else if (value.matches("[A-Z]+")) {
            others(value).forEach(clue -> replacements.add(text.replace(value, clue)));
            replacements.removeIf(it -> literal.getValue() instanceof Character && it.length() != text.length());
        }
        return add(source.start(literal), text, replacements);
    }

    @Override
    public Void visitUnary(UnaryTree unary, Void unused) {
        String text = source.textOf(unary);
        if (unary.getKind() == Tree.Kind.UNARY_MINUS || unary.getKind() == Tree.Kind.LOGICAL_COMPLEMENT) {
            add(source.start(unary), text, List.of(text.substring(1)));
        }
        return super.visitUnary(unary, unused);
    }

    @Override
    public Void visitBinary(BinaryTree binary, Void unused) {
        addOperator(binary.getLeftOperand(), binary.getRightOperand());
        // Another shift could take all of the memory.
        return binary.getKind() == Tree.Kind.LEFT_SHIFT
                ? scan(binary.getLeftOperand(), unused) : super.visitBinary(binary, unused);
    }

    @Override
    public Void visitCompoundAssignment(CompoundAssignmentTree assignment, Void unused) {
        addOperator(assignment.getVariable(), assignment.getExpression());
        return super.visitCompoundAssignment(assignment, unused);
    }

    /** The tree has no position for an operator, so it is looked for between its operands. */
    private void addOperator(Tree left, Tree right) {
        String operator = source.text.substring(source.end(left), source.start(right)).strip();
        add(source.text.indexOf(operator, source.end(left)), operator, others(operator));
    }

    /** A variable may have been written for another of its type. */
    private Void addName(Tree node, String name) {
        Element element = source.trees.getElement(getCurrentPath());
        int offset = source.end(node) - name.length();
        if (!(element instanceof VariableElement)) return add(offset, name, others(name));
        boolean isMember = node instanceof MemberSelectTree || !inScope.contains(element);
        List<? extends Element> candidates = isMember ? element.getEnclosingElement().getEnclosedElements() : inScope;
        List<String> names = candidates.stream()
                .filter(it -> it instanceof VariableElement
                        && it.asType().toString().equals(element.asType().toString()))
                .map(Element::toString)
                .distinct()
                .collect(Collectors.toList());
        // `System.out` must not become `System.err`.
        return name.equals("out") ? null : add(offset, name, others(name, names));
    }

    /** Such as `left = x`, which should be `left = x + 1`. */
    private Void addForgottenOne(Tree value) {
        if (value == null || source.end(value) < 0) return null;
        String text = source.textOf(value);
        boolean isSum = value.getKind().name().matches("IDENTIFIER|MEMBER_SELECT|ARRAY_ACCESS|PLUS|MINUS|DIVIDE");
        return isSum && !text.matches(".*[-+] *\\d+")
                ? add(source.start(value), text, List.of(text + " + 1", text + " - 1")) : null;
    }

    private static List<String> others(String word) {
        for (String group : GROUPS) {
            if (List.of(group.split(" ")).contains(word)) return others(word, List.of(group.split(" ")));
        }
        return List.of();
    }

    /** The rest of the word's group. Its neighbours come first, as they are the likeliest. */
    private static List<String> others(String word, List<String> group) {
        return group.stream()
                .filter(other -> !other.equals(word))
                .sorted(Comparator.comparingInt(other -> Math.abs(group.indexOf(other) - group.indexOf(word))))
                .limit(MAX_REPLACEMENTS)
                .collect(Collectors.toList());
    }

    private Void add(int offset, String old, List<String> replacements) {
        if (replacements.isEmpty() || places.size() == MAX_PLACES) return null;
        String before = source.text.substring(source.text.lastIndexOf('\n', offset - 1) + 1, offset);
        int column = before.getBytes(StandardCharsets.UTF_8).length;
        places.add(Map.of("line", source.lineAt(offset), "column", column, "old", old, "new", replacements));
        return null;
    }
}
