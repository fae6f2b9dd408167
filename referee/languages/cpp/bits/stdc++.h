// The judge's library is GNU's. This adds what bots use of its extras to libc++, which macOS has.
#pragma once
#include <version>

#ifdef _LIBCPP_VERSION
#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <chrono>
#include <climits>
#include <cmath>
#include <complex>
#include <cstdarg>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <exception>
#include <forward_list>
#include <fstream>
#include <functional>
#include <initializer_list>
#include <iomanip>
#include <ios>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numbers>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <ranges>
#include <regex>
#include <set>
#include <span>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <variant>
#include <vector>

// libc++ uses one of the two names itself.
#define __gcd __gnu_gcd
#define __lg __gnu_lg

namespace std {
template <class T>
constexpr T __gnu_gcd(T one, T other) {
    return other == 0 ? one : __gnu_gcd<T>(other, one % other);
}

template <class T>
constexpr T __gnu_lg(T number) {
    return bit_width(make_unsigned_t<T>(number)) - 1;
}
}  // namespace std
#endif
