//! How often `verify` names the line of a planted fault.
//!
//! Each sound bot in `bots/` is copied with one small change at a time. A copy that loses without
//! crashing is kept in `target/diagnosis/`, and the referee's first diagnosis of it is scored.
//! With `--first-attempts` it scores the diagnoses of bots whose bugs nobody planted.
//! With `--finding` it measures the hunt instead: how soon it finds each fault, and what it misses.
//!
//! For the options, run `cargo bench -p shadows-referee --bench diagnosis -- --help`.

mod bots;
mod c_family;
mod change;
mod copies;
mod finding;
mod first_attempts;
mod python;
mod rare;
mod referee;
mod score;
mod statement;
mod table;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use regex_lite::Regex;

use bots::Bot;
use change::Change;
use copies::Copies;
use finding::Finding;
use referee::{Hunt, Referee};
use score::Score;
use table::Trial;

/// Plants faults in sound bots, and scores the referee's diagnoses
#[derive(Parser)]
struct Options {
    /// Only the bots whose folder/name matches this pattern, such as tuning/ep2 or 'held.*java'
    #[arg(default_value = "", hide_default_value = true)]
    filter: Regex,
    /// The referee to score, by its full path [default: the one that cargo built]
    #[arg(long, value_name = "FILE", default_value = env!("CARGO_BIN_EXE_referee"), hide_default_value = true)]
    referee: PathBuf,
    /// Another referee, to score and to time on the same copies
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// Count the games that it takes to find each fault, and score no diagnosis
    #[arg(long)]
    finding: bool,
    /// Score the first attempts, and plant no fault
    #[arg(long)]
    first_attempts: bool,
    /// Faulty copies to keep of each bot, at most
    #[arg(long, value_name = "N", default_value_t = 15)]
    copies: usize,
    /// The limit of each hunt. With 60, hunts take as long as a user's do
    #[arg(long, value_name = "S", default_value_t = 10)]
    seconds: u32,
    /// Games to play at once [default: one a core]
    #[arg(short, long, value_name = "N")]
    jobs: Option<u32>,
    /// Print each copy's change beside its diagnosis
    #[arg(short, long)]
    verbose: bool,
    /// `cargo bench` passes this to every benchmark
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    let options = Options::parse();
    let referee_at = |program| Referee {
        program,
        seconds: options.seconds,
        jobs: options.jobs,
    };
    let referee = referee_at(&options.referee);
    let baseline = options.baseline.as_deref().map(referee_at);
    if options.first_attempts {
        return first_attempts::print_table(&referee, &options.filter, options.verbose);
    }
    let mut bots = Bot::all()?;
    bots.retain(|bot| options.filter.is_match(&bot.name));
    ensure!(!bots.is_empty(), "no bot matches {}", options.filter);

    if options.finding {
        let finding = Finding {
            referee: &referee,
            baseline: baseline.as_ref(),
            verbose: options.verbose,
        };
        return finding.print_table(&bots, options.copies);
    }

    let mut copies = Copies::create()?;
    let (mut trials, mut baseline_trials) = (Vec::new(), Vec::new());
    let mut accused = Vec::new();
    for bot in &bots {
        eprintln!("{}", bot.name);
        let hunt = referee.hunt(&bot.file, bot.episode)?;
        if hunt.is_none_or(|hunt| hunt.failed || hunt.diagnosis.is_some()) {
            accused.push(bot.name.as_str());
        }
        let mut kept = 0;
        for change in Change::all(bot) {
            if kept == options.copies {
                break;
            }
            let file = copies.write(bot, kept + 1, &change)?;
            let Some(hunt) = referee.loss_without_crash(&file, bot.episode)? else {
                std::fs::remove_file(file)?;
                continue;
            };
            kept += 1;
            copies.add_to_manifest(&file, bot, &change, &hunt)?;
            trials.push(Trial::new(bot, &change, &hunt));
            if options.verbose {
                println!("{}: {change}", file.display());
                print_diagnosis("ours", &change, &hunt);
            }
            if let Some(baseline) = &baseline {
                let hunt = baseline.hunt(&file, bot.episode)?;
                let hunt = hunt.context("the baseline cannot start the bot")?;
                baseline_trials.push(Trial::new(bot, &change, &hunt));
                if options.verbose {
                    print_diagnosis("baseline", &change, &hunt);
                }
            }
        }
    }

    table::print_scores("Scores", &trials);
    if baseline.is_some() {
        table::print_scores("The baseline's scores", &baseline_trials);
        table::print_times(&trials, &baseline_trials);
    }
    ensure!(
        accused.is_empty(),
        "sound bots were failed or diagnosed: {accused:?}"
    );
    println!("\nNo sound bot got a diagnosis; {} tried.", bots.len());
    Ok(())
}

fn print_diagnosis(whose: &str, change: &Change, hunt: &Hunt) {
    let score = Score::of(change, hunt);
    match &hunt.diagnosis {
        Some(diagnosis) => println!("    {whose}: {score:?}: {diagnosis}"),
        None => println!("    {whose}: {score:?}"),
    }
}
