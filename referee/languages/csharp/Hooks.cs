using System.Text;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;
using Microsoft.CodeAnalysis.Text;

namespace Referee;

/// <summary>
/// Makes a copy of a bot that tells the <see cref="Tracer"/> of each assignment, test, call and result.
/// No line moves.
/// </summary>
sealed class Hooks(SemanticModel model) : CSharpSyntaxWalker
{
    const string Tracer = "global::Referee.Tracer";
    static readonly string[] ChangingMethods =
        ["Add", "AddRange", "Remove", "RemoveAt", "RemoveAll", "RemoveRange", "RemoveWhere", "Clear"];

    readonly List<TextChange> changes = [];

    public string CodeWithHooks()
    {
        Visit(model.SyntaxTree.GetRoot());
        StringBuilder code = new(model.SyntaxTree.ToString());
        foreach (TextChange change in changes.OrderBy(it => it.Span.Start).Reverse())
        {
            code.Remove(change.Span.Start, change.Span.Length).Insert(change.Span.Start, change.NewText);
        }
        return code.ToString();
    }

    public override void VisitBlock(BlockSyntax block)
    {
        if (MethodOf(block.Parent) is IMethodSymbol method) Insert(block.OpenBraceToken.Span.End, Entered(method));
        base.VisitBlock(block);
    }

    public override void VisitReturnStatement(ReturnStatementSyntax statement)
    {
        SyntaxNode? function = statement.Ancestors()
            .FirstOrDefault(it => it is AnonymousFunctionExpressionSyntax || MethodOf(it) is not null);
        VisitResult(statement.Expression, MethodOf(function));
    }

    /// <summary>`=> a;` becomes `{ return a; }`, with the hooks of such a block.</summary>
    public override void VisitArrowExpressionClause(ArrowExpressionClauseSyntax arrow)
    {
        if (MethodOf(arrow.Parent) is not { IsAsync: false } method || arrow.Expression is ThrowExpressionSyntax)
        {
            return;
        }
        changes.Add(new(arrow.ArrowToken.Span, "{" + Entered(method) + (method.ReturnsVoid ? "" : "return ")));
        VisitResult(arrow.Expression, method);
        Insert(arrow.Parent!.Span.End, (method.ReturnsVoid ? HooksFor(arrow.Expression) : "") + "}");
    }

    public override void VisitExpressionStatement(ExpressionStatementSyntax statement) =>
        Surround(statement, "", () => base.VisitExpressionStatement(statement), HooksFor(statement.Expression));

    public override void VisitIfStatement(IfStatementSyntax statement) =>
        Surround(statement, TestHook(statement), () => base.VisitIfStatement(statement), "");

    public override void VisitSwitchStatement(SwitchStatementSyntax statement) =>
        Surround(statement, TestHook(statement), () => base.VisitSwitchStatement(statement), "");

    public override void VisitLocalDeclarationStatement(LocalDeclarationStatementSyntax statement)
    {
        base.VisitLocalDeclarationStatement(statement);
        foreach (var variable in statement.Declaration.Variables.Where(it => it.Initializer is not null))
        {
            Insert(statement.Span.End, HooksFor(variable.Initializer!.Value) + DeclarationHook(variable));
        }
    }

    /// <summary>Another field follows each static one, and its value is the result of the hook.</summary>
    public override void VisitFieldDeclaration(FieldDeclarationSyntax field)
    {
        base.VisitFieldDeclaration(field);
        foreach (VariableDeclaratorSyntax variable in field.Declaration.Variables)
        {
            string hook = model.GetDeclaredSymbol(variable)!.IsStatic ? DeclarationHook(variable) : "";
            if (hook != "") Insert(field.Span.End, $" static object __traced{variable.Identifier.ValueText} = {hook}");
        }
    }

    void Surround(StatementSyntax statement, string before, Action visitInside, string after)
    {
        // Braces would hide a variable that the statement declares, so they are added only where needed.
        bool needsBraces = statement.Parent is not (BlockSyntax or GlobalStatementSyntax or SwitchSectionSyntax);
        Insert(statement.SpanStart, (needsBraces ? "{" : "") + before);
        visitInside();
        Insert(statement.Span.End, after + (needsBraces ? "}" : ""));
    }

    static string TestHook(StatementSyntax statement) => $"{Tracer}.Written({LineOf(statement)}, \"?\", false);";

    void VisitResult(ExpressionSyntax? result, IMethodSymbol? method)
    {
        if (result is null || method is not { ReturnsVoid: false, ReturnsByRef: false, IsAsync: false }
            || !CanBeBoxed(method.ReturnType))
        {
            Visit(result);
            return;
        }
        string type = method.ReturnType.ToDisplayString(SymbolDisplayFormat.FullyQualifiedFormat);
        Insert(result.SpanStart,
            $" {Tracer}.Written<{type}>({LineOf(result)}, \"{(method.AssociatedSymbol ?? method).Name}\", ");
        Visit(result);
        Insert(result.Span.End, ")");
    }

    string Entered(IMethodSymbol method)
    {
        var parameters = method.Parameters.Where(it => it.RefKind != RefKind.Out && CanBeBoxed(it.Type));
        string arguments = string.Concat(parameters.Select(it => $", (\"{it.Name}\", @{it.Name})"));
        bool hasThis = method is { IsStatic: false, MethodKind: not MethodKind.LocalFunction }
            && method.ContainingType.IsReferenceType;
        return $"{Tracer}.Entered({LinesOf(method)}{arguments}{(hasThis ? ", (\"this\", this)" : "")});";
    }

    string HooksFor(ExpressionSyntax expression) => expression switch
    {
        AssignmentExpressionSyntax assignment => HooksFor(assignment.Right) + Hook(assignment.Left),
        PostfixUnaryExpressionSyntax { OperatorToken.Text: "++" or "--" } step => Hook(step.Operand),
        PrefixUnaryExpressionSyntax { OperatorToken.Text: "++" or "--" } step => Hook(step.Operand),
        InvocationExpressionSyntax call => HooksForCall(call),
        _ => "",
    };

    /// <summary>A call may change what it gets by reference, and what it is called on.</summary>
    string HooksForCall(InvocationExpressionSyntax call)
    {
        string hooks = string.Concat(call.ArgumentList.Arguments.Select(it => it.RefKindKeyword.Text switch
        {
            "out" => Hook(it.Expression),
            "ref" => Keep(it.Expression),
            _ => "",
        }));
        if (call.Expression is not MemberAccessExpressionSyntax { Expression: var receiver } member) return hooks;
        bool changesCollection = ChangingMethods.Contains($"{member.Name}")
            && $"{model.GetSymbolInfo(member).Symbol?.ContainingType}".StartsWith("System.Collections");
        return hooks + (changesCollection ? Hook(receiver) : Keep(receiver));
    }

    string Hook(ExpressionSyntax target) => target switch
    {
        TupleExpressionSyntax tuple => string.Concat(tuple.Arguments.Select(it => Hook(it.Expression))),
        DeclarationExpressionSyntax =>
            string.Concat(target.DescendantNodes().OfType<SingleVariableDesignationSyntax>().Select(DeclarationHook)),
        _ when CanBeRead(target) => $"{Tracer}.Written({LineOf(target)}, \"{LastName(target)}\", {target});{Keep(target)}",
        _ => "",
    };

    /// <summary>Gives the tracer the variable that holds this place, since it can only have a copy of a struct.</summary>
    string Keep(ExpressionSyntax place) => (model.GetSymbolInfo(place).Symbol, place) switch
    {
        ({ } symbol and (ILocalSymbol or IParameterSymbol { IsThis: false } or IFieldSymbol { IsStatic: true }
            or IPropertySymbol { IsStatic: true }), _) when CanBeRead(place) && !symbol.DeclaringSyntaxReferences.IsEmpty =>
            $"{Tracer}.Keep({LinesOf(symbol.ContainingSymbol)}, \"{symbol.Name}\", {place});",
        (_, MemberAccessExpressionSyntax member) => Keep(member.Expression),
        _ => "",
    };

    string DeclarationHook(SyntaxNode declaration)
    {
        ISymbol symbol = model.GetDeclaredSymbol(declaration)!;
        string kept = $"{Tracer}.Keep({LinesOf(symbol.ContainingSymbol)}, \"{symbol.Name}\", @{symbol.Name})";
        ITypeSymbol type = symbol is IFieldSymbol field ? field.Type : ((ILocalSymbol)symbol).Type;
        return CanBeBoxed(type) ? $"{Tracer}.Written({LineOf(declaration)}, \"{symbol.Name}\", {kept});" : "";
    }

    /// <summary>The word by which other lines mention this place: `low` for `this.low[axis]`.</summary>
    static string LastName(ExpressionSyntax place) =>
        place is ElementAccessExpressionSyntax item ? LastName(item.Expression) : place.GetLastToken().ValueText;

    /// <summary>Whether an expression can be evaluated a second time, on one line, and given to the tracer.</summary>
    bool CanBeRead(ExpressionSyntax expression) =>
        !$"{expression}".Contains('\n') && !expression.DescendantNodesAndSelf().Any(MayHaveEffect)
        && model.GetTypeInfo(expression).Type is ITypeSymbol type && CanBeBoxed(type);

    static bool MayHaveEffect(SyntaxNode node) =>
        node is InvocationExpressionSyntax or AssignmentExpressionSyntax or BaseObjectCreationExpressionSyntax
        || node is BaseExpressionSyntax
        || node.ChildTokens().Any(token => token.Text is "++" or "--");

    static bool CanBeBoxed(ITypeSymbol type) => !type.IsRefLikeType && type.TypeKind != TypeKind.Pointer;

    IMethodSymbol? MethodOf(SyntaxNode? node) =>
        node is BaseMethodDeclarationSyntax or LocalFunctionStatementSyntax or AccessorDeclarationSyntax
            ? model.GetDeclaredSymbol(node) as IMethodSymbol : null;

    static string LinesOf(ISymbol owner) =>
        owner is IMethodSymbol && owner.DeclaringSyntaxReferences.FirstOrDefault()?.GetSyntax() is SyntaxNode node
        ? $"{LineOf(node)}, {node.LineAt(node.Span.End)}"
        : "0, 0";

    static int LineOf(SyntaxNode node) => node.LineAt(node.SpanStart);

    void Insert(int offset, string text) => changes.Add(new(new(offset, 0), text));
}
