//! Guessing what a mistyped word meant.

/// The candidate most like `word`, if any is much like it. A folder and `.toml` may be left out.
pub fn nearest<'a>(word: &str, candidates: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let word: String = word.to_lowercase().chars().take(200).collect();
    let likeness = |name: &str| {
        let short = name
            .rsplit('/')
            .next()
            .unwrap_or(name)
            .trim_end_matches(".toml");
        let to = |name| strsim::normalized_damerau_levenshtein(&word, name);
        to(name).max(to(short))
    };
    let scored = candidates
        .map(|name| (likeness(name), name))
        .filter(|(score, _)| *score >= 0.6);
    scored
        .min_by(|a, b| b.0.total_cmp(&a.0))
        .map(|(_, name)| name)
}
