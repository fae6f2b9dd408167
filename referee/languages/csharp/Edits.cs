using System.Text;
using System.Text.RegularExpressions;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;

namespace Referee;

/// <summary>
/// Lists the small edits that may repair a bot. Each undoes an ordinary slip, such as `&lt;` for `&lt;=`.
/// It judges nothing: the referee plays the edited bots. languages/README.md describes the list.
/// </summary>
static class Edits
{
    // There would be no time to try more.
    const int MaxPlaces = 2000, MaxReplacements = 20;

    /// <summary>Any word of a group may have been written for another.</summary>
    static readonly string[][] Groups =
    [
        ["+", "-"], ["+=", "-="], ["<", "<=", ">=", ">", "!=", "=="], ["&&", "||"],
        ["Min", "Max"], ["Floor", "Ceiling"],
        ["U", "D", "L", "R", "UL", "UR", "DL", "DR"], ["WARMER", "COLDER", "SAME", "UNKNOWN"],
    ];

    public static IEnumerable<object> List(SemanticModel model)
    {
        string text = model.SyntaxTree.ToString();
        // A note on stderr changes no answer.
        static bool Matters(SyntaxNode node) =>
            node is not InvocationExpressionSyntax || !$"{node}".StartsWith("Console.Error.");
        SyntaxNode root = model.SyntaxTree.GetRoot();
        return (
            from node in root.DescendantNodes(Matters)
            from place in new[] { Word(node, model), ForgottenOne(node) }
            where place.New.Length > 0
            let before = text[..place.Offset]
            let column = Encoding.UTF8.GetByteCount(before[(before.LastIndexOf('\n') + 1)..])
            select new { line = root.LineAt(place.Offset), column, place.Old, place.New }
        ).Take(MaxPlaces);
    }

    static (int Offset, string Old, string[] New) Word(SyntaxNode node, SemanticModel model)
    {
        SyntaxToken word = node switch
        {
            BinaryExpressionSyntax binary => binary.OperatorToken,
            AssignmentExpressionSyntax assignment => assignment.OperatorToken,
            _ => node.GetFirstToken(),
        };
        string[] replacements = node switch
        {
            IdentifierNameSyntax name when model.GetSymbolInfo(name).Symbol is ISymbol symbol
                && symbol.DataType() is not null =>
                Others(word.Text, VariablesLike(symbol, name, model)),
            IdentifierNameSyntax or BinaryExpressionSyntax or AssignmentExpressionSyntax => Others(word.Text),
            // Another shift could take all of the memory.
            LiteralExpressionSyntax when Regex.IsMatch(word.Text, @"^\d{1,18}(\.\d+)?$")
                && !node.Parent.IsKind(SyntaxKind.LeftShiftExpression) =>
                [$"{decimal.Parse(word.Text) - 1}", $"{decimal.Parse(word.Text) + 1}"],
            LiteralExpressionSyntax => [.. Others(word.ValueText)
                .Where(clue => word.Value is not char || clue.Length == 1)
                .Select(clue => word.Text.Replace(word.ValueText, clue))],
            _ => [],
        };
        bool isNegation = node is PrefixUnaryExpressionSyntax && word.Text is "-" or "!";
        return isNegation ? (node.SpanStart, $"{node}", [$"{node}"[1..]]) : (word.SpanStart, word.Text, replacements);
    }

    /// <summary>
    /// The bot's own variables of the same type that could stand here, in the order of their declarations.
    /// </summary>
    static string[] VariablesLike(ISymbol symbol, IdentifierNameSyntax name, SemanticModel model)
    {
        bool isMember = name.Parent is MemberAccessExpressionSyntax member && member.Name == name
            || name.Parent is AssignmentExpressionSyntax { Parent: InitializerExpressionSyntax } setting
                && setting.Left == name;
        return [..
            from other in model.LookupSymbols(name.SpanStart, isMember ? symbol.ContainingType : null)
            where SymbolEqualityComparer.Default.Equals(other.DataType(), symbol.DataType())
            from declaration in other.Locations.Where(it => it.IsInSource).Take(1)
            where other is not ILocalSymbol || declaration.SourceSpan.Start < name.SpanStart
            orderby declaration.SourceSpan.Start
            select other.Name];
    }

    /// <summary>Such as `left = x`, which should be `left = x + 1`.</summary>
    static (int Offset, string Old, string[] New) ForgottenOne(SyntaxNode value)
    {
        bool isResult = value.Parent is EqualsValueClauseSyntax or ReturnStatementSyntax or ArrowExpressionClauseSyntax
            || value.Parent is AssignmentExpressionSyntax assignment && assignment.Right == value;
        bool isSum = value is IdentifierNameSyntax or MemberAccessExpressionSyntax or ElementAccessExpressionSyntax or BinaryExpressionSyntax;
        if (!isResult || !isSum || Regex.IsMatch($"{value}", @"[-+] *\d+$")) return (0, "", []);
        return (value.SpanStart, $"{value}", [$"{value} + 1", $"{value} - 1"]);
    }

    static string[] Others(string word) => Others(word, Groups.FirstOrDefault(group => group.Contains(word)) ?? []);

    /// <summary>The rest of the word's group. Its neighbours come first, as they are the likeliest.</summary>
    static string[] Others(string word, string[] group) => [.. group
        .Where(other => other != word)
        .OrderBy(other => Math.Abs(Array.IndexOf(group, other) - Array.IndexOf(group, word)))
        .Take(MaxReplacements)];
}
