//! Tools that are newer than the judge's, and the C++ library of macOS. `.ci/full newer` puts them on the PATH.

use crate::differences::changed;

#[test]
#[ignore = "needs Python 3.12 or later"]
fn python() {
    let with = |start| changed("python3", "py", "width, ", &format!("{start}\nwidth, ")).unwrap();
    with("type Number = int").cannot_be_submitted("Python 3.11, which refuses line ");
    with(r#"f"{"-".join("ab")}""#).cannot_be_submitted("its own kind of quotes");
    with(r#"f"{'-'.join('ab')}" f"""{"a"}""" # f"{"a"}""#)
        .wins()
        .never_says("judge");
    with("import itertools\nif 0: itertools.batched([], 1)")
        .wins_with_doubt("lacks `itertools.batched`");
    with("import itertools\ninput()\nitertools.batched([], 1)")
        .exits(1)
        .says("The judge has Python 3.11, which lacks `batched`");
}

#[test]
#[ignore = "needs Java 25 or later"]
fn java() {
    let ran = changed("javac", "java", "System.out.println", "IO.println").unwrap();
    ran.cannot_be_submitted("Java 21, which says `bot.java:");
}

#[test]
#[ignore = "needs Node 22 or later"]
fn javascript() {
    let with = |code| changed("node", "js", "readline();", &format!("readline(); {code}")).unwrap();
    with("if (false) new Set().union(new Set());").wins_with_doubt("Node 20, which lacks `.union`");
    with("new Set().union(new Set());")
        .exits(1)
        .says("The judge has Node 20, which lacks `union`");
}

#[test]
#[ignore = "needs Kotlin 1.9 or later"]
fn kotlin() {
    let ran = changed("kotlinc", "kt", "fun main", "val digits = 0..<10\nfun main").unwrap();
    ran.cannot_be_submitted("Kotlin 1.7, which lacks `..<`");
}

#[test]
#[ignore = "needs Clang with libc++"]
fn cpp() {
    let with = |start| changed("g++", "cpp", "", start).unwrap();
    let gcd = "#ifndef _LIBCPP_VERSION\n#error\n#endif\nint two = std::__gcd(4, 6);\n";
    for header in ["bits/stdc++.h", "algorithm"] {
        changed("g++", "cpp", "", &format!("#include <{header}>\n{gcd}"))
            .unwrap()
            .wins()
            .never_says("note:");
    }
    with("#include <format>\n").cannot_be_submitted("g++ 11, which lacks `<format>`");
    with("// std::format\n#if __has_include(<format>)\n#include <format>\n#endif\n").wins();
}
