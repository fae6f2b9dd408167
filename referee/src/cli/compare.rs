//! `referee compare`: the same games, with each of several bots.

use std::io::Write;
use std::num::NonZero;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use engine::format::{Source, visible_tests};
use engine::run::compare::{Comparison, Entrant, Results};
use engine::run::suite::Suite;
use pollster::block_on;
use report::{PlayCommand, html, json, spreadsheet, text};

use super::bot_options::{BotOptions, WarmStarts};
use super::game_options::GameOptions;
use super::signals::Signals;
use super::terminal::{AfterReport, Progress, note, note_file_left};
use super::{Status, batch_options};
use crate::process::ParallelRunner;
use crate::store::{BUILT_IN, BotsAndGames, Destination, Output};

const RANDOM_GAMES: u64 = 200;
/// Always the same, so that a commit's guard does not pass one day and fail the next.
const SEED: u64 = 1;

#[derive(clap::Args)]
#[command(
    mut_arg("seed", |seed| seed.help(format!("Decides all that is random [default: {SEED}]")))
)]
pub(super) struct Args {
    /// Files, folders of them, or `builtin`; then any scenarios, as for `test`
    #[arg(value_name = "BOT", required = true)]
    paths: Vec<PathBuf>,
    /// Play N generated games [default: 200, and the episode's visible tests]
    #[arg(long, value_name = "N")]
    random: Option<NonZero<u64>>,
    /// Save the table for a spreadsheet
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Save the table as a page with replays
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Print a line of JSON for each bot and, for two, one for what changed
    #[arg(long)]
    pub json: bool,
    /// Games to play at once [default: one a core]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZero<usize>>,
    /// Start each bot afresh for each game
    #[arg(long)]
    no_warm_start: bool,
    /// Time for a turn; the first gets at least 1000. 0 for no limit [default: 150]
    #[arg(long, value_name = "MS")]
    timeout: Option<u64>,
    /// The bots' language, if their file extensions do not tell it
    #[arg(long, value_name = "NAME")]
    language: Option<String>,
    #[command(flatten)]
    game: GameOptions,
}

pub(super) fn run(out: &mut dyn Write, args: &Args, signals: &Signals) -> Result<Status> {
    let roster = BotsAndGames::of(&args.paths)?;
    let suite = suite(args, &roster.games)?;
    let csv_file = Destination::optional(args.csv.as_deref(), Output::Spreadsheet)?;
    let html_file = Destination::optional(args.html.as_deref(), Output::Page)?;
    ensure!(
        csv_file.is_none() || csv_file != html_file,
        "--csv and --html name the same file; give each its own"
    );
    // This comes after the outputs, since one of those may have taken a bot's name for its own.
    ensure!(
        roster.bots.len() >= 2,
        "a comparison needs two bots or more; `{BUILT_IN}` names ours"
    );
    for path in &roster.skipped {
        note(format_args!(
            "skipping {}, which is not a file in a language that we know",
            path.display()
        ));
    }

    let bots: Vec<_> = roster.bots.into_iter().map(|file| args.bot(file)).collect();
    let heading = text::compare::heading(bots.len(), suite.game_count(), suite.seed());
    if !args.json {
        writeln!(out, "{heading}")?;
    }
    let comparison = play_all(args, &bots, &suite, signals);
    let with_each_bot = bots
        .iter()
        .map(|bot| |arguments: &str| bot.command_with(arguments));
    let with_each_bot: Vec<_> = with_each_bot.collect();
    let commands: Vec<_> = with_each_bot.iter().map(|it| PlayCommand(it)).collect();
    // Part of a table must not replace a whole one from an earlier run.
    let is_whole = comparison.bots.len() == bots.len();
    let [csv_file, html_file] = [csv_file, html_file].map(|file| file.filter(|_| is_whole));
    // The files come first, since stdout may close. But an error in them must not hide the table.
    let saved = csv_file.map_or(Ok(()), |file| {
        file.write(&spreadsheet::comparison(&comparison)?)
    });
    let drawn = html_file.map_or(Ok(()), |file| {
        file.write(&html::comparison(&heading, &comparison, &commands).page())
    });
    if args.json {
        for line in json::comparison(&comparison) {
            writeln!(out, "{line}")?;
        }
    } else {
        text::compare::comparison(out, &comparison, &commands)?;
    }
    saved.and(drawn).map_err(AfterReport)?;

    let played = comparison
        .bots
        .iter()
        .filter(|bot| bot.results.is_ok())
        .count();
    Ok(match &comparison.duel {
        Some(duel) => Status::won_if(duel.regressions() == 0 && !duel.second_cannot_be_submitted),
        None if bots.len() > 2 && played > 0 => Status::Success,
        None => Status::CouldNotDoTheJob,
    })
}

impl Args {
    fn bot(&self, file: Option<PathBuf>) -> BotOptions {
        BotOptions {
            language: file.as_ref().and(self.language.clone()),
            file,
            timeout: self.timeout,
            ..BotOptions::default()
        }
    }
}

fn suite(args: &Args, named: &[Source]) -> Result<Suite> {
    let (options, seed) = (args.game.draft(), args.game.seed.unwrap_or(SEED));
    if !named.is_empty() || args.random.is_some() {
        return Ok(Suite::new(
            named,
            options,
            args.random.map_or(0, NonZero::get),
            seed,
        )?);
    }
    // With a building of the user's own, the visible tests would be those in name only.
    let is_own =
        options.size.is_some() || options.start.is_some() || options.fixed_bomb().is_some();
    let tests: Vec<_> = visible_tests(options.episode())
        .filter(|_| !is_own)
        .collect();
    Ok(Suite::new(&tests, options, RANDOM_GAMES, seed)?)
}

/// One bot after another, so that each has the machine to itself, as it would in `test`.
fn play_all(args: &Args, bots: &[BotOptions], suite: &Suite, signals: &Signals) -> Comparison {
    let jobs = batch_options::jobs(args.jobs);
    let mut entrants = Vec::new();
    for (number, bot) in (1..).zip(bots) {
        let name = bot
            .file
            .as_deref()
            .unwrap_or(Path::new(BUILT_IN))
            .display()
            .to_string();
        // This also says whose the notes are that follow.
        note(format_args!("playing {name} ({number} of {})", bots.len()));
        let results = runner(args, bot, jobs, signals).and_then(|runner| {
            let results = play(args, &runner, suite, bots.len() == 2);
            note_file_left(&runner);
            results
        });
        let Some(results) = results
            .transpose()
            .filter(|_| signals.cancel.check().is_ok())
        else {
            note(format_args!(
                "stopped, so {name} and any bots after it are left out, and no file is written"
            ));
            break;
        };
        entrants.push(Entrant {
            name,
            results: results.map_err(|error| format!("{error:#}")),
        });
    }
    Comparison::new(suite.seed(), entrants)
}

fn runner(args: &Args, bot: &BotOptions, jobs: usize, signals: &Signals) -> Result<ParallelRunner> {
    let launcher = bot.prepare(WarmStarts::ForAllGames.unless(args.no_warm_start), signals)?;
    Ok(ParallelRunner::new(Some(launcher), jobs, &signals.cancel)?)
}

fn play(
    args: &Args,
    runner: &ParallelRunner,
    suite: &Suite,
    is_duel: bool,
) -> Result<Option<Results>> {
    let progress = Progress::new(true);
    let listener = |event: engine::run::Event| progress.show(event);
    let host = runner.host(&listener);
    let mut results = block_on(Results::play(suite, host, is_duel))?;
    // Whoever ranks bots on the default games wants to know how they would do on the judge.
    let has_default_games =
        args.random.is_none() && suite.game_count() > suite.names().count() as u64;
    if let Some(results) = &mut results
        && !is_duel
        && has_default_games
        && results.report.totals.judges_tests.is_some()
    {
        let (episode, seed) = (args.game.draft().episode(), args.game.seed.unwrap_or(SEED));
        block_on(results.measure_chance(host, episode, seed))?;
    }
    Ok(results)
}
