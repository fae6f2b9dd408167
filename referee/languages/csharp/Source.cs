using System.Reflection;
using System.Runtime.Loader;
using System.Text;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.Emit;

namespace Referee;

/// <summary>A bot's source, as Roslyn sees it. The compiler runs in this process, and writes no file.</summary>
static class Source
{
    /// <summary>Its name in a stack trace.</summary>
    public const string FileName = "bot.cs";

    static readonly CSharpCompilation Empty = CSharpCompilation.Create(
        "bot",
        references: $"{AppContext.GetData("TRUSTED_PLATFORM_ASSEMBLIES")}".Split(Path.PathSeparator)
            .Select(library => MetadataReference.CreateFromFile(library)),
        options: new(OutputKind.ConsoleApplication, allowUnsafe: true, concurrentBuild: false));

    /// <summary>Parses the text, and finds what each name in it stands for.</summary>
    public static SemanticModel Analyse(string text)
    {
        SyntaxTree tree = Parse(text);
        return Empty.AddSyntaxTrees(tree).GetSemanticModel(tree);
    }

    /// <summary>Null if the text does not compile.</summary>
    public static CompiledBot? Compile(string text, bool withLines)
    {
        MemoryStream code = new();
        MemoryStream? lines = withLines ? new() : null;
        EmitOptions options = new(debugInformationFormat: DebugInformationFormat.PortablePdb);
        if (!Empty.AddSyntaxTrees(Parse(text)).Emit(code, lines, options: options).Success) return null;
        return new(code.ToArray(), lines?.ToArray());
    }

    public static int LineAt(this SyntaxNode node, int offset) => node.SyntaxTree.GetText().Lines.IndexOf(offset) + 1;

    static SyntaxTree Parse(string text) => CSharpSyntaxTree.ParseText(text, path: FileName, encoding: Encoding.UTF8);
}

sealed record CompiledBot(byte[] Code, byte[]? Lines)
{
    /// <summary>`Main`, in a new copy of the bot.</summary>
    public MethodInfo LoadAfresh() => new AssemblyLoadContext(null)
        .LoadFromStream(new MemoryStream(Code), Lines is null ? null : new MemoryStream(Lines)).EntryPoint!;
}
