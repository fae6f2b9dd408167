//! Explaining losses by playing more games with the bot. The `diagnosis` module chooses the games
//! and judges them, and this one has them played.
//!
//! These experiments count for nothing in a grade, and if one fails, the report only says less. They are
//! bounded in number. Should the clock end them first, the diagnosis says that it was cut short.

use std::cell::Cell;
use std::time::Duration;

use shared::Episode;

use super::checked_runner::{CheckedRunner, Checks};
use super::repair::RepairSearch;
use super::verify::games_like_the_judges;
use super::{Event, Host, Start};
use crate::diagnosis::catalogue::{self, Evidence};
use crate::diagnosis::{
    Diagnosis, Example, ProtocolError, Purpose, Sample, Symptom, games, protocol, repair,
};
use crate::edit::Edit;
use crate::game::{NoAnswer, Omission, Record, Scenario, Verdict, Warning};

/// For all of a run's experiments, unless a long hunt has more to spare. The roomy games get half.
const USUAL_TIME: Duration = Duration::from_secs(30);
/// The traces may take as long as so many turns: ten seconds, unless `--timeout` says that the machine is slow.
const TURNS_FOR_TRACES: u32 = 66;
/// A game in which the bot hangs costs as much as a hundred others, so a batch ends after this many.
const MAX_HUNG_GAMES: usize = 2;
/// How many of the known losses are studied.
const MAX_LOSSES: usize = 24;

/// What is wrong with a bot that has these losses. The diagnosis to fix first comes first.
pub(super) async fn diagnose(runner: &CheckedRunner<'_>, losses: &[&Record]) -> Vec<Diagnosis> {
    let Some(episode) = losses.first().map(|it| it.game.episode()) else {
        return Vec::new();
    };
    (runner.unchecked().listener)(Event::Diagnosing);
    let host = Host {
        listener: &|_| {},
        ..runner.unchecked()
    };
    let now = host.clock.now();
    let left = runner.deadline.map(|end| end.saturating_sub(now));
    let time = left.map_or(USUAL_TIME, |left| left.min(USUAL_TIME.max(left / 10)));
    // A timeout after a warm start is played again, which would double the wait.
    let hangs_easily = losses.iter().any(|it| it.hangs_in_small_building());
    let inspector = Inspector {
        host,
        listener: runner.unchecked().listener,
        experiments: CheckedRunner::new(host, Checks::FirstOnly),
        start: if hangs_easily {
            Start::Plain
        } else {
            runner.fastest_start()
        },
        never_answers: runner.never_answers(),
        was_cut_short: Cell::new(false),
        is_steady: runner.inconsistency().is_none(),
        episode,
        half_time: now + time / 2,
        deadline: now + time,
    };
    let alike = losses.iter().filter(|it| it.game.episode() == episode);
    let studied = Vec::from_iter(alike.copied().take(MAX_LOSSES));
    let mut diagnoses = inspector.diagnose(&studied).await;
    inspector.note_time(inspector.deadline);
    for diagnosis in &mut diagnoses {
        diagnosis.was_cut_short = inspector.was_cut_short.get();
    }
    diagnoses
}

struct Inspector<'a> {
    host: Host<'a>,
    /// The run's own. That of `host` hears nothing, so that the experiments make no notes.
    listener: &'a dyn Fn(Event),
    /// It keeps the experiments out of what the run itself has observed.
    experiments: CheckedRunner<'a>,
    start: Start,
    /// A bot that answers the same input in two ways may win by luck.
    is_steady: bool,
    /// By the games before the experiments.
    never_answers: bool,
    was_cut_short: Cell<bool>,
    episode: Episode,
    half_time: Duration,
    deadline: Duration,
}

impl Inspector<'_> {
    async fn diagnose(&self, losses: &[&Record]) -> Vec<Diagnosis> {
        // A bot that ends before it reads would do so in every game.
        let never_began = |it: &&Record| match it.no_answer {
            Some(NoAnswer::Exited {
                never_read_input, ..
            }) => never_read_input,
            _ => false,
        };
        let (mut samples, mut without_limit) = (self.with_spare_jumps(losses).await, Vec::new());
        if !losses.iter().all(never_began) {
            without_limit = self.add_experiments(&mut samples).await;
        }
        self.trace(&mut samples).await;
        let evidence = Evidence {
            samples: &samples,
            without_limit: &without_limit,
            source: self.host.runner.source(),
        };
        let mut diagnoses = Diagnosis::all(self.episode, &evidence);
        let Some(first) = diagnoses.first_mut() else {
            return diagnoses;
        };
        // A bot that skips a line of its input answers too early as well.
        let error = match without_limit.iter().any(Record::won) && first.mistake.is_some() {
            true => None,
            false => self.find_protocol_error(first, &samples).await,
        };
        if let Some(error) = error {
            first.set_protocol_error(error, &samples[0]);
        } else if let Some(repair) = self.find_repair(first, &samples).await {
            first.set_repair(repair);
        }
        // One fault may show in several ways.
        if first.protocol_error.is_some() || first.repair.is_some() {
            diagnoses.truncate(1);
        }
        for diagnosis in &mut diagnoses {
            if diagnosis.mistake.is_none() && diagnosis.protocol_error.is_none() {
                diagnosis.twin = self.find_twin(&diagnosis.example).await;
            }
        }
        let example = &mut diagnoses[0].example;
        if let Some(record) = self.without_spare_jumps(example, &samples).await {
            example.record = record;
        }
        diagnoses
    }

    /// The user is sent to watch the example, which may not even be lost if it has jumps to spare.
    async fn without_spare_jumps(&self, example: &Example, samples: &[Sample]) -> Option<Record> {
        let Example { record, turn } = example;
        let limit = samples.iter().find(|it| it.record == *record)?.limit;
        if *turn > limit || record.jumps_used() <= limit {
            return None;
        }
        let game = record.game.with_jumps(limit).ok()?;
        let scenario = Scenario::new(game, record.bomb.window()).ok()?;
        let mut played = (self.play_as_they_are(&[scenario], self.start, self.deadline)).await;
        played
            .pop()
            .filter(|it| it.first_difference(record).is_none())
    }

    /// A game that ran out of jumps is played again with more, to see whether the bot ever arrives. If there
    /// is no time for that, it is left out: it would pass for a game that is only slow.
    async fn with_spare_jumps(&self, losses: &[&Record]) -> Vec<Sample> {
        let ran_out = losses.iter().filter(|it| it.verdict == Verdict::OutOfJumps);
        let scenarios = Vec::from_iter(ran_out.map(|it| it.scenario()));
        let mut replays = self.play(&scenarios, Purpose::KnownLoss).await.into_iter();
        let longer = |&lost: &&Record| {
            let as_it_is = || Sample::new(lost.clone(), lost.game.jumps(), Purpose::KnownLoss);
            match (lost.verdict == Verdict::OutOfJumps).then(|| replays.next()) {
                // A bot that reads its limit, or jumps at random, may not lose the replay.
                Some(Some(replay)) if replay.record.first_difference(lost).is_none() => {
                    Some(replay)
                }
                Some(None) if self.was_cut_short.get() => None,
                _ => Some(as_it_is()),
            }
        };
        losses.iter().filter_map(longer).collect()
    }

    /// Adds the roomy games and the provoking ones to the known losses. Returns the games without a limit.
    async fn add_experiments(&self, samples: &mut Vec<Sample>) -> Vec<Record> {
        let surveyed = self
            .play(&games::roomy(self.episode), Purpose::Survey)
            .await;
        samples.splice(..0, surveyed);
        let (altered, provoking): (Vec<_>, Vec<_>) =
            catalogue::provoking_games(self.episode, samples)
                .into_iter()
                .partition(|it| it.omission.is_some());
        samples.extend(self.play(&provoking, Purpose::Provoking).await);
        self.play_as_they_are(&altered, Start::Plain, self.deadline)
            .await
    }

    /// A trace stays empty if it cannot be had.
    async fn trace(&self, samples: &mut [Sample]) {
        let has_failure = samples.iter().any(|it| it.symptom.is_some());
        // A game that never ends holds up the tracer, so only one is traced, and last.
        let is_wanted = |&index: &usize| {
            samples[index].purpose != Purpose::Provoking || samples[index].symptom.is_some()
        };
        let (hanging, mut order): (Vec<_>, Vec<_>) = (0..samples.len())
            .filter(is_wanted)
            .partition(|&index| samples[index].record.was_stopped());
        order.extend(hanging.first());
        let time = self.host.runner.turn_limit().unwrap_or(USUAL_TIME) * TURNS_FOR_TRACES;
        let now = self.host.clock.now();
        let deadline = now + time.min(self.deadline.saturating_sub(now) / 2);
        if has_failure && self.has_time() {
            let records = Vec::from_iter(order.iter().map(|&index| samples[index].part_to_trace()));
            let traces = self.host.runner.trace(&records, deadline).await;
            for (index, trace) in order.into_iter().zip(traces.unwrap_or_default()) {
                samples[index].trace = trace;
            }
        }
        self.note_time(deadline);
    }

    async fn find_protocol_error(
        &self,
        diagnosis: &Diagnosis,
        samples: &[Sample],
    ) -> Option<ProtocolError> {
        let (Example { record, turn }, signs) =
            (&diagnosis.example, protocol::extra_lines(samples));
        let answers = record.turns.iter().filter(|it| it.answer.is_some()).count() as u32;
        let is_ahead = match answers {
            _ if signs.is_empty() => false,
            0 | 1 => signs.contains(&1),
            _ => (self
                .answer_without_clue(record, answers.min(*turn).max(2))
                .await)
                .is_some(),
        };
        // A bot that answers before it reads is always one line ahead too.
        if (is_ahead || protocol::first_answer_ignores_clue(samples))
            && let Some((answer, warning)) = self.answer_without_clue(record, 1).await
        {
            return Some(match warning {
                Some(Warning::NeverReadInput) => ProtocolError::NeverReads,
                _ => ProtocolError::PrintsBeforeReading(answer),
            });
        }
        // A bot for the other episode may hit a bomb by chance, and so may a broken one there.
        let wins = |games: &[Sample]| games.iter().filter(|it| it.record.won()).count();
        let other = match self.episode {
            Episode::One => Episode::Two,
            Episode::Two => Episode::One,
        };
        let surveyed = &samples[..samples.partition_point(|it| it.purpose == Purpose::Survey)];
        let easy = &games::roomy(other)[1..4];
        let hardly_wins = !surveyed.is_empty() && 8 * wins(surveyed) <= surveyed.len();
        if hardly_wins && wins(&self.play(easy, Purpose::Provoking).await) >= 2 {
            return Some(ProtocolError::OtherEpisode(other));
        }
        // Of a line that is no answer, the bad line itself says more.
        (is_ahead && diagnosis.symptom != Symptom::BadOutput).then_some(ProtocolError::ExtraLines)
    }

    /// Holds back the clue of that turn, to see whether the bot answers all the same.
    async fn answer_without_clue(
        &self,
        lost: &Record,
        turn: u32,
    ) -> Option<(String, Option<Warning>)> {
        let mut scenario = lost.scenario();
        scenario.omission = Some(Omission::ClueOfTurn(turn));
        let play = || self.host.play(scenario, Start::Plain, Some(self.deadline));
        let game = self.may_experiment().then(play)?.await.ok()?.record;
        Some((
            game.turns.get(turn as usize - 1)?.answer.clone()?,
            game.warning,
        ))
    }

    async fn find_repair(&self, diagnosis: &Diagnosis, samples: &[Sample]) -> Option<Edit> {
        let is_worth_trying =
            self.is_steady && diagnosis.may_be_repaired() && self.may_experiment();
        let source = self.host.runner.source().filter(|_| is_worth_trying)?;
        (self.listener)(Event::Repairing(diagnosis));
        let line = diagnosis.line();
        let (near, mut far): (Vec<_>, Vec<_>) = Edit::all(&source.text)
            .into_iter()
            .partition(|it| Some(it.line) == line);
        if diagnosis.mistake.is_some() && line.is_some() {
            // A trace leaves out a line that assigns nothing, so those next to its lines are tried too.
            let lines = &diagnosis.lines_of_mistake;
            far.retain(|edit| lines.iter().any(|it| it.abs_diff(edit.line) <= 2));
        }
        let search = RepairSearch {
            host: self.host,
            trials: &repair::trials(diagnosis.symptom, samples),
            proof: &games_like_the_judges(self.episode).ok()?,
            games_left: Cell::new(self.host.runner.games_for_repair()),
            deadline: self.deadline,
        };
        search.run(&[near, far]).await
    }

    async fn find_twin(&self, &Example { ref record, turn }: &Example) -> Option<Example> {
        // A bot that hangs at once would hang after any other clue too.
        if record.verdict == Verdict::Timeout && turn == 1 {
            return None;
        }
        let scenarios = games::other_clues(record, turn);
        let mut twins = self.play(&scenarios, Purpose::Provoking).await.into_iter();
        let Sample { record, .. } = twins.find(|twin| twin.good_turns.contains(&turn))?;
        Some(Example { record, turn })
    }

    fn may_experiment(&self) -> bool {
        self.has_time() && !self.never_answers && !self.experiments.never_answers()
    }

    /// Call it after each step that has a deadline.
    fn note_time(&self, deadline: Duration) {
        let is_over = self.host.check_time(Some(deadline)).is_err();
        self.was_cut_short.update(|before| before || is_over);
    }

    fn has_time(&self) -> bool {
        self.host.runner.turn_limit().is_some() && self.host.check_time(Some(self.deadline)).is_ok()
    }

    /// Plays each game with spare jumps. The last few are missing if the batch ends early.
    async fn play(&self, scenarios: &[Scenario], purpose: Purpose) -> Vec<Sample> {
        let longer = Vec::from_iter(scenarios.iter().map_while(games::with_spare_jumps));
        let deadline = if purpose == Purpose::Survey {
            self.half_time
        } else {
            self.deadline
        };
        let records = self.play_as_they_are(&longer, self.start, deadline).await;
        let sample =
            |(record, game): (_, &Scenario)| Sample::new(record, game.game().jumps(), purpose);
        records.into_iter().zip(scenarios).map(sample).collect()
    }

    async fn play_as_they_are(
        &self,
        scenarios: &[Scenario],
        start: Start,
        deadline: Duration,
    ) -> Vec<Record> {
        let batch = self.experiments.run(async |host| {
            let request = |scenario: &Scenario| host.play(scenario.clone(), start, Some(deadline));
            let requested = Vec::from_iter(
                scenarios
                    .iter()
                    .filter(|_| self.may_experiment())
                    .map(request),
            );
            let mut records: Vec<Record> = Vec::new();
            for game in requested {
                let Ok(played) = game.await else { break };
                records.push(played.record);
                let hung = records.iter().filter(|it| it.was_stopped()).count();
                if hung == MAX_HUNG_GAMES || host.check_time(Some(deadline)).is_err() {
                    break;
                }
            }
            records
        });
        let records = batch.await;
        self.note_time(deadline);
        records
    }
}
