//! All that `verify` found, in the terminal's own sentences.

use engine::game::Record;
use engine::review::{Review, Summary};
use engine::run::verify::{BuildingResult, Grade, Hunt, Loss, Survey};
use serde::Serialize;
use shared::Episode;

use super::map::Drawing;
use super::notes::{Note, notes};
use super::page::Page;
use super::shelf::Shelf;
use super::{Command, Replay};
use crate::json::game::Building;
use crate::json::{grade_name, pair};
use crate::text::game::{describe, outcome};
use crate::text::{hunt, printable, review, verify};

/// What a report says of a run, and its result does not hold.
pub struct Run<'a> {
    pub bot: &'a str,
    pub episode: Episode,
    pub seed: u64,
    pub command: Command<'a>,
    /// Whether each replay offers its record as a download.
    pub keep_records: bool,
}

/// Reviews a lost game. `Review::of` will do; whoever can run the bot can say more.
type Reviewer<'a> = &'a mut dyn FnMut(&Record) -> Review;

/// The data of findings.js.
#[derive(Default, Serialize)]
pub struct Findings {
    bot: String,
    grade: &'static str,
    tone: Tone,
    headline: String,
    scope: String,
    stages: Vec<(&'static str, String, u32, u32)>,
    extent: Vec<String>,
    losses: Vec<LostGame>,
    variants_title: &'static str,
    variants: Vec<LostTest>,
    lists: Vec<List>,
    maps: Vec<Drawing>,
    replays: Vec<Replay>,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Tone {
    Good,
    #[default]
    Odd,
    Bad,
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
    test: String,
    example: String,
    games: Vec<LostVariant>,
}

#[derive(Serialize)]
struct LostVariant {
    name: String,
    link: Link,
}

#[derive(Serialize)]
struct Link {
    building: Building,
    bomb: [i32; 2],
    command: String,
    replay: Option<usize>,
}

impl Findings {
    pub fn of_hunt(hunt: &Hunt, run: &Run, reviewer: Reviewer) -> Self {
        let variant_of = |survey: &Survey| {
            let is_here = |loss: &Loss| loss.record.game == survey.game;
            let lost = hunt.lost_variants.iter().find(|lost| is_here(&lost.loss))?;
            (!hunt.losses.iter().any(is_here)).then(|| lost.variant.to_string())
        };
        let maps = hunt
            .maps
            .iter()
            .filter_map(|survey| Drawing::new(survey, variant_of(survey), run));
        let mut writer = Writer::new(maps.collect(), run, reviewer);
        let mut losses: Vec<_> = hunt
            .counterexamples()
            .into_iter()
            .map(|loss| writer.lost_game(loss, None))
            .collect();
        let advice = hunt::advice_to_show(hunt);
        losses.extend(advice.map(|loss| writer.lost_game(loss, Some(verify::ADVICE_HEADING))));
        let (asides, main): (Vec<_>, Vec<_>) = hunt
            .maps
            .iter()
            .partition(|survey| variant_of(survey).is_some());
        main.into_iter()
            .for_each(|survey| writer.shelve_games_of(survey));
        let variants = hunt.lost_variants_by_test().map(|lost| LostTest {
            test: lost[0].variant.test.clone(),
            example: hunt::variant_example(&lost[0]),
            games: lost
                .iter()
                .map(|lost| LostVariant {
                    name: hunt::change_name(lost),
                    link: writer.link_to_variant(&lost.loss.record),
                })
                .collect(),
        });
        let variants = variants.collect();
        asides
            .into_iter()
            .for_each(|survey| writer.shelve_games_of(survey));
        let stages = hunt.stages.iter().map(|(&stage, counts)| {
            let tried = format!("{} of {}", counts.tried, counts.planned);
            (hunt::stage_name(stage), tried, counts.lost, counts.slow)
        });
        let mut extent = hunt::extent(hunt);
        extent.extend(hunt.inconsistency.iter().map(verify::inconsistency));
        let mut findings = Self {
            grade: grade_name(hunt.grade()),
            tone: match hunt.grade() {
                Grade::Fault | Grade::AtRisk => Tone::Bad,
                Grade::Inconclusive => Tone::Odd,
                Grade::Advice | Grade::Clean => Tone::Good,
            },
            headline: hunt::headline(hunt),
            scope: hunt::scope(run.episode, run.seed),
            stages: stages.collect(),
            extent,
            losses,
            variants_title: hunt::VARIANTS_HEADING,
            variants,
            ..writer.finish()
        };
        findings
            .lists
            .extend((!hunt.towers.is_empty()).then(|| List {
                title: hunt::TOWERS_HEADING.to_owned(),
                lines: hunt.towers.iter().map(hunt::tower_share).collect(),
            }));
        findings
    }

    pub fn of_building(result: &BuildingResult, run: &Run, reviewer: Reviewer) -> Self {
        let survey = &result.survey;
        let map = Drawing::new(survey, None, run).map(Drawing::without_facts);
        let mut writer = Writer::new(Vec::from_iter(map), run, reviewer);
        let losses = result
            .counterexamples
            .iter()
            .map(|loss| writer.lost_game(loss, None))
            .collect();
        writer.shelve_games_of(survey);
        let (grade, tone) = match (survey.lost(), survey.interruption) {
            (1.., _) => ("lost", Tone::Bad),
            (0, Some(_)) => ("stopped", Tone::Odd),
            (0, None) => ("clean", Tone::Good),
        };
        let mut extent = vec![verify::coverage(survey) + ".", verify::jumps(survey) + "."];
        extent.extend(survey.inconsistency.iter().map(verify::inconsistency));
        Self {
            grade,
            tone,
            headline: verify::losses(survey) + ".",
            scope: verify::scope(survey.game, run.seed),
            extent,
            losses,
            ..writer.finish()
        }
    }

    pub fn page(&self) -> String {
        Page::Findings(self).html()
    }
}

/// Reviews each lost game once: for its notes, its replay, and the sum of the causes.
struct Writer<'a, 'r> {
    run: &'a Run<'a>,
    reviewer: Reviewer<'r>,
    maps: Vec<Drawing>,
    shelf: Shelf,
    summary: Summary,
    reviewed: Vec<Record>,
}

impl<'a, 'r> Writer<'a, 'r> {
    fn new(maps: Vec<Drawing>, run: &'a Run, reviewer: Reviewer<'r>) -> Self {
        let shelf = Shelf::beside(&maps, run.keep_records);
        Self {
            run,
            reviewer,
            maps,
            shelf,
            summary: Summary::default(),
            reviewed: Vec::new(),
        }
    }

    fn review(&mut self, record: &Record) -> Review {
        let review = (self.reviewer)(record);
        if self.reviewed.len() < Summary::MAX_GAMES {
            self.summary.add(record, &review);
        }
        self.reviewed.push(record.clone());
        review
    }

    fn link(&self, record: &Record, replay: Option<usize>) -> Link {
        let bomb = record.bomb.window();
        let command = (self.run.command)(record.game, &bomb.to_string());
        Link {
            building: record.game.into(),
            bomb: pair(bomb),
            command,
            replay,
        }
    }

    fn link_to_variant(&mut self, record: &Record) -> Link {
        let is_wanted = self.reviewed.len() < Summary::MAX_GAMES || !self.shelf.is_full();
        let review = is_wanted.then(|| self.review(record));
        let replay = review.and_then(|review| self.shelf.add(record, &review));
        self.link(record, replay)
    }

    fn lost_game(&mut self, loss: &Loss, heading: Option<&str>) -> LostGame {
        let (record, review) = (&loss.record, self.review(&loss.record));
        let replay = self.shelf.add(record, &review);
        let mut lines = Vec::from_iter(heading.map(str::to_owned));
        lines.extend([
            verify::diagnosis(loss),
            format!("{}: {}", verify::SMALLEST_HEADING, describe(record.game)),
            format!("{}, {}", outcome(record), record.bomb),
        ]);
        LostGame {
            title: lines.remove(0),
            lines,
            notes: notes(record, &review),
            link: self.link(record, replay),
        }
    }

    fn shelve_games_of(&mut self, survey: &Survey) {
        for record in survey.tally.map.iter().flat_map(|map| &map.games) {
            if !self.reviewed.contains(record) {
                self.shelf.add_unreviewed(record);
            }
        }
    }

    fn finish(self) -> Findings {
        let causes = review::summed_causes(&self.summary).map(|(title, sums)| List {
            title,
            lines: sums
                .iter()
                .map(|sum| format!("{}: {}", sum.kind, review::sum_cost(sum).trim_start()))
                .collect(),
        });
        Findings {
            bot: printable(self.run.bot),
            lists: Vec::from_iter(causes),
            maps: self.maps,
            replays: self.shelf.replays,
            ..Findings::default()
        }
    }
}
