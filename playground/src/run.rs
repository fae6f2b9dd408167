//! A run of one bot: the judge's tests, a hunt, or a single game.

use std::num::NonZero;
use std::pin::Pin;
use std::rc::Rc;
use std::str::FromStr;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use anyhow::{Context as _, Result};
use engine::diagnosis::{BotSource, Diagnosis, Hints};
use engine::format::visible_tests;
use engine::review::Review;
use engine::run::suite::{Suite, SuiteGame, SuiteReport};
use engine::run::verify::{Target, VerifyReport};
use engine::run::{Event, GameReport, Host, Objections, Request, Start};
use engine::scenario::Draft;
use report::html::{Diagnoses, Findings, PageOptions};
use report::{FrontEnd, PlayCommand};
use serde::Deserialize;
use shared::Episode;
use ts_rs::TS;

use crate::update::Update;
use crate::wire::ScenarioData;
use crate::workers::{Commands, Events, Workers};

#[derive(Deserialize, TS)]
pub(crate) struct RunRequest {
    task: Task,
    #[serde(with = "crate::episode")]
    #[ts(type = "Episode")]
    episode: Episode,
    /// The name under which the user would save the bot.
    file: String,
    code: String,
    /// The text of its language's `language.toml`.
    language_entry: String,
    /// How many games the pool plays at once.
    jobs: usize,
    /// The milliseconds for a turn, as the user typed them.
    timeout: String,
}

#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Task {
    Test,
    /// Both values are as the user typed them. A JavaScript number could not hold every seed.
    Hunt {
        seed: String,
        seconds: String,
    },
    Game {
        scenario: ScenarioData,
    },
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
        let timeout_ms = number(&request.timeout, "Timeout", 150)?.map(NonZero::get);
        let LanguageEntry { hints } = toml::from_str(&request.language_entry)?;
        let source = BotSource {
            file: request.file.clone(),
            text: request.code.clone(),
            hints,
        };
        let workers = Rc::new(Workers::new(source, request.jobs, timeout_ms));
        Ok(Self {
            workers: workers.clone(),
            work: Box::pin(async move { request.run(&workers).await }),
        })
    }

    /// Goes on until the engine has to wait for a game.
    pub(crate) fn advance(&mut self, events: Events) -> Commands {
        self.workers.handle(events);
        let progress = (self.work.as_mut()).poll(&mut Context::from_waker(Waker::noop()));
        if let Poll::Ready(Err(error)) = &progress {
            self.workers.show(Update::Error {
                text: format!("{error:#}"),
            });
        }
        let mut commands = self.workers.take_commands();
        commands.is_over = progress.is_ready();
        commands
    }
}

impl RunRequest {
    async fn run(self, workers: &Workers) -> Result<()> {
        let listener = |event: Event| {
            workers.show(match event {
                Event::Progress { done, total, unit } => Update::Progress {
                    done,
                    total,
                    unit: report::text::unit_name(unit),
                },
                Event::VisibleTest(record) => Update::game(record, &Objections::default()),
                Event::Diagnosing => Update::Diagnosing,
                Event::Repairing(diagnosis) => Update::Repairing {
                    diagnoses: match diagnosis.mistake {
                        Some(_) => Diagnoses::new(std::slice::from_ref(diagnosis)),
                        None => Diagnoses::default(),
                    },
                },
                Event::FirstLoss { record, .. } => Update::FirstLoss {
                    replay: crate::replay(record, &Review::of(record)),
                },
                Event::ShortcutDropped {
                    by_shortcut, plain, ..
                } => Update::Note {
                    text: report::text::suite::warm_start_dropped(by_shortcut, plain),
                },
            });
        };
        let host = Host {
            runner: workers,
            clock: workers,
            cancel: &workers.cancel,
            listener: &listener,
        };
        match &self.task {
            Task::Test => self.test(host, workers).await?,
            Task::Hunt { seed, seconds } => self.hunt(host, workers, seed, seconds).await?,
            Task::Game { scenario } => {
                let request = Request {
                    scenario: scenario.to_scenario()?,
                    start: Start::Plain,
                    deadline: None,
                };
                let record = host.runner.play(request).await?.record;
                let mut report = GameReport::of_played(host, record);
                report.diagnose(host).await;
                workers.show(Update::diagnosed_game(&report));
            }
        }
        Ok(())
    }

    async fn test(&self, host: Host<'_>, workers: &Workers) -> Result<()> {
        let tests: Vec<_> = visible_tests(self.episode).collect();
        let mut suite = Suite::new(&tests, Draft::default(), 0, 0)?;
        // A timeout takes three times as long here.
        suite.games_without_answer = 2;
        let show_progress = |done| {
            let (total, unit) = (suite.game_count(), "tests");
            workers.show(Update::Progress { done, total, unit });
        };
        show_progress(0);
        let show_game = |game: SuiteGame| {
            show_progress(game.index + 1);
            workers.show(Update::game(game.record, &game.objections));
            anyhow::Ok(())
        };
        let report = SuiteReport::play(host, &suite, show_game).await?;
        if let Some(text) =
            report::submission_verdict(report.totals.lost() == 0, &report.objections)
        {
            workers.show(Update::Note { text });
        }
        if report.never_answers && report.totals.games() < suite.game_count() {
            let text = "The other tests were not played, since the bot answered in none of these.";
            workers.show(Update::Note {
                text: text.to_owned(),
            });
        }
        workers.show(Update::Diagnoses {
            headline: report::text::suite::headline(&report),
            diagnoses: Diagnoses::new(&report.diagnoses),
            json: report::json::explained_games(&report, None).collect(),
        });
        offer_other_episode(workers, &report.diagnoses);
        Ok(())
    }

    async fn hunt(
        &self,
        host: Host<'_>,
        workers: &Workers,
        seed: &str,
        seconds: &str,
    ) -> Result<()> {
        let seed = number(seed, "Seed", 1)?.context("a hunt needs a seed")?;
        let seconds: Option<NonZero<u32>> = number(seconds, "Seconds", 60)?;
        let target = Target::Hunt {
            episode: self.episode,
            strict: false,
            time_limit: seconds.map(|seconds| Duration::from_secs(seconds.get().into())),
        };
        let report = VerifyReport::play(host, target, seed).await?;
        let options = PageOptions {
            bot: &self.file,
            // The page plays any game itself, so it shows no command.
            command: PlayCommand(&|_| String::new()),
            front_end: FrontEnd::Playground,
        };
        workers.show(Update::Findings {
            findings: Findings::new(&report, options).into(),
            json: report::json::verify(&report),
        });
        offer_other_episode(workers, &report.diagnoses);
        Ok(())
    }
}

fn offer_other_episode(workers: &Workers, diagnoses: &[Diagnosis]) {
    if Diagnosis::likely_episode(diagnoses).is_some() {
        workers.show(Update::BotIsForOtherEpisode);
    }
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
