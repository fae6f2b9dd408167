//! Prints the scores, as Markdown.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::bots::Bot;
use crate::change::{Change, Kind};
use crate::referee::Hunt;
use crate::score::Score;

/// How one referee did on one faulty copy.
pub(crate) struct Trial<'a> {
    bot: &'a Bot,
    kind: Kind,
    score: Score,
    /// `None` if the hunt did not fail the copy.
    time: Option<Duration>,
}

impl<'a> Trial<'a> {
    pub(crate) fn new(bot: &'a Bot, change: &Change, hunt: &Hunt) -> Self {
        Self {
            bot,
            kind: change.kind,
            score: Score::of(change, hunt),
            time: hunt.failed.then_some(hunt.time),
        }
    }
}

pub(crate) fn print_scores(title: &str, trials: &[Trial]) {
    println!("\n## {title}");
    print_table("Bot", trials, |trial| trial.bot.name.clone());
    print_table("Kind of change", trials, |trial| {
        format!("{}, {:?}", trial.bot.folder, trial.kind).to_lowercase()
    });
    print_table("Total", trials, |trial| {
        let Bot {
            folder, episode, ..
        } = trial.bot;
        format!("{folder}, .{}, episode {episode}", trial.bot.language())
    });
}

fn print_table(heading: &str, trials: &[Trial], row_of: impl Fn(&Trial) -> String) {
    let mut rows = BTreeMap::<String, Vec<Score>>::new();
    for trial in trials {
        rows.entry(row_of(trial)).or_default().push(trial.score);
    }
    println!("\n| {heading:28} | Copies | Right line | Wrong line |    No line |");
    println!(
        "|{:-<30}|-------:|-----------:|-----------:|-----------:|",
        ""
    );
    for (row, scores) in rows {
        let copies = scores.len();
        let [right, wrong, none] = [Score::Right, Score::Wrong, Score::None].map(|wanted| {
            let count = scores.iter().filter(|score| **score == wanted).count();
            format!("{count} ({:.0}%)", 100.0 * count as f64 / copies as f64)
        });
        println!("| {row:28} | {copies:6} | {right:>10} | {wrong:>10} | {none:>10} |");
    }
}

/// Over the copies that both referees fail. The two lists hold the same copies, in the same order.
pub(crate) fn print_times(ours: &[Trial], baseline: &[Trial]) {
    let pairs = ours.iter().zip(baseline);
    let (ours, baseline): (Vec<_>, Vec<_>) = pairs.filter_map(|(a, b)| a.time.zip(b.time)).unzip();
    let hunts = ours.len();
    let [ours, baseline] =
        [ours, baseline].map(|times| times.iter().sum::<Duration>().as_secs_f64());
    println!(
        "\n{hunts} failing hunts took {ours:.1} s, and the baseline's {baseline:.1} s: a ratio of {:.2}.",
        ours / baseline
    );
}
