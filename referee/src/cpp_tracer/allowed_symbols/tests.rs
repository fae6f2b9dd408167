use super::allowed_line;

#[test]
fn what_only_computes_or_uses_the_standard_streams_is_allowed() {
    for line in [
        "                 U __isoc99_scanf",
        "                 U std::__cxx11::basic_string<char>::size() const",
        "                 U std::basic_ostream<char>& std::endl<char>(std::basic_ostream<char>&)",
        "                 U operator new(unsigned long)",
        "                 U vtable for __cxxabiv1::__class_type_info",
        "___strcpy_chk",
        "std::__1::cout",
    ] {
        assert!(allowed_line().unwrap().is_match(line), "{line}");
    }
}

#[test]
fn nothing_else_is() {
    for name in [
        "fopen64",
        "freopen",
        "remove",
        "system",
        "memfd_create",
        "timer_create",
        "some_library_printf",
        "std::basic_ofstream<wchar_t>::basic_ofstream(char const*, std::_Ios_Openmode)",
        "std::__1::basic_filebuf<char>::open(char const*, unsigned int)",
        "std::filesystem::remove(std::filesystem::__cxx11::path const&)",
        "vtable for std::basic_fstream<char>",
    ] {
        let line = format!("                 U {name}");
        assert!(!allowed_line().unwrap().is_match(&line), "{line}");
    }
}
