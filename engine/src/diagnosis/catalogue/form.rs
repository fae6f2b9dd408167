//! The forms that the mistakes take. Each has a lesson of its own.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    EveryWindow,
    SkipsLimit,
    IgnoresClues,
    // Episode 1.
    SwapsSize,
    SwapsStart,
    SwapsLetters,
    SwapsAnswer,
    ReversesDirection,
    NeverStoresPosition,
    IgnoresStart,
    TargetStartsAtZero,
    JumpsToHalfTheWidth,
    MovesByHalfTheWidth,
    HalvesOnlyOneEnd,
    OneLetter,
    MissesLetter,
    Strides,
    ForgetsClues,
    LooseBound,
    // Episode 2.
    WarmerAsDirection,
    DiagonalClue,
    StaleClue,
    WrongCut,
    WrongCutOnSame,
    SameInPlace,
    IgnoresSame,
    NeverLands,
    JumpsOutside,
    StopsAtWall,
    OwnRuleAtWall,
    MirrorsFromWall,
    NoMirror,
}
