// Is linked with the traced copy of a C or C++ bot, and reports the bot's numbers at each answer of one game.
// It judges nothing. languages/README.md describes the snapshots.
//
// The bot's stdin and stdout are files, so that this can see how far it has read, and what it has printed.
// The environment holds the rest: see src/cpp_tracer/mod.rs.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "hooks.hpp"

namespace referee {

using Span = std::pair<const void*, Size>;
using Numbers = std::vector<double>;

struct Value {
    const char* name;
    Span span;
    int depth;
    std::optional<double> number = {};
    bool is_collection = false;
    std::vector<Value> parts = {};
};

namespace {

constexpr int MAX_DEPTH = 4;
/// A collection up to this long is taken for a few separate variables, and not only for a list of candidates.
constexpr Size MAX_ITEMS = 4;
constexpr Size MAX_COLLECTION = 100'000;
constexpr Size MAX_VARIABLES = 200;
/// Describing a collection is slow, so a line has that done only this often in a turn.
constexpr int MAX_DESCRIPTIONS = 50;

/// A loop leaves only its last two writes, which for a function may be one for each axis.
struct Site {
    int runs = 0;
    std::pair<long, Numbers> last_two[2];
};

Value value_of(const Place& place) {
    Value value{place.name, {place.address, place.size}, 0};
    place.describe_into(&value, place.address);
    return value;
}

/// The least and the greatest of what `pick` finds in each item. It is empty if an item has no number.
template <class Pick>
Numbers extent(const Value& collection, Pick pick) {
    Numbers ends;
    for (const Value& item : collection.parts) {
        const std::optional<double> number = pick(item);
        if (!number || !collection.is_collection) return {};
        ends.resize(2, *number);
        ends[0] = std::min(ends[0], *number);
        ends[1] = std::max(ends[1], *number);
    }
    return ends;
}

Numbers extent(const Value& collection) {
    return extent(collection, [](const Value& item) { return item.number; });
}

bool is_small(const Value& value) { return !value.is_collection || value.parts.size() <= MAX_ITEMS; }

/// The value itself, or the numbers that it directly holds, or the extent of a long list of them.
Numbers numbers_in(const Value& value) {
    if (value.number) return {*value.number};
    if (!is_small(value)) return extent(value);
    Numbers numbers;
    for (const Value& part : value.parts) {
        if (part.number) numbers.push_back(*part.number);
    }
    return numbers;
}

void append(std::string& list, const std::string& item) { list += (list.empty() ? "" : ",") + item; }

std::string json(double number) {
    char text[32];
    std::snprintf(text, sizeof text, "%.17g", number);
    return text;
}

std::string json(const Numbers& numbers) {
    std::string list;
    for (double number : numbers) append(list, json(number));
    return "[" + list + "]";
}

/// No sound answer holds a character that JSON would have to escape.
std::string json(std::string text) {
    for (char& it : text) {
        if (it == '\r' || it == '\t') it = ' ';
        if (it < ' ' || it > '~' || it == '"' || it == '\\') it = '?';
    }
    return '"' + text + '"';
}

/// A number, the extent of a collection of numbers, or both extents of a collection of pairs.
std::string summary(const Value& value) {
    if (value.number) return json(*value.number);
    const auto of_pairs = [&](int axis) {
        return extent(value, [=](const Value& item) {
            return item.parts.size() == 2 ? item.parts[axis].number : std::nullopt;
        });
    };
    const Numbers xs = of_pairs(0), ys = of_pairs(1), plain = extent(value);
    if (!xs.empty() && !ys.empty()) return "[" + json(xs) + "," + json(ys) + "]";
    return plain.empty() ? "" : json(plain);
}

/// The variables of one snapshot as JSON, by name, and all that they cover.
struct Found {
    std::map<std::string, std::string> variables;
    std::set<Span> spans;
};

void add_variables(Found& found, const std::string& name, const Value& value) {
    if (found.variables.size() >= MAX_VARIABLES) return;
    found.spans.insert(value.span);
    if (const std::string numbers = summary(value); !numbers.empty()) found.variables[name] = "{\"value\":" + numbers + "}";
    for (Size index = 0; index < value.parts.size() && is_small(value); index++) {
        const Value& part = value.parts[index];
        add_variables(found, name + (value.is_collection ? "[" + json(index) + "]" : std::string(".") + part.name), part);
    }
}

struct Tracer {
    std::FILE* const answers = std::fopen(std::getenv("REFEREE_ANSWERS"), "r");
    std::ofstream snapshots{std::getenv("REFEREE_SNAPSHOTS")};
    const int game = std::atoi(std::getenv("REFEREE_GAME")), turns = std::atoi(std::getenv("REFEREE_TURNS"));
    const long opening_bytes = std::atol(std::getenv("REFEREE_OPENING_BYTES"));

    std::string unfinished_line;
    /// The line of the source that began to print it.
    int printing_line = 0;
    int turn = 0;
    long count = 0;
    /// The variables that are alive, and the calls that have not ended. The oldest comes first.
    std::vector<Place> variables;
    std::vector<std::pair<int, const char*>> calls;
    /// The places that have been assigned to, and that may be pointers.
    std::set<const void*> assigned;
    /// By line, name, and whether it is an argument.
    std::map<std::tuple<int, const char*, bool>, Site> log;

    void note(const Place& place, bool is_argument = false) {
        if (place.size == sizeof(void*)) assigned.insert(place.address);
        Site& site = log[{place.line, place.name, is_argument}];
        const bool is_cheap = ++site.runs <= MAX_DESCRIPTIONS || place.size <= 2 * sizeof(double);
        site.last_two[site.runs % 2] = {++count, is_cheap ? numbers_in(value_of(place)) : Numbers{}};
    }

    /// A thing with several names goes by the oldest. Of two things with one name, the inner one is taken.
    std::string variables_as_json() {
        Found found;
        for (const Place& place : variables) {
            const Value value = value_of(place);
            if (!found.spans.contains(value.span)) add_variables(found, place.name, value);
        }
        std::string list;
        for (const auto& [name, variable] : found.variables) append(list, '"' + name + "\":" + variable);
        return "{" + list + "}";
    }

    std::string writes_as_json() const {
        std::map<long, std::string> in_order;
        for (const auto& [key, site] : log) {
            const auto& [line, name, is_argument] = key;
            for (const auto& [when, numbers] : site.last_two) {
                if (when == 0) continue;
                in_order[when] = "{\"line\":" + json(line) + ",\"name\":\"" + name + "\",\"values\":" +
                                 json(numbers) + ",\"is_argument\":" + (is_argument ? "true}" : "false}");
            }
        }
        std::string list;
        for (const auto& [when, write] : in_order) append(list, write);
        return "[" + list + "]";
    }

    /// That of turn 0 is the start, and each other is an answer. The last one ends the game.
    void snapshot(const std::string& answer = "", int line = 0) {
        snapshots << "{\"game\":" << json(game) << ",\"event\":" << (turn == 0 ? "\"start\"" : "\"answer\"")
                  << ",\"answer\":" << json(answer) << ",\"line\":" << (line ? json(line) : "null")
                  << ",\"variables\":" << variables_as_json() << ",\"writes\":" << writes_as_json() << "}" << std::endl;
        log.clear();
        if (turn++ == turns) std::_Exit(0);
    }
};

/// It is never destroyed, since the bot's globals may use it to the very end.
Tracer& tracer() {
    static Tracer* const only = new Tracer;
    return *only;
}

}  // namespace

Value* add_part(Value* whole, const char* name, const void* address, Size size) {
    if (whole->depth == MAX_DEPTH) return nullptr;
    return &whole->parts.emplace_back(Value{name, {address, size}, whole->depth + 1});
}

/// Of the items of a long collection, only pairs are looked into.
bool begin_items(Value* collection, Size count) {
    collection->is_collection = count <= (*collection->name ? MAX_COLLECTION : MAX_ITEMS);
    return collection->is_collection;
}

void set_number(Value* value, double number) {
    if (std::fabs(number) < 1e9) value->number = number;
}

void move_to(Value* pointer, const void* address, Size size) { pointer->span = {address, size}; }

bool was_assigned(const void* pointer) { return tracer().assigned.contains(pointer); }

Variable::Variable(Place place, Source source) {
    if (source == Source::Nowhere) tracer().assigned.erase(place.address);
    if (source == Source::Initialiser) tracer().note(place);
    if (source == Source::Argument && place.line) tracer().note(place, true);
    tracer().variables.push_back(place);
}

Variable::~Variable() { tracer().variables.pop_back(); }

Writes::~Writes() { tracer().note(place); }

/// The bot has reached its first clue. Whichever of the two streams it reads is behind the other.
/// In libc++, `cin` tells no position, and reads through `stdin`.
Reads::~Reads() {
    if (tracer().turn > 0) return;
    const long of_cin = std::cin.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in), of_stdin = std::ftell(stdin);
    if ((of_cin < 0 ? of_stdin : std::min(of_cin, of_stdin)) > tracer().opening_bytes) tracer().snapshot();
}

Prints::~Prints() {
    Tracer& it = tracer();
    std::cout.flush();
    std::fflush(stdout);
    std::clearerr(it.answers);
    for (int character; (character = std::fgetc(it.answers)) != EOF;) {
        if (it.unfinished_line.empty()) it.printing_line = line;
        if (character != '\n') {
            it.unfinished_line += static_cast<char>(character);
            continue;
        }
        if (it.turn == 0) it.snapshot();
        it.snapshot(it.unfinished_line, it.printing_line);
        it.unfinished_line.clear();
    }
}

Calls::Calls(int line, const char* function) { tracer().calls.emplace_back(line, function); }

Calls::~Calls() { tracer().calls.pop_back(); }

int line_of_call(const char* function) {
    const auto& calls = tracer().calls;
    const auto is_wanted = [&](const auto& call) { return std::string_view(call.second) == function; };
    const auto call = std::find_if(calls.rbegin(), calls.rend(), is_wanted);
    return call == calls.rend() ? 0 : call->first;
}

void note_result(Place place) { tracer().note(place); }

}  // namespace referee
