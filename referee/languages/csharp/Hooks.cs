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
    const string Tracer = "global::Referee.Tracer", Everywhere = "0, int.MaxValue";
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
            if (hook != "") Insert(field.Span.End, $" static bool __traced{variable.Identifier.ValueText} = {hook}");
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

    static string TestHook(StatementSyntax statement) => $"{Tracer}.Returned({LineOf(statement)}, \"?\", false);";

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
            $" {Tracer}.Returned<{type}>({LineOf(result)}, \"{(method.AssociatedSymbol ?? method).Name}\", ");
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

    /// <summary>
    /// A call may change what it gets by reference, and the struct or the collection that it is called on.
    /// </summary>
    string HooksForCall(InvocationExpressionSyntax call)
    {
        var changed = call.ArgumentList.Arguments.Where(it => it.RefKindKeyword.Text is "ref" or "out")
            .Select(it => it.Expression);
        string hooks = string.Concat(changed.Select(it => Hook(it, isCertain: it is DeclarationExpressionSyntax)));
        if (call.Expression is not MemberAccessExpressionSyntax { Expression: var receiver } member
            || !HasNoEffect(receiver))
        {
            return hooks;
        }
        if (model.GetSymbolInfo(member).Symbol is not { IsStatic: false, ContainingType: var type } method)
        {
            return hooks;
        }
        if (type.IsValueType && !type.DeclaringSyntaxReferences.IsEmpty)
        {
            return hooks + Hook(receiver, isCertain: false);
        }
        bool changesCollection = ChangingMethods.Contains(method.Name) && $"{type}".StartsWith("System.Collections");
        if (!changesCollection) return hooks;
        return hooks + Call("Part", receiver, LastName(receiver), $"null, {receiver}, null, true");
    }

    /// <summary>Unless `isCertain`, only the numbers in the target that have changed count as written.</summary>
    string Hook(ExpressionSyntax target, bool isCertain = true, string? name = null)
    {
        if (target is TupleExpressionSyntax tuple)
        {
            return string.Concat(tuple.Arguments.Select(it => Hook(it.Expression)));
        }
        if (target is DeclarationExpressionSyntax)
        {
            return string.Concat(target.DescendantNodes().OfType<SingleVariableDesignationSyntax>()
                .Select(DeclarationHook));
        }
        if (!HasNoEffect(target) || model.GetTypeInfo(target).Type is not ITypeSymbol type || !CanBeBoxed(type))
        {
            return "";
        }
        ISymbol? symbol = model.GetSymbolInfo(target).Symbol;
        (name, string certain) = (name ?? LastName(target), isCertain ? "true" : "false");
        // A parameter of a primary constructor lives on as a field.
        bool isField = symbol is IParameterSymbol { DeclaringSyntaxReferences: [var declaration] }
            && declaration.GetSyntax().Parent?.Parent is TypeDeclarationSyntax;
        if (!isField && symbol is ILocalSymbol or IParameterSymbol or { IsStatic: true })
        {
            return Call("Variable", target, name,
                $"\"{symbol.Name}\", {target}, {LinesOf(symbol.ContainingSymbol)}, {certain}");
        }
        (ExpressionSyntax? container, string key) = target switch
        {
            ElementAccessExpressionSyntax { ArgumentList.Arguments: [var index] } item => (item.Expression, $"{index}"),
            MemberAccessExpressionSyntax member => (member.Expression, $"\"{member.Name}\""),
            _ => (null, $"\"{target}\""),
        };
        if (container is null
            && (target is not IdentifierNameSyntax || symbol?.ContainingType is not { IsReferenceType: true }))
        {
            return "";
        }
        // A struct has no identity, so it is the place that holds it which is written.
        if (container is not null && model.GetTypeInfo(container).Type is { IsValueType: true })
        {
            return Hook(container, false, name);
        }
        return Call("Part", target, name, $"{target}, {container?.ToString() ?? "this"}, {key}, {certain}");
    }

    string DeclarationHook(SyntaxNode declaration)
    {
        ISymbol symbol = model.GetDeclaredSymbol(declaration)!;
        string arguments = $"\"{symbol.Name}\", @{symbol.Name}, {LinesOf(symbol.ContainingSymbol)}, true";
        ITypeSymbol type = symbol is IFieldSymbol field ? field.Type : ((ILocalSymbol)symbol).Type;
        return CanBeBoxed(type) ? Call("Variable", declaration, symbol.Name, arguments) : "";
    }

    static string Call(string method, SyntaxNode target, string name, string arguments) =>
        $"{Tracer}.{method}({LineOf(target)}, \"{name}\", {arguments});";

    /// <summary>The word by which other lines mention this place: `low` for `this.low[axis]`.</summary>
    static string LastName(ExpressionSyntax place) =>
        place is ElementAccessExpressionSyntax item ? LastName(item.Expression) : place.GetLastToken().ValueText;

    /// <summary>Whether an expression can be evaluated a second time, on one line.</summary>
    static bool HasNoEffect(SyntaxNode expression) =>
        !$"{expression}".Contains('\n') && !expression.DescendantNodesAndSelf().Any(MayHaveEffect);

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
        : Everywhere;

    static int LineOf(SyntaxNode node) => node.LineAt(node.SpanStart);

    void Insert(int offset, string text) => changes.Add(new(new(offset, 0), text));
}
