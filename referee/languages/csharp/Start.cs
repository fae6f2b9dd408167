using System.Runtime.Loader;

namespace Referee;

/// <summary>dotnet tracer.dll traced SOURCE GAMES, or dotnet tracer.dll edited SOURCE</summary>
static class Start
{
    static void Main(string[] args)
    {
        AssemblyLoadContext.Default.Resolving += (context, name) =>
        {
            string library = $"{AppContext.GetData("Roslyn")}/{name.Name}.dll";
            return File.Exists(library) ? context.LoadFromAssemblyPath(library) : null;
        };
        string source = File.ReadAllText(args[1]);
        if (args[0] == "traced") RunTraced.PlayAll(source, File.ReadAllText(args[2]));
        else RunEdited.Serve(source);
    }
}
