//! A run of one bot: the judge's tests, a hunt, or a single game.

use std::cell::RefCell;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use anyhow::{Context as _, Result};
use engine::format::visible_tests;
use engine::game::Record;
use engine::review::Review;
use engine::run::suite::{Suite, SuiteGame, SuiteReport};
use engine::run::verify::{Target, VerifyReport};
use engine::run::{Event, GameReport, Host, Request, Start};
use engine::scenario::Draft;
use report::PlayCommand;
use report::html::{Findings, PageOptions, Replay};
use serde::{Deserialize, Serialize};
use shared::Episode;

use crate::order::Order;
use crate::workers::{Commands, Events, Workers};

#[derive(Deserialize)]
pub(crate) struct Plan {
    job: Job,
    #[serde(with = "crate::episode")]
    episode: Episode,
    /// The name under which the user would save the bot.
    file: String,
    /// The bot's worker has a tracer for its language.
    can_trace: bool,
    /// How many games the pool plays at once.
    jobs: usize,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Job {
    Test,
    /// The seed is text, since a JavaScript number cannot hold every one.
    Hunt {
        seed: String,
    },
    Game {
        order: Order,
    },
}

/// Something for the page to show.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Update {
    Progress {
        done: u64,
        total: u64,
        unit: String,
    },
    Game {
        replay: Box<Replay>,
    },
    Note {
        text: String,
    },
    /// `json` is what the command line prints with `--json`.
    Findings {
        findings: Box<Findings>,
        json: String,
    },
}

impl Update {
    fn game(record: &Record, review: &Review) -> Self {
        Self::Game {
            replay: crate::replay(record, review),
        }
    }
}

#[derive(Serialize)]
pub(crate) struct Step {
    #[serde(flatten)]
    commands: Commands,
    updates: Vec<Update>,
    is_over: bool,
}

pub(crate) struct Run {
    workers: Rc<Workers>,
    updates: Rc<RefCell<Vec<Update>>>,
    work: Pin<Box<dyn Future<Output = Result<()>>>>,
}

impl Run {
    pub(crate) fn new(plan: Plan) -> Self {
        let (workers, updates) = (
            Rc::new(Workers::new(plan.jobs, plan.can_trace)),
            Rc::<RefCell<Vec<_>>>::default(),
        );
        Self {
            workers: workers.clone(),
            updates: updates.clone(),
            work: Box::pin(async move {
                plan.carry_out(&workers, &|update| updates.borrow_mut().push(update))
                    .await
            }),
        }
    }

    /// Goes on until the engine has to wait for a game.
    pub(crate) fn advance(&mut self, events: Events) -> Result<Step> {
        self.workers.handle(events);
        let progress = self
            .work
            .as_mut()
            .poll(&mut Context::from_waker(Waker::noop()))?;
        Ok(Step {
            commands: self.workers.take_commands(),
            updates: self.updates.take(),
            is_over: progress == Poll::Ready(()),
        })
    }
}

impl Plan {
    async fn carry_out(self, workers: &Workers, show: &dyn Fn(Update)) -> Result<()> {
        let listener = |event: Event| match event {
            Event::Progress { done, total, unit } => show(Update::Progress {
                done,
                total,
                unit: format!("{unit:?}").to_lowercase(),
            }),
            Event::FirstLoss(record) => show(Update::game(record, &Review::of(record))),
            Event::ShortcutDropped {
                by_shortcut, plain, ..
            } => show(Update::Note {
                text: report::text::suite::warm_start_dropped(by_shortcut, plain),
            }),
        };
        let host = Host {
            runner: workers,
            clock: workers,
            cancel: &workers.cancel,
            listener: &listener,
        };
        match &self.job {
            Job::Test => self.test(host, show).await,
            Job::Hunt { seed } => {
                let seed = seed
                    .trim()
                    .parse()
                    .ok()
                    .context("the seed must be a whole number, such as 1, or be left empty")?;
                self.hunt(host, seed, show).await
            }
            Job::Game { order } => {
                let request = Request {
                    scenario: order.scenario()?,
                    start: Start::Plain,
                    deadline: None,
                };
                let record = host.runner.play(request).await?.record;
                let report = GameReport::with_experiments(host, record).await;
                show(Update::game(&report.record, &report.review));
                Ok(())
            }
        }
    }

    async fn test(&self, host: Host<'_>, show: &dyn Fn(Update)) -> Result<()> {
        let tests: Vec<_> = visible_tests(self.episode).collect();
        let suite = Suite::new(&tests, Draft::default(), 0, 0)?;
        let show_game = |game: SuiteGame| {
            show(Update::Progress {
                done: game.index + 1,
                total: suite.game_count(),
                unit: "tests".to_owned(),
            });
            show(Update::game(game.record, &game.review()));
            anyhow::Ok(())
        };
        SuiteReport::play(host, &suite, show_game).await?;
        Ok(())
    }

    async fn hunt(&self, host: Host<'_>, seed: u64, show: &dyn Fn(Update)) -> Result<()> {
        let target = Target::Hunt {
            episode: self.episode,
            strict: false,
            time_limit: None,
        };
        let report = VerifyReport::play(host, target, seed).await?;
        let options = PageOptions {
            bot: &self.file,
            command: PlayCommand(&|arguments| format!("referee {arguments} --bot {}", self.file)),
            keep_records: true,
        };
        show(Update::Findings {
            findings: Findings::new(&report, options).into(),
            json: report::json::verify(&report),
        });
        Ok(())
    }
}
