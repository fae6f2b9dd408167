//! All that `verify` found, in the terminal's own sentences.

use engine::game::Record;
use engine::run::verify::{BuildingResult, Findings, Hunt, Loss, Survey, VerifyReport};
use maud::{Markup, html};

use super::diagnoses::diagnoses;
use super::map::Drawing;
use super::markup::{badge, command, headline};
use super::report::{Game, Report};
use crate::no_answer::recurrence;
use crate::text::phrases::{describe, outcome};
use crate::text::verify::{ADVICE_HEADING, SMALLEST_HEADING, excess_memory, kind_of_loss, scope};
use crate::text::{answer, hunt, survey};
use crate::words::{Tone, printable};
use crate::{FrontEnd, PlayCommand, submission};

const WORST_BOMBS_LISTED: usize = 8;

#[derive(Clone, Copy)]
pub struct PageOptions<'a> {
    /// What the page calls the bot.
    pub bot: &'a str,
    pub command: PlayCommand<'a>,
    pub front_end: FrontEnd,
}

pub fn findings<'a>(found: &'a VerifyReport, options: PageOptions<'a>) -> Report<'a> {
    let mut writer = Writer {
        report: Report::default(),
        found,
        options,
    };
    writer.report.html = match &found.findings {
        Findings::Hunt(hunt) => writer.hunt(hunt),
        Findings::Building(result) => writer.building(result),
    };
    writer.report
}

struct Writer<'a> {
    report: Report<'a>,
    found: &'a VerifyReport,
    options: PageOptions<'a>,
}

impl<'a> Writer<'a> {
    /// `data-chance` is for the playground, which tells when the chance changes.
    fn hunt(&mut self, hunt: &'a Hunt) -> Markup {
        let (found, tone) = (self.found, answer::tone(hunt, self.found));
        let chance = hunt.pass_chance().map(answer::of_a_hundred);
        let closing = hunt::after_no_loss(hunt, found);
        let lost_building = hunt.lost_building.as_deref().filter(|it| it.lost() > 0);
        html! {
            h1 data-chance=[chance] { (printable(self.options.bot)) " " (badge(&hunt.grade().to_string(), tone)) }
            (headline(&answer::headline(hunt, found), tone))
            @if !closing.is_empty() { p.closing { (closing.join(" ")) } }
            (diagnoses(&mut self.report, &found.diagnoses, self.options.command))
            (stages(hunt, found))
            (self.losses(&hunt::extent(hunt, self.options.front_end).join(" ")))
            @if !hunt.lost_tests().is_empty() { (self.lost_tests(hunt)) }
            @if !hunt.towers.is_empty() {
                (list(hunt::TOWERS_HEADING, hunt.towers.iter().map(hunt::tower_share)))
            }
            @if let Some(survey) = lost_building {
                (self.map(survey, &format!("In this building {}.", hunt::share(survey))))
            }
        }
    }

    fn building(&mut self, result: &'a BuildingResult) -> Markup {
        let (found, building) = (self.found, &result.survey);
        let (grade, mut tone) = match (building.lost(), building.interruption) {
            (1.., _) => ("lost", Tone::Bad),
            (0, Some(_)) => ("stopped", Tone::Odd),
            (0, None) => ("clean", Tone::Good),
        };
        let mut answer = survey::losses(building) + ".";
        if let Some((verdict, its_tone)) = submission::verdict(found.wins(), &found.objections) {
            answer = format!("{verdict} {answer}");
            tone = if found.wins() { its_tone } else { Tone::Bad };
        }
        let coverage = survey::coverage(result, found.is_deterministic());
        html! {
            h1 { (printable(self.options.bot)) " " (badge(grade, tone)) }
            (headline(&answer, tone))
            (diagnoses(&mut self.report, &found.diagnoses, self.options.command))
            p.quiet { (scope(building.game, found.seed)) }
            (self.losses(&format!("{coverage}. {}.", survey::jumps(building))))
            (self.map(building, ""))
        }
    }

    /// `extent` says how much was tried.
    fn losses(&mut self, extent: &str) -> Markup {
        let found = self.found;
        html! {
            p {
                (extent)
                @if let Some(proof) = &found.inconsistency { " " (survey::inconsistency(proof)) }
            }
            @for loss in found.counterexamples() { (self.lost_game(loss, None)) }
            @if let Some(record) = found.game_over_memory_limit() {
                (self.one_game(&format!("Warning: {}", excess_memory()), &describe(record.game), record))
            }
            @if let Some(loss) = found.advice() { (self.lost_game(loss, Some(ADVICE_HEADING))) }
        }
    }

    fn lost_game(&mut self, loss: &'a Loss, heading: Option<&str>) -> Markup {
        let kind = kind_of_loss(loss);
        let game = format!("{SMALLEST_HEADING}: {}", describe(loss.record.game));
        match heading {
            Some(heading) => self.one_game(heading, &format!("{kind}\n{game}"), &loss.record),
            None => self.one_game(&kind, &game, &loss.record),
        }
    }

    fn one_game(&mut self, title: &str, description: &str, record: &'a Record) -> Markup {
        html! {
            div.section.loss {
                h2 { (title) }
                p { (description) "\n" (outcome(record)) ", " (record.bomb.to_string()) }
                @if let Some(text) = recurrence(record) { p { "Warning: " (text) "." } }
                (self.report.button(Game::new(record, self.options.command), "Watch this game"))
                (command(&self.options.command.of(record)))
            }
        }
    }

    fn lost_tests(&mut self, hunt: &'a Hunt) -> Markup {
        html! {
            div.section {
                h2 { (hunt::LOST_TESTS_HEADING) }
                @for test in hunt.lost_tests() {
                    @let game = Game::new(&test.losses[0].record, self.options.command);
                    p.choices.lost-test {
                        (self.report.button(game, format!("▶ {}", test.name)))
                        span.quiet { (hunt::lost_test(test)) }
                    }
                }
            }
        }
    }

    /// `share` says how many of the building's bombs were lost, if the report has not said so yet.
    fn map(&mut self, survey: &'a Survey, share: &str) -> Markup {
        let Some(map) = (survey.tally.map.as_ref()).filter(|_| survey.tally.bombs() > 0) else {
            return Markup::default();
        };
        let command = self.options.command;
        let numbered = |record| (record, self.report.add(Game::new(record, command)));
        let games = Vec::from_iter(map.games().map(numbered));
        let drawing = Drawing::new(survey, map, &games, command);
        let html = html! {
            div.section.map {
                h2 { "Jumps for each bomb" }
                p { (describe(survey.game)) "\n" (share) }
                @match &drawing {
                    Ok(_) => div.cells {},
                    Err(why) => p { "There is no map, since " (why) "." },
                }
                p.choices {
                    "Worst bombs:"
                    @for (record, number) in games.iter().take(WORST_BOMBS_LISTED) {
                        button type="button" data-games=(number) {
                            "▶ " (record.bomb.window().to_string()) ": " (outcome(record))
                        }
                    }
                }
            }
        };
        self.report.map = drawing.ok();
        html
    }
}

fn stages(hunt: &Hunt, found: &VerifyReport) -> Markup {
    html! {
        table.table.stages {
            thead { tr { th { (hunt::scope(found)) } th { "tried" } th { "lost" } th { "slow" } } }
            @for (&stage, counts) in &hunt.stages {
                tr {
                    td { (hunt::stage_name(stage)) }
                    td { (counts.tried) " of " (counts.planned) }
                    td { (counts.lost) }
                    td { (counts.slow) }
                }
            }
        }
    }
}

fn list(title: &str, items: impl Iterator<Item = String>) -> Markup {
    html! {
        div.section {
            h2 { (title) }
            ul { @for item in items { li { (item) } } }
        }
    }
}
