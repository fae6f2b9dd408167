//! What an edited copy may take from its libraries, where the kernel does not confine it.
//!
//! A macro or a template can hide any call in the source. So this looks at the compiled copy, where `nm`
//! lists each symbol that a library has to supply.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use regex_lite::Regex;

/// Patterns for the functions and the variables of C and of the compiler's runtime.
const OF_C: &str = r"referee_edit std(in|out|err)p? (isoc\d+_)?(v?[fs]?scanf|strto\w+) v?(f|s|sn)?printf
    f?puts f?putc f?getc fgets putchar getchar getline ungetc fflush fread fwrite feof setv?buf perror
    mem[a-z]+ str[a-z]+ b(cmp|zero) ato[a-z]+ is[a-z]+ to(upper|lower) ctype_\w+ [mc]alloc realloc free
    qsort bsearch s?rand(om)? time clock exit abort l?l?abs errno_location error assert_\w+
    (sqrt|cbrt|pow|exp2?|log(2|10)?|hypot|a?(sin|cos|tan)|atan2|floor|ceil|l?l?round|trunc|f(abs|min|max|mod))[fl]?
    stack_chk_\w+ chkstk_darwin cxa_\w+ gxx_personality_v0 Unwind_Resume dso_handle GLOBAL_OFFSET_TABLE_
    libc_single_threaded dynamic_cast cxxabiv1 operator";
/// Patterns for the classes and the functions of C++'s `std`.
const OF_STD: &str = r"cin cout cerr clog endl flush ws getline operator (basic_)?(i|o|io)?(string)?stream
    basic_string\w* (basic_)?streambuf basic_ios ios_base locale ctype use_facet char_traits allocator set[a-z]+
    to_string sto[a-z]+ chrono random_device throw_\w+ terminate exception \w+_error bad_\w+ out_of_range
    invalid_argument nothrow Rb_tree_\w+ detail Hash_bytes ostream_insert istream_extract glibcxx_assert_fail
    libcpp_verbose_abort next_prime hash_memory sort shared_(weak_)?count";

/// Fails unless the source file `copy` needs only the symbols above.
pub(super) fn check(copy: &Path, compiler: &[OsString]) -> Result<()> {
    let (compiler, flags) = compiler.split_first().context("no compiler is named")?;
    let object = copy.with_extension("o");
    let mut compile = Command::new(compiler);
    compile
        .arg("-c")
        .arg(copy)
        .args(flags)
        .arg("-o")
        .arg(&object);
    ensure!(compile.output()?.status.success(), "it does not compile");
    let listed = Command::new("nm").args(["-u", "-C"]).arg(object).output()?;
    ensure!(listed.status.success(), "`nm` has failed");
    let symbols = String::from_utf8(listed.stdout)?;
    let allowed = allowed_line()?;
    let other = symbols.lines().find(|line| !allowed.is_match(line));
    ensure!(other.is_none(), "it uses {other:?}");
    Ok(())
}

/// A line of `nm` is like `U std::__cxx11::basic_string<char>::size()`, or `___strcpy_chk` on macOS.
fn allowed_line() -> Result<Regex> {
    let [c, std] = [OF_C, OF_STD].map(|it| Vec::from_iter(it.split_whitespace()).join("|"));
    // What is said of a class comes before its name, and so does the result of a template.
    let before = r"^ *([Uw] )?((vtable|typeinfo|VTT) for |(void|bool) )?";
    let in_std = r"std::(__cxx11::|__1::)?";
    let pattern = format!(r"{before}(_*({c})(_chk)?|{in_std}_*({std}))\b");
    Ok(Regex::new(&pattern)?)
}

#[cfg(test)]
mod tests;
