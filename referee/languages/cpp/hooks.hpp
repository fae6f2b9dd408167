// The calls that the traced copy of a C or C++ bot makes. tracer.cpp receives them.
// This includes no standard header, since the names in one could clash with the bot's.
#pragma once

namespace referee {

using Size = decltype(sizeof(0));

/// Something in the bot's memory, as a tree with numbers at its leaves.
struct Value;

/// Each of these two returns null or false if the tree may not grow any further there.
Value* add_part(Value* whole, const char* name, const void* address, Size size);
bool begin_items(Value* collection, Size count);
void set_number(Value* value, double number);
void move_to(Value* pointer, const void* address, Size size);
/// A pointer that was never assigned to may point anywhere.
bool was_assigned(const void* pointer);

/// An array is often longer than the part that is in use, so only a short one says anything.
constexpr Size MAX_ARRAY = 16;

template <class T>
void describe(Value* value, const T& thing);

template <class T>
void describe_part(Value* whole, const char* name, const T& part) {
    if (Value* value = add_part(whole, name, __builtin_addressof(part), sizeof(T))) describe(value, part);
}

template <class T, Size count>
void describe(Value* value, const T (&array)[count]) {
    if (count > MAX_ARRAY || !begin_items(value, count)) return;
    for (const T& item : array) describe_part(value, "", item);
}

/// A pointer stands for the object that it points to.
template <class T>
void describe_target(Value* pointer, const T* target) {
    if (!target) return;
    move_to(pointer, target, sizeof(T));
    target->referee_fields(pointer);
}

/// The copy gives each of the bot's own classes the method `referee_fields`.
template <class T>
void describe(Value* value, const T& thing) {
    if constexpr (requires { thing.referee_fields(value); }) {
        thing.referee_fields(value);
    } else if constexpr (requires { thing.first, thing.second; }) {
        describe_part(value, "first", thing.first);
        describe_part(value, "second", thing.second);
    } else if constexpr (requires { thing.begin(), thing.size(); } && !requires { thing.c_str(); }) {
        if (!begin_items(value, thing.size())) return;
        for (const auto& item : thing) describe_part(value, "", item);
    } else if constexpr (requires { thing.get()->referee_fields(value); }) {
        describe_target(value, thing.get());
    } else if constexpr (!__is_class(T) && requires { thing->referee_fields(value); }) {
        if (was_assigned(&thing)) describe_target(value, thing);
    } else if constexpr (!__is_class(T) && !__is_enum(T) && sizeof(T) > 1 && requires { thing * 1.0; }) {
        set_number(value, thing);
    }
}

/// A variable, a field or an item of any type, and where the source mentions it.
struct Place {
    template <class T>
    Place(int line, const char* name, const T& thing)
        : line(line), name(name), address(__builtin_addressof(thing)), size(sizeof(T)),
          describe_into([](Value* value, const void* at) { describe(value, *static_cast<const T*>(at)); }) {}

    int line;
    const char* name;
    const void* address;
    Size size;
    void (*describe_into)(Value*, const void*);
};

/// Where a variable's first value comes from. An `Existing` one was written before, or under another name.
enum class Source { Initialiser, Argument, Nowhere, Existing };

/// It is declared just after one of the bot's variables, and so lives just as long.
struct Variable {
    Variable(Place place, Source source);
    ~Variable();
};

// `(Hook{}, EXPRESSION)` has the type and the value of the expression, and destroys the hook after it.

struct Writes {
    Place place;
    ~Writes();
};

struct Reads {
    ~Reads();
};

struct Prints {
    int line;
    ~Prints();
};

struct Calls {
    Calls(int line, const char* function);
    ~Calls();
};

/// The line of the latest call to this function that has not ended, or else 0.
int line_of_call(const char* function);

void note_result(Place place);

template <class T>
T&& returns(int line, const char* function, T&& result) {
    note_result({line, function, result});
    return static_cast<T&&>(result);
}

}  // namespace referee
