//! `--smallest` makes a benchmark run only to show that it still works. Its figures then mean nothing.

pub(crate) fn size<T>(usual: T, smallest: T) -> T {
    match std::env::args().any(|argument| argument == "--smallest") {
        true => smallest,
        false => usual,
    }
}
