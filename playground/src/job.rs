//! A run of one bot: the judge's tests, a hunt, or a single game.

use std::cell::RefCell;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use anyhow::{Context as _, Result};
use engine::format::visible_tests;
use engine::game::{Game, Record};
use engine::review::Review;
use engine::run::suite::{Suite, SuiteRun};
use engine::run::verify::{Budget, HuntOptions, hunt};
use engine::run::{Event, Host, Request, Start};
use engine::scenario::Draft;
use report::html::{self, Findings, Replay};
use serde::{Deserialize, Serialize};
use shared::Episode;

use crate::inspector::Inspector;
use crate::order::Order;
use crate::workers::{Errands, News, Workers};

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
    errands: Errands,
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
            Rc::new(Workers::new(plan.jobs)),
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
    pub(crate) fn advance(&mut self, news: News) -> Result<Step> {
        self.workers.hear(news);
        let progress = self
            .work
            .as_mut()
            .poll(&mut Context::from_waker(Waker::noop()))?;
        Ok(Step {
            errands: self.workers.take_errands(),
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
        let mut inspector = Inspector::new(workers, self.can_trace);
        match &self.job {
            Job::Test => self.test(host, inspector, show).await,
            Job::Hunt { seed } => {
                let seed = seed
                    .trim()
                    .parse()
                    .ok()
                    .context("the seed must be a whole number, such as 1, or be left empty")?;
                self.hunt(host, seed, inspector, show).await
            }
            Job::Game { order } => {
                let request = Request {
                    scenario: order.scenario()?,
                    start: Start::Plain,
                    deadline: None,
                };
                let record = host.runner.play(request).await?.record;
                inspector.inspect(&record).await;
                show(Update::game(&record, &inspector.review(&record)));
                Ok(())
            }
        }
    }

    async fn test(
        &self,
        host: Host<'_>,
        mut inspector: Inspector<'_>,
        show: &dyn Fn(Update),
    ) -> Result<()> {
        let tests: Vec<_> = visible_tests(self.episode).collect();
        let suite = Suite::new(&tests, Draft::default(), 0, 0)?;
        let mut games = SuiteRun::new(&suite, host);
        while let Some(game) = games.next_game().await? {
            show(Update::Progress {
                done: game.index + 1,
                total: suite.game_count(),
                unit: "tests".to_owned(),
            });
            inspector.inspect(&game.record).await;
            show(Update::game(&game.record, &inspector.review(&game.record)));
        }
        Ok(())
    }

    async fn hunt(
        &self,
        host: Host<'_>,
        seed: u64,
        mut inspector: Inspector<'_>,
        show: &dyn Fn(Update),
    ) -> Result<()> {
        let (episode, budget) = (self.episode, Budget::new(host.clock.now(), None));
        let hunt = hunt(
            host,
            HuntOptions {
                episode,
                seed,
                budget,
                strict: false,
                draw_maps: true,
            },
        )
        .await?;
        for loss in hunt.counterexamples().into_iter().chain(hunt.advice()) {
            inspector.inspect(&loss.record).await;
        }
        let mut review = |record: &Record| inspector.review(record);
        let command = |game: Game, bomb: &str| {
            format!(
                "referee play -e {} --size {} --start {} --jumps {} --bomb {bomb} --bot {}",
                episode.number(),
                game.grid(),
                game.start(),
                game.jumps(),
                self.file
            )
        };
        let run = html::Run {
            bot: &self.file,
            episode,
            seed,
            command: &command,
            keep_records: true,
        };
        let findings = Findings::of_hunt(&hunt, &run, &mut review).into();
        show(Update::Findings {
            findings,
            json: report::json::hunt(&hunt, seed, &mut review),
        });
        Ok(())
    }
}
