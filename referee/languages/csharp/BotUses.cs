using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection.Metadata;
using System.Reflection.PortableExecutable;

namespace Referee;

/// <summary>What a bot's assembly takes from .NET, which all the games in one runtime share.</summary>
static class BotUses
{
    /// <summary>The longest name here that a use begins with tells whether it is harmless.</summary>
    static readonly (string Start, bool IsHarmless)[] Rules =
    [
        ("", false),
        ("System.", true),
        ("System.AppContext.", false),
        ("System.AppDomain.", false),
        ("System.Console.", false),
        ("System.Console.Read.", true),
        ("System.Console.ReadLine.", true),
        ("System.Console.Write", true),
        ("System.Console.get_Error.", true),
        ("System.Console.get_In.", true),
        ("System.Console.get_Out.", true),
        ("System.Console.Set", true),
        ("System.Diagnostics.Process", false),
        ("System.Diagnostics.Trace", false),
        ("System.Environment.Set", false),
        ("System.Globalization.CultureInfo.set_", false),
        ("System.IO.", false),
        ("System.IO.String", true),
        ("System.IO.Text", true),
        ("System.Net.", false),
        ("System.Reflection.FieldInfo.", false),
        ("System.Runtime.InteropServices.Marshal.", false),
        ("System.Threading.", false),
        ("System.Threading.Interlocked.", true),
        ("System.Threading.Monitor.", true),
        ("System.Threading.Thread.Sleep.", true),
        ("System.Timers.", false),
    ];

    /// <summary>Null if there is none.</summary>
    public static string? FirstThatMayOutlastAGame(string assembly)
    {
        using var file = new PEReader(File.OpenRead(assembly));
        return Uses(file.GetMetadataReader()).FirstOrDefault(use => !IsHarmless(use));
    }

    static bool IsHarmless(string use) =>
        Rules.Where(rule => $"{use}.".StartsWith(rule.Start)).MaxBy(rule => rule.Start.Length).IsHarmless;

    static IEnumerable<string> Uses(MetadataReader metadata)
    {
        foreach (MemberReference member in metadata.MemberReferences.Select(metadata.GetMemberReference))
        {
            if (member.Parent.Kind != HandleKind.TypeReference) continue;
            TypeReference type = metadata.GetTypeReference((TypeReferenceHandle)member.Parent);
            // A nested type is harmless if the type that gave it is.
            if (type.Namespace.IsNil) continue;
            yield return $"{metadata.GetString(type.Namespace)}.{metadata.GetString(type.Name)}.{metadata.GetString(member.Name)}";
        }
        foreach (MethodDefinition method in metadata.MethodDefinitions.Select(metadata.GetMethodDefinition))
        {
            if (!method.GetImport().Module.IsNil) yield return "DllImport";
        }
    }
}
