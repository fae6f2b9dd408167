//! A runner and a clock without processes or waiting, and bots to put in them.

use std::cell::{Cell, RefCell};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::Duration;

use engine::game::{
    Game, GameState, Knowledge, LATER_TURN, NoAnswer, Record, Reply, Scenario, Verdict,
};
use engine::run::verify::{Target, VerifyReport};
use engine::run::{
    Cancel, Clock, Event, Host, Interruption, Pending, Played, Request, Runner, Shortcut, Start,
};
use shared::{Clue, Point, Rect, Setup};

/// All that a bot can see in a turn.
pub(crate) struct View {
    pub setup: Setup,
    pub here: Point,
    pub clue: Clue,
    /// The rectangle around the windows that the clues allow.
    pub possible: Rect,
    /// Counted from 1.
    pub turn: u32,
    pub by_shortcut: bool,
    /// A random number, the same throughout a game.
    pub chance: u64,
    /// The time at which the game began.
    pub clock: Duration,
}

/// What a bot does in a turn: its jump, or how it fails.
pub(crate) type Jump = Result<Point, Verdict>;

pub(crate) fn halving(view: &View) -> Jump {
    Ok(view.possible.centre())
}

/// The same, but it rounds up.
pub(crate) fn halving_up(View { possible, .. }: &View) -> Jump {
    let (x, y) = (
        possible.left + possible.right,
        possible.top + possible.bottom,
    );
    Ok(Point::new((x + 1) / 2, (y + 1) / 2))
}

pub(crate) fn one_step(View { here, possible, .. }: &View) -> Jump {
    Ok(Point::new(
        here.x.clamp(possible.left, possible.right),
        here.y.clamp(possible.top, possible.bottom),
    ))
}

/// Episode 2: it finds the column and then the row, and stops at a wall that is in its way.
pub(crate) fn clamping(view: &View) -> Jump {
    along_one_axis(view, |low, high, here, last| {
        (low + high - here).clamp(0, last)
    })
}

/// The same, but it plans for the walls.
pub(crate) fn mirroring(view: &View) -> Jump {
    along_one_axis(view, |low, high, here, last| match low + high - here {
        ..0 => low,
        mirror if mirror > last => high,
        _ if [0, last].contains(&here) && (low..=high).contains(&here) => (low + high) / 2,
        mirror => mirror,
    })
}

/// `next` gets the ends of the range, the bot's place and the building's last column or row.
pub(crate) fn along_one_axis(view: &View, next: fn(i32, i32, i32, i32) -> i32) -> Jump {
    let (range, Point { x, y }, walls) = (view.possible, view.here, view.setup.grid.rect());
    let step = |low, high, here, last| match next(low, high, here, last) {
        to if to == here => here + 1,
        to => to,
    };
    Ok(match (range.width(), range.height()) {
        (1, 1) => range.centre(),
        (1, _) => Point::new(x, step(range.top, range.bottom, y, walls.bottom)),
        _ => Point::new(step(range.left, range.right, x, walls.right), y),
    })
}

type TurnTime = dyn Fn(&View) -> Option<Duration>;

pub(crate) struct Fake {
    bot: Box<dyn Fn(&View) -> Jump>,
    pub jobs: usize,
    pub seed: u64,
    pub has_shortcut: bool,
    pub allows_experiments: bool,
    pub time_per_game: Duration,
    pub peak_memory_mb: fn(Game) -> Option<u64>,
    pub turn_time: Box<TurnTime>,
    pub cancel_after_games: Option<u32>,
    pub games: Cell<u32>,
    pub shortcuts_dropped: Cell<u32>,
    pub first_losses: Cell<u32>,
    /// Each game that was played, and where its bomb ended.
    pub played: RefCell<Vec<(Game, Point)>>,
    /// Each report of progress: what is done, and the total.
    pub progress: RefCell<Vec<(u64, u64)>>,
    now: Cell<Duration>,
    cancel: Cancel,
}

impl Fake {
    pub(crate) fn new(bot: impl Fn(&View) -> Jump + 'static) -> Self {
        Self {
            bot: Box::new(bot),
            jobs: 1,
            seed: 0,
            has_shortcut: false,
            allows_experiments: false,
            time_per_game: Duration::from_millis(1),
            peak_memory_mb: |_| None,
            turn_time: Box::new(|_| None),
            cancel_after_games: None,
            games: Cell::default(),
            shortcuts_dropped: Cell::default(),
            first_losses: Cell::default(),
            played: RefCell::default(),
            progress: RefCell::default(),
            now: Cell::default(),
            cancel: Cancel::default(),
        }
    }

    pub(crate) fn with(mut self, change: impl FnOnce(&mut Self)) -> Self {
        change(&mut self);
        self
    }

    pub(crate) fn as_host<T>(&self, run: impl AsyncFnOnce(Host) -> T) -> T {
        let listener = |event: Event| match event {
            Event::Progress { done, total, .. } => self.progress.borrow_mut().push((done, total)),
            Event::VisibleTest(_) | Event::Diagnosing | Event::Repairing(_) => {}
            Event::FirstLoss { .. } => self.first_losses.update(|count| count + 1),
            Event::ShortcutDropped { .. } => self.shortcuts_dropped.update(|count| count + 1),
        };
        pollster::block_on(run(Host {
            runner: self,
            clock: self,
            cancel: &self.cancel,
            listener: &listener,
        }))
    }

    pub(crate) fn play_plain(&self, scenario: Scenario) -> Record {
        let request = Request {
            scenario,
            start: Start::Plain,
            deadline: None,
        };
        self.play_now(request).unwrap().record
    }

    pub(crate) fn verify(&self, target: Target) -> VerifyReport {
        let report =
            self.as_host(async |host| VerifyReport::play(host, target, self.seed + 1).await);
        report.unwrap()
    }

    fn play_now(
        &self,
        Request {
            scenario,
            start,
            deadline,
        }: Request,
    ) -> Result<Played, Interruption> {
        if Some(self.games.get()) == self.cancel_after_games {
            self.cancel.set();
        }
        self.cancel.check()?;
        let end = self.now.get() + self.time_per_game;
        if let Some(deadline) = deadline.filter(|&deadline| deadline < end) {
            self.now.update(|now| now.max(deadline));
            return Err(Interruption::OutOfTime);
        }
        self.now.set(end);
        self.games.update(|games| games + 1);
        let setup = scenario.game().setup();
        let by_shortcut = self.has_shortcut && start == Start::Fastest;
        let mut view = View {
            setup,
            here: setup.start,
            possible: setup.grid.rect(),
            clue: Clue::Unknown,
            turn: 0,
            chance: BuildHasherDefault::<DefaultHasher>::default()
                .hash_one((self.seed, self.games.get())),
            clock: self.now.get(),
            by_shortcut,
        };
        let mut knowledge = Knowledge::new(scenario.game(), scenario.game().bombs());
        let mut state = GameState::new(scenario);
        while let Some(clue) = state.next_clue() {
            knowledge.apply_clue(clue);
            (view.turn, view.clue) = (view.turn + 1, clue);
            view.possible = knowledge.possible.bounds().unwrap();
            let jump = (self.bot)(&view);
            view.here = jump.unwrap_or(view.here);
            knowledge.jump(view.here);
            state.receive(Reply {
                time: (self.turn_time)(&view),
                ..jump.map_or_else(failure, Reply::from)
            });
        }
        let mut record = state.into_record();
        record.peak_memory_mb = (self.peak_memory_mb)(record.game);
        self.played
            .borrow_mut()
            .push((record.game, record.bomb.window()));
        Ok(Played {
            record,
            shortcut: by_shortcut.then_some(Shortcut::WarmStart),
        })
    }
}

fn failure(verdict: Verdict) -> Reply {
    Reply {
        line: Err(NoAnswer::Recorded {
            verdict,
            detail: None,
        }),
        time: None,
        stderr: String::new(),
    }
}

impl Runner for Fake {
    fn play(&self, request: Request) -> Pending<'_, Played> {
        Box::pin(async { Ok(self.play_now(request)?) })
    }

    fn turn_limit(&self) -> Option<Duration> {
        self.allows_experiments.then_some(LATER_TURN)
    }

    fn starts_warm(&self) -> bool {
        self.has_shortcut
    }

    fn jobs(&self) -> usize {
        self.jobs
    }
}

impl Clock for Fake {
    fn now(&self) -> Duration {
        self.now.get()
    }
}
