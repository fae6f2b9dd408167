using System.Collections;
using System.Reflection;
using System.Runtime.CompilerServices;

namespace Referee;

/// <summary>Finds the numbers in a bot's values, for the <see cref="Tracer"/>.</summary>
static class Values
{
    const int MaxDepth = 3, MaxVariables = 200, MaxEntries = 16, MaxCollection = 100_000;
    /// <summary>
    /// A list up to this long is taken for a few separate variables, and not only for a list of candidates.
    /// </summary>
    const int MaxItems = 4;

    /// <summary>The numbers in these variables, by name. An object that has several names goes by the first.</summary>
    public static Dictionary<string, object> NumbersByName(Dictionary<string, object?> variables)
    {
        Dictionary<string, object> numbers = [];
        HashSet<object> seen = new(ReferenceEqualityComparer.Instance);
        foreach ((string name, object? value) in variables) Add(name, value, MaxDepth);
        return numbers;

        void Add(string name, object? value, int depth)
        {
            if (value is null || numbers.Count >= MaxVariables || value is not ValueType && !seen.Add(value)) return;
            if (Summary(value) is object summary) numbers[name] = new { value = summary };
            foreach ((string key, object? part) in depth > 0 ? Parts(value) : [])
            {
                Add(value is IEnumerable ? $"{name}[{key}]" : $"{name}.{key}", part, depth - 1);
            }
        }
    }

    /// <summary>
    /// A number, the extent of a collection of numbers, both extents of a collection of pairs, or else null.
    /// </summary>
    static object? Summary(object value)
    {
        if (AsNumber(value) is double number) return number;
        object?[] items = Items(value);
        if (Extent(items) is double[] extent) return extent;
        var pairs = items.Select(Parts).ToList();
        double[]? ExtentOf(int axis) => Extent([.. pairs.Select(pair => pair.Length == 2 ? pair[axis].Part : null)]);
        return ExtentOf(0) is double[] first && ExtentOf(1) is double[] second ? new[] { first, second } : null;
    }

    /// <summary>
    /// The value itself, or the numbers that it directly holds, or the extent of a long list of them.
    /// </summary>
    public static double[] NumbersIn(object? value)
    {
        double[] numbers = [.. Parts(value).Select(it => it.Part).Prepend(value).Select(AsNumber).OfType<double>()];
        return numbers.Length > 0 ? numbers : Extent(Items(value)) ?? [];
    }

    /// <summary>The items, entries or fields of a small thing.</summary>
    static (string Key, object? Part)[] Parts(object? value) => value switch
    {
        null or string or Delegate or Enum => [],
        IDictionary { Count: <= MaxEntries } entries =>
            [.. entries.Keys.Cast<object>().Select(key => ($"{key}", entries[key]))],
        ICollection { Count: <= MaxItems } => [.. Items(value).Select((item, index) => ($"{index}", item))],
        IEnumerable => [],
        _ when value.GetType().IsPrimitive => [],
        // The compiler keeps a property such as `Low` in a field named `<Low>k__BackingField`.
        _ => [.. Fields(value).Select(field => (field.Name.TrimStart('<').Split('>')[0], field.GetValue(value)))],
    };

    /// <summary>Those of the bot's own types, and of small ones of the library, such as tuples and `Vector2`.</summary>
    static IEnumerable<FieldInfo> Fields(object value)
    {
        bool isOwn = value.GetType().Assembly.GetName().Name == "bot";
        FieldInfo[] fields = value.GetType()
            .GetFields(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic);
        return isOwn || value is ValueType or ITuple ? fields : [];
    }

    static double? AsNumber(object? value) =>
        value is short or ushort or int or uint or long or ulong or float or double or decimal
            && Math.Abs(Convert.ToDouble(value)) < 1e9
            ? Convert.ToDouble(value)
            : null;

    /// <summary>Empty unless the value is a collection, and not a huge one. A query is never run.</summary>
    static object?[] Items(object? value) =>
        value is ICollection { Count: <= MaxCollection } or ISet<int> { Count: <= MaxCollection }
            ? [.. (IEnumerable)value] : [];

    /// <summary>The least and the greatest, or null unless the items are numbers.</summary>
    static double[]? Extent(object?[] items)
    {
        double[] numbers = [.. items.Select(AsNumber).OfType<double>()];
        return numbers.Length > 0 && numbers.Length == items.Length ? [numbers.Min(), numbers.Max()] : null;
    }
}
