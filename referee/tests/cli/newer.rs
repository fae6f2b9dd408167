//! Tools that are newer than the judge's, and the C++ library of macOS. `.ci/full newer` puts them on the PATH.

use crate::differences::changed;

const REFUSED: &str = "It wins, but cannot be submitted as it is: the judge has";

#[test]
#[ignore = "needs Python 3.12 or later"]
fn python() {
    let with = |start| changed("python3", "py", "width, ", &format!("{start}\nwidth, ")).unwrap();
    with("type Number = int")
        .wins()
        .says(&format!("{REFUSED} Python 3.11, which refuses line "));
    with(r#"f"{"-".join("ab")}""#)
        .wins()
        .notes("cannot hold its own kind of quotes")
        .never_says("submitted");
}

#[test]
#[ignore = "needs Java 25 or later"]
fn java() {
    let ran = changed("javac", "java", "System.out.println", "IO.println").unwrap();
    ran.wins()
        .says(&format!("{REFUSED} Java 21, which says `bot.java:"));
}

#[test]
#[ignore = "needs Node 22 or later"]
fn javascript() {
    let ran = changed("node", "js", "", "new Set().intersection(new Set());\n").unwrap();
    ran.wins().notes("Node 20, which lacks `.intersection`");
}

#[test]
#[ignore = "needs Kotlin 1.9 or later"]
fn kotlin() {
    let ran = changed("kotlinc", "kt", "fun main", "val digits = 0..<10\nfun main").unwrap();
    ran.wins().notes("Kotlin 1.7, which lacks `..<`");
}

#[test]
#[ignore = "needs Clang with libc++"]
fn cpp() {
    let with = |start| changed("g++", "cpp", "", start).unwrap().wins();
    let gcd = "#ifndef _LIBCPP_VERSION\n#error\n#endif\nint two = std::__gcd(4, 6);\n";
    for header in ["bits/stdc++.h", "algorithm"] {
        changed("g++", "cpp", "", &format!("#include <{header}>\n{gcd}"))
            .unwrap()
            .wins()
            .never_says("note:");
    }
    with("#include <format>\n").notes("g++ 11, which lacks `<format>`");
}
