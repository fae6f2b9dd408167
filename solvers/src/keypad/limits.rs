//! Every limit on size and work, and what the user is told when it is reached.

pub(super) const MAX_CELLS: usize = 4096;
/// Writing a count in decimal costs time too, which the operations leave out.
pub(super) const MAX_DIGITS: f64 = 1e6;
/// An operation is about one addition of 64-bit words.
pub(super) const MAX_OPERATIONS: f64 = 2e10;
/// The bits in a `KeySet`.
pub(super) const MAX_DISTINCT_KEYS: usize = 128;
/// Enough for any piece on 20 keys, which needs at most C(20, 10) · 10.
pub(super) const MAX_STATES: usize = 2_000_000;
pub(super) const MAX_LIST_LENGTH: u64 = 1_000_000;
pub(super) const MAX_DEAD_ENDS: u32 = 2_000_000;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Refusal {
    #[error(
        "the count could have more than the limit of {MAX_DIGITS} digits; \
         add --modulo M, or use a shorter --length"
    )]
    Digits,
    #[error(
        "the exact count needs about {0:.1e} operations, over the limit of {MAX_OPERATIONS:e}; \
         add --modulo M, or use a shorter --length"
    )]
    ExactWork(f64),
    #[error(
        "the count needs about {0:.1e} operations, over the limit of {MAX_OPERATIONS:e}; \
         use a shorter --length or a smaller board"
    )]
    ModularWork(f64),
    #[error(
        "{0} keys are in reach, over the limit of {MAX_DISTINCT_KEYS} for --no-repeats; \
         use a smaller board, or --forbid some"
    )]
    DistinctKeys(usize),
    #[error(
        "--no-repeats would have to remember more than the limit of {MAX_STATES} states; \
         use a shorter --length, fewer --start keys or a smaller board"
    )]
    States,
    #[error(
        "the length is over the limit of {MAX_LIST_LENGTH} for --list; \
         use a shorter --length, or count without --list"
    )]
    ListLength,
    #[error(
        "the list is cut short at the limit of {MAX_DEAD_ENDS} dead ends in a row; \
         use a shorter --length or a smaller board"
    )]
    DeadEnds,
}
