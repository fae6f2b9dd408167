using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection.Metadata;
using System.Reflection.PortableExecutable;

namespace Referee;

/// <summary>What a bot may take from .NET, if it is to leave nothing behind: no file, no thread, no shared state.</summary>
static class BotUses
{
    /// <summary>Namespaces, types and members in `System`. Each stands for all that is in it.</summary>
    static readonly string[] Allowed = """
        Collections Linq.Enumerable Numerics Text Runtime.CompilerServices Runtime.InteropServices.CollectionsMarshal
        Runtime.InteropServices.MemoryMarshal Object ValueType Enum Array String Char Boolean Byte SByte Int16 Int32 Int64
        Int128 UInt16 UInt32 UInt64 Single Double Decimal Math MathF Random Convert BitConverter Tuple ValueTuple Index Range
        MemoryExtensions HashCode Action Delegate IDisposable IComparable StringComparer DateTime DateTimeOffset TimeSpan
        Guid GC Type.GetTypeFromHandle Type.op_Equality Console.Read Console.ReadLine Console.Write Console.WriteLine
        Console.get_In Console.get_Out Console.get_Error Console.SetIn Console.SetOut Console.SetError IO.TextReader
        IO.TextWriter IO.StringReader IO.StringWriter Environment.Exit Environment.set_ExitCode Environment.get_NewLine
        Environment.get_TickCount Environment.get_TickCount64 Environment.get_CurrentManagedThreadId
        Environment.GetEnvironmentVariable Diagnostics.Debug Diagnostics.Stopwatch Drawing.Point Drawing.PointF Drawing.Size
        Drawing.Rectangle Globalization.CultureInfo.get_InvariantCulture Threading.Interlocked Threading.Monitor
        Threading.Thread.Sleep Reflection.MemberInfo.get_Name
        """.Split();

    /// <summary>Null if there is none.</summary>
    public static string? FirstThatIsNotAllowed(byte[] assembly)
    {
        using var file = new PEReader(new MemoryStream(assembly));
        return Uses(file.GetMetadataReader()).FirstOrDefault(use => !IsAllowed(use));
    }

    static bool IsAllowed(string use) =>
        use.Contains("Exception.") || use.Contains("Attribute.") || Allowed.Any(name => $"{use}.".StartsWith($"System.{name}."));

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
