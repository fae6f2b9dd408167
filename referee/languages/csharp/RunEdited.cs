using System.Reflection;
using System.Text.Json.Nodes;

namespace Referee;

/// <summary>
/// A warm runtime that replaces one line of the bot in each game. languages/README.md has the protocol.
/// </summary>
static class RunEdited
{
    public static void Serve(string source)
    {
        bool isConfined = Environment.GetEnvironmentVariable("SHADOWS_CONFINED") is not null;
        Dictionary<string, CompiledBot?> compiled = [];
        while (Warm.AwaitGame())
        {
            string edit = Console.ReadLine()!;
            if (!compiled.ContainsKey(edit))
            {
                compiled[edit] = Source.Compile(Edited(source, JsonNode.Parse(edit)!), withLines: false);
            }
            // Each copy is checked, since an edit may bring back code that the compiler had left out.
            if (!isConfined && compiled[edit] is CompiledBot bot && Warm.Declines(bot.Code)) return;
            MethodInfo? main = compiled[edit]?.LoadAfresh();
            if (!Warm.AwaitGame()) return;
            try
            {
                if (main is not null) Warm.Call(main);
            }
            catch (Exception)
            {
                // Most edits break the bot, in any way at all.
            }
            Warm.Send("ended 0");
        }
    }

    static string Edited(string source, JsonNode edit)
    {
        string[] lines = source.Split('\n');
        lines[(int)edit["line"]! - 1] = (string)edit["text"]!;
        return string.Join('\n', lines);
    }
}
