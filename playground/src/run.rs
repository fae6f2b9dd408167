//! A run of one bot: the judge's tests, or a hunt.

use std::num::NonZero;
use std::pin::Pin;
use std::rc::Rc;
use std::str::FromStr;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use anyhow::{Context as _, Result};
use engine::diagnosis::{BotSource, Diagnosis, Hints};
use engine::format::visible_tests;
use engine::game::{LATER_TURN, Record};
use engine::run::suite::{Suite, SuiteGame, SuiteReport};
use engine::run::verify::{Target, VerifyReport};
use engine::run::{Event, Host};
use engine::scenario::Draft;
use report::html::{self, PageOptions, Report};
use report::{FrontEnd, PlayCommand, json, text};
use serde::Deserialize;
use shared::Episode;
use ts_rs::TS;

use crate::update::Update;
use crate::wire::episode;
use crate::workers::{Commands, Events, Workers};

#[derive(Deserialize, TS)]
pub(crate) struct RunRequest {
    task: Task,
    episode: u8,
    /// The name under which the user would save the bot.
    file: String,
    code: String,
    /// The text of its language's `language.toml`.
    language_entry: String,
    /// How many games the pool plays at once.
    jobs: usize,
    /// These three are as the user typed them. A JavaScript number could not hold every seed.
    seed: String,
    seconds: String,
    timeout: String,
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "snake_case")]
enum Task {
    Test,
    Hunt,
}

/// The part of a `language.toml` that matters in a browser.
#[derive(Deserialize)]
struct LanguageEntry {
    hints: Hints,
}

pub(crate) struct ActiveRun {
    workers: Rc<Workers>,
    work: Pin<Box<dyn Future<Output = Result<()>>>>,
}

impl ActiveRun {
    pub(crate) fn new(request: RunRequest) -> Result<Self> {
        let timeout: Option<NonZero<u32>> = number(&request.timeout, "Timeout", 150)?;
        let timeout = timeout.map_or(LATER_TURN, |ms| Duration::from_millis(ms.get().into()));
        let LanguageEntry { hints } = toml::from_str(&request.language_entry)?;
        let source = BotSource {
            file: request.file.clone(),
            text: request.code.clone(),
            hints,
        };
        let workers = Rc::new(Workers::new(source, request.jobs, timeout));
        Ok(Self {
            workers: workers.clone(),
            work: Box::pin(async move { request.run(&workers).await }),
        })
    }

    /// Goes on until the engine has to wait for a game. An error ends the run.
    pub(crate) fn advance(&mut self, events: Events) -> Result<Commands> {
        self.workers.handle(events);
        let progress = (self.work.as_mut()).poll(&mut Context::from_waker(Waker::noop()))?;
        let mut commands = self.workers.take_commands();
        commands.is_over = progress == Poll::Ready(());
        Ok(commands)
    }
}

impl RunRequest {
    async fn run(self, workers: &Workers) -> Result<()> {
        let host = Host {
            runner: workers,
            clock: workers,
            cancel: &workers.cancel,
            listener: &|event| show_event(workers, event),
        };
        let diagnoses = match self.task {
            Task::Test => self.test(host, workers).await?,
            Task::Hunt => self.hunt(host, workers).await?,
        };
        if Diagnosis::likely_episode(&diagnoses).is_some() {
            workers.show(Update::BotIsForOtherEpisode);
        }
        Ok(())
    }

    async fn test(&self, host: Host<'_>, workers: &Workers) -> Result<Vec<Diagnosis>> {
        let tests: Vec<_> = visible_tests(episode(self.episode)?).collect();
        let mut suite = Suite::new(&tests, Draft::default(), 0, 0)?;
        // A timeout takes three times as long here.
        suite.games_without_answer = 2;
        let show_progress = |done| workers.show(progress(done, suite.game_count(), "tests"));
        show_progress(0);
        // A lost game has no line of JSON until the bot is diagnosed.
        let mut lines = Vec::new();
        let show_game = |game: SuiteGame| {
            show_progress(game.index + 1);
            workers.show(listed_test(game.record));
            let line = || json::tested_game(game.record, &game.objections, None);
            lines.push(game.record.won().then(line));
            anyhow::Ok(())
        };
        let report = SuiteReport::play(host, &suite, show_game).await?;
        let mut lost = json::explained_games(&report, None);
        let lines = Vec::from_iter(
            lines
                .into_iter()
                .filter_map(|it| it.or_else(|| lost.next())),
        );
        drop(lost);
        workers.show(shown(html::visible_tests(&report), Some(lines.join("\n"))));
        Ok(report.diagnoses)
    }

    async fn hunt(&self, host: Host<'_>, workers: &Workers) -> Result<Vec<Diagnosis>> {
        let seed = number(&self.seed, "Seed", 1)?.context("a hunt needs a seed")?;
        let seconds: Option<NonZero<u32>> = number(&self.seconds, "Seconds", 60)?;
        let target = Target::Hunt {
            episode: episode(self.episode)?,
            strict: false,
            time_limit: seconds.map(|seconds| Duration::from_secs(seconds.get().into())),
        };
        let report = VerifyReport::play(host, target, seed).await?;
        let options = PageOptions {
            bot: &self.file,
            command: PlayCommand::NONE,
            front_end: FrontEnd::Playground,
        };
        let findings = html::findings(&report, options);
        workers.show(shown(findings, Some(json::verify(&report))));
        Ok(report.diagnoses)
    }
}

fn show_event(workers: &Workers, event: Event) {
    let doing = |text: &str| Update::Progress {
        text: text.to_owned(),
        share: None,
    };
    workers.show(match event {
        Event::Progress { done, total, unit } => progress(done, total, text::unit_name(unit)),
        Event::VisibleTest(record) => listed_test(record),
        Event::FirstLoss { record, .. } => listed("The first lost game", record),
        Event::Diagnosing => doing("Looking for the cause…"),
        Event::Repairing(diagnosis) => {
            if diagnosis.mistake.is_some() {
                workers.show(shown(html::early_diagnosis(diagnosis), None));
            }
            doing("Trying small changes to the code…")
        }
        Event::ShortcutDropped {
            by_shortcut, plain, ..
        } => Update::Note {
            text: text::suite::warm_start_dropped(by_shortcut, plain),
        },
    });
}

fn progress(done: u64, total: u64, unit: &str) -> Update {
    Update::Progress {
        text: format!("{done} of {total} {unit}"),
        share: Some(done as f64 / total as f64),
    }
}

fn listed_test(record: &Record) -> Update {
    let name = record.name.as_deref().unwrap_or_default();
    match record.game.episode() {
        Episode::One => listed(&format!("{name}, {}", record.game.grid()), record),
        // These have their size in their name.
        Episode::Two => listed(name, record),
    }
}

fn listed(name: &str, record: &Record) -> Update {
    let view = html::listed_game(name, record).view().into();
    Update::Game { view }
}

fn shown(report: Report, json: Option<String>) -> Update {
    let view = report.view().into();
    Update::Report { view, json }
}

/// Parses a field of the page, which may be empty.
fn number<T: FromStr>(text: &str, name: &str, example: u32) -> Result<Option<T>> {
    let text = Some(text.trim()).filter(|text| !text.is_empty());
    let message = || match text {
        Some("0") => format!("{name} must be more than 0, or be left empty"),
        _ => format!("{name} must be a whole number, such as {example}, or be left empty"),
    };
    text.map(|text| text.parse().ok().with_context(message))
        .transpose()
}
