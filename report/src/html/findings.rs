//! All that `verify` found, in the terminal's own sentences.

use engine::game::Record;
use engine::review::Review;
use engine::run::verify::{self, BuildingResult, Hunt, Loss, Survey, TestResult, VerifyReport};
use serde::Serialize;

use super::map::Drawing;
use super::notes::{Note, notes};
use super::page::Page;
use super::replay_budget::ReplayBudget;
use super::{Diagnoses, Replay};
use crate::json::game::building;
use crate::json::pair;
use crate::no_answer::recurrence;
use crate::text::phrases::{describe, outcome};
use crate::text::style::Tone;
use crate::text::verify::{ADVICE_HEADING, SMALLEST_HEADING, kind_of_loss, scope};
use crate::text::{answer, hunt, printable, survey};
use crate::{FrontEnd, PlayCommand, submission};

#[derive(Clone, Copy)]
pub struct PageOptions<'a> {
    /// What the page calls the bot.
    pub bot: &'a str,
    pub command: PlayCommand<'a>,
    /// In the playground, each replay also offers its record as a download.
    pub front_end: FrontEnd,
}

/// The data of findings.js.
#[derive(Default, Serialize)]
pub struct Findings {
    bot: String,
    grade: String,
    tone: Tone,
    headline: String,
    /// From a hunt that has measured it: such as "about 93", of 100 submissions.
    chance: Option<String>,
    /// What follows the headline if no game fails the bot.
    closing: Vec<&'static str>,
    diagnoses: Diagnoses,
    scope: String,
    stages: Vec<(&'static str, String, u32, u32)>,
    extent: Vec<String>,
    losses: Vec<LostGame>,
    lost_tests_title: &'static str,
    lost_tests: Vec<LostTest>,
    lists: Vec<List>,
    map: Option<Drawing>,
    replays: Vec<Replay>,
}

#[derive(Serialize)]
struct List {
    title: String,
    lines: Vec<String>,
}

#[derive(Serialize)]
struct LostGame {
    title: String,
    lines: Vec<String>,
    notes: Vec<Note>,
    link: Link,
}

#[derive(Serialize)]
struct LostTest {
    name: String,
    example: String,
    link: Link,
}

#[derive(Serialize)]
struct Link {
    building: serde_json::Value,
    bomb: [i32; 2],
    command: String,
    replay: Option<usize>,
}

impl Findings {
    pub fn new(report: &VerifyReport, options: PageOptions) -> Self {
        let (mut page, mapped) = match &report.findings {
            verify::Findings::Building(result) => {
                Self::of_building(result, report, options.command)
            }
            verify::Findings::Hunt(hunt) => Self::of_hunt(hunt, report, options),
        };
        page.diagnoses = Diagnoses::new(&report.diagnoses);
        page.bot = printable(options.bot);
        page.extent
            .extend(report.inconsistency.iter().map(survey::inconsistency));

        // The page may have no room for every replay, so the most important are added first.
        let mut links = Links {
            command: options.command,
            budget: ReplayBudget::beside(
                &(&page.map, &page.diagnoses),
                options.front_end == FrontEnd::Playground,
            ),
            games: Vec::new(),
        };
        for loss in report.counterexamples() {
            page.losses.push(links.lost_game(loss, None));
        }
        let over_memory = report.game_over_memory_limit();
        page.losses
            .extend(over_memory.map(|record| links.game_over_memory_limit(record)));
        let advice = report.advice();
        page.losses
            .extend(advice.map(|loss| links.lost_game(loss, Some(ADVICE_HEADING))));
        if let verify::Findings::Hunt(hunt) = &report.findings {
            let tests = hunt.lost_tests().into_iter();
            page.lost_tests = tests.map(|test| links.lost_test(test)).collect();
        }
        // The playground plays any game of a map when it is asked for.
        let mapped = mapped.filter(|_| options.front_end == FrontEnd::CommandLine);
        let map = mapped.and_then(|survey| survey.tally.map.as_ref());
        for record in map.iter().flat_map(|map| map.games()) {
            links.to(record);
        }
        page.replays = links.budget.replays;
        page
    }

    /// Also returns the survey of the map.
    fn of_hunt<'a>(
        hunt: &'a Hunt,
        report: &VerifyReport,
        PageOptions {
            command, front_end, ..
        }: PageOptions,
    ) -> (Self, Option<&'a Survey>) {
        let stages = hunt.stages.iter().map(|(&stage, counts)| {
            let tried = format!("{} of {}", counts.tried, counts.planned);
            (hunt::stage_name(stage), tried, counts.lost, counts.slow)
        });
        let towers = (!hunt.towers.is_empty()).then(|| List {
            title: hunt::TOWERS_HEADING.to_owned(),
            lines: hunt.towers.iter().map(hunt::tower_share).collect(),
        });
        let survey = hunt.lost_building.as_deref().filter(|it| it.lost() > 0);
        let map = survey.and_then(|survey| {
            let mut map = Drawing::new(survey, command).filter(Drawing::has_picture)?;
            map.facts = format!("In this building {}.", hunt::share(survey));
            Some(map)
        });
        let mapped = survey.filter(|_| map.is_some());
        let page = Self {
            grade: hunt.grade().to_string(),
            tone: answer::tone(hunt, report),
            headline: answer::headline(hunt, report),
            chance: hunt.pass_chance().map(answer::of_a_hundred),
            closing: hunt::after_no_loss(hunt, report),
            scope: hunt::scope(report),
            stages: stages.collect(),
            extent: hunt::extent(hunt, front_end),
            lost_tests_title: hunt::LOST_TESTS_HEADING,
            lists: Vec::from_iter(towers),
            map,
            ..Self::default()
        };
        (page, mapped)
    }

    fn of_building<'a>(
        result: &'a BuildingResult,
        report: &VerifyReport,
        command: PlayCommand,
    ) -> (Self, Option<&'a Survey>) {
        let building = &result.survey;
        let (grade, tone) = match (building.lost(), building.interruption) {
            (1.., _) => ("lost", Tone::Bad),
            (0, Some(_)) => ("stopped", Tone::Odd),
            (0, None) => ("clean", Tone::Good),
        };
        let coverage = survey::coverage(result, report.is_deterministic());
        let mut page = Self {
            grade: grade.to_owned(),
            tone,
            headline: survey::losses(building) + ".",
            scope: scope(building.game, report.seed),
            extent: vec![coverage + ".", survey::jumps(building) + "."],
            map: Drawing::new(building, command),
            ..Self::default()
        };
        if let Some((verdict, its_tone)) = submission::verdict(report.wins(), &report.objections) {
            page.headline = format!("{verdict} {}", page.headline);
            page.tone = if report.wins() { its_tone } else { Tone::Bad };
        }
        (page, Some(building))
    }

    pub fn page(&self) -> String {
        Page::Findings(self).html()
    }
}

/// Makes the page's links to games, and gives each game a replay while there is room.
struct Links<'a> {
    command: PlayCommand<'a>,
    budget: ReplayBudget,
    /// The game of each replay.
    games: Vec<&'a Record>,
}

impl<'a> Links<'a> {
    fn to(&mut self, record: &'a Record) -> Link {
        let is_same = |game: &&Record| (game.game, game.bomb) == (record.game, record.bomb);
        let replay = self.games.iter().position(is_same).or_else(|| {
            let place = self
                .budget
                .add(record, || std::borrow::Cow::Owned(Review::of(record)))?;
            self.games.push(record);
            Some(place)
        });
        Link {
            building: building(record.game),
            bomb: pair(record.bomb.window()),
            command: self.command.of(record),
            replay,
        }
    }

    fn lost_game(&mut self, loss: &'a Loss, heading: Option<&str>) -> LostGame {
        let record = &loss.record;
        let mut lines = Vec::from_iter(heading.map(str::to_owned));
        lines.extend([
            kind_of_loss(loss),
            format!("{SMALLEST_HEADING}: {}", describe(record.game)),
            format!("{}, {}", outcome(record), record.bomb),
        ]);
        lines.extend(recurrence(record).map(|text| format!("Warning: {text}.")));
        LostGame {
            title: lines.remove(0),
            lines,
            notes: notes(record, &Review::of(record)),
            link: self.to(record),
        }
    }

    fn game_over_memory_limit(&mut self, record: &'a Record) -> LostGame {
        LostGame {
            title: format!("Warning: {}", crate::text::verify::excess_memory()),
            lines: vec![
                describe(record.game),
                format!("{}, {}", outcome(record), record.bomb),
            ],
            notes: Vec::new(),
            link: self.to(record),
        }
    }

    fn lost_test(&mut self, test: &'a TestResult) -> LostTest {
        LostTest {
            name: test.name.clone(),
            example: hunt::lost_test(test),
            link: self.to(&test.losses[0].record),
        }
    }
}
