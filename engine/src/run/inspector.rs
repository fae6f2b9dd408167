//! Explaining losses by playing more games with the bot. The `diagnosis` module chooses the games
//! and judges them, and this one has them played.
//!
//! These experiments count for nothing in a grade. They are bounded in number and in time, and if
//! one fails, the report only says less.

use std::collections::HashMap;
use std::time::Duration;

use shared::{Episode, Grid};

use super::checked_runner::{CheckedRunner, Checks};
use super::repair::RepairSearch;
use super::{Host, Start};
use crate::diagnosis::{
    Diagnosis, Edit, Example, Pattern, Sample, Symptom, Trace, Trial, Variation, games,
    may_print_before_reading,
};
use crate::game::{Activity, NoAnswer, Record, Scenario, Verdict, Warning};
use crate::review::{CodeFinding, Review, other_episode};

/// For all of a run's experiments, unless a long hunt has more to spare. The roomy games get half.
const USUAL_TIME: Duration = Duration::from_secs(30);
/// The search for a repair may take as long as this many turns: five seconds, unless `--timeout` says
/// that the machine is slow. Only a long or a slow bot needs all of it.
const TURNS_FOR_EDITS: u32 = 33;
/// A game in which the bot hangs costs as much as a hundred others, so a batch ends after this many.
const MAX_HUNG_GAMES: usize = 2;
/// How many of the known losses are studied, and how many may each get a diagnosis of their own.
const MAX_LOSSES: usize = 24;
const MAX_SINGLE_DIAGNOSES: usize = 3;
/// With fewer failed games than this, games around a known loss are played too.
const ENOUGH_FAILURES: usize = 8;

/// A game of a diagnosis, and the jumps within which it should have been won.
type GameAndLimit = (Record, u32);

pub(super) struct Inspector<'a> {
    runner: &'a CheckedRunner<'a>,
    /// It keeps the experiments out of what `runner` has observed.
    experiments: CheckedRunner<'a>,
    time_left: Duration,
    deadline: Duration,
    /// The roomy games of each episode, and the traces that they have had.
    roomy: HashMap<Episode, (Vec<GameAndLimit>, Vec<Trace>)>,
    is_for_other_episode: HashMap<Episode, bool>,
    /// What the votes so far have found in single games.
    findings: Vec<(Record, CodeFinding)>,
    diagnoses_made: usize,
}

impl<'a> Inspector<'a> {
    pub(super) fn new(runner: &'a CheckedRunner<'a>) -> Self {
        let now = runner.unchecked().clock.now();
        let until_deadline = runner.deadline.map(|end| end.saturating_sub(now));
        Self {
            runner,
            experiments: CheckedRunner::new(
                Host {
                    listener: &|_| {},
                    ..runner.unchecked()
                },
                Checks::FirstOnly,
            ),
            time_left: until_deadline
                .map_or(USUAL_TIME, |left| left.min(USUAL_TIME.max(left / 10))),
            deadline: now,
            roomy: HashMap::new(),
            is_for_other_episode: HashMap::new(),
            findings: Vec::new(),
            diagnoses_made: 0,
        }
    }

    /// A review, with whatever the diagnoses so far have found about this game.
    pub(super) fn review(&self, record: &Record) -> Review {
        let mut review = Review::of(record);
        if record.won() {
            return review;
        }
        review.is_for_other_episode =
            self.is_for_other_episode.get(&record.game.episode()) == Some(&true);
        let is_this_game = |(game, finding): &&(Record, CodeFinding)| {
            (game.game.grid(), game.game.start(), game.bomb.window())
                == (
                    record.game.grid(),
                    record.game.start(),
                    record.bomb.window(),
                )
                && game.first_difference(record).is_none()
                && finding.turn as usize <= record.turns.len()
        };
        // No line is to blame in a bot that is played in the wrong episode.
        if !review.is_for_other_episode
            && let Some((_, finding)) = self.findings.iter().find(is_this_game)
        {
            review.add_finding(finding.clone());
        }
        review
    }

    /// The same for a loss that has to be shown before the others are known.
    pub(super) async fn review_now(&mut self, record: &Record) -> Review {
        if self.diagnoses_made < MAX_SINGLE_DIAGNOSES {
            let (mut diagnoses, _) = self.observe(&[record]).await;
            self.keep_findings(&mut diagnoses);
        }
        self.review(record)
    }

    /// What is wrong with a bot that has these losses. The diagnosis to fix first comes first.
    pub(super) async fn diagnose(&mut self, losses: &[&Record]) -> Vec<Diagnosis> {
        let (mut diagnoses, samples) = self.observe(losses).await;
        if let Some(first) = diagnoses.first_mut() {
            self.try_edits(first, &samples).await;
        }
        self.keep_findings(&mut diagnoses);
        diagnoses
    }

    fn keep_findings(&mut self, diagnoses: &mut [Diagnosis]) {
        for diagnosis in diagnoses {
            self.findings.append(&mut diagnosis.findings);
        }
    }

    /// The diagnoses that the bot's games give, without any edit, and those games.
    async fn observe(&mut self, losses: &[&Record]) -> (Vec<Diagnosis>, Vec<Sample>) {
        let Some(episode) = losses.first().map(|it| it.game.episode()) else {
            return Default::default();
        };
        let losses: Vec<_> = losses
            .iter()
            .copied()
            .filter(|it| it.game.episode() == episode)
            .take(MAX_LOSSES)
            .collect();
        let clock = self.runner.unchecked().clock;
        self.deadline = clock.now() + self.time_left;
        self.diagnoses_made += 1;

        // A bot that answers without reading may never read at all, and would hold up every game.
        let mut pattern = None;
        if self.loses_at_once_whatever_the_clue(losses[0]).await {
            pattern = self.print_before_reading(losses[0]).await;
        }
        let samples = self
            .gather_samples(episode, &losses, pattern.is_some())
            .await;
        let source = self.runner.unchecked().runner.source();
        let is_known = |symptom| {
            samples
                .iter()
                .any(|it| it.is_known_loss && it.symptom() == Some(symptom))
        };
        let mut diagnoses: Vec<Diagnosis> = Vec::new();
        for symptom in Symptom::ALL {
            // Wasted jumps matter only if they are what failed the bot, and nothing graver is wrong.
            if symptom != Symptom::Slow || diagnoses.is_empty() && is_known(symptom) {
                diagnoses.extend(Diagnosis::of(symptom, &samples, source));
            }
        }
        // What explains the losses that the user sees comes before what only the experiments showed.
        diagnoses.sort_by_key(|it| !is_known(it.symptom));
        if let (None, Some(first)) = (&pattern, diagnoses.first()) {
            pattern = self.find_pattern(first, &samples).await;
        }
        if let Some((first, pattern)) = diagnoses.first_mut().zip(pattern) {
            first.add_pattern(pattern, &samples, source);
            diagnoses.truncate(1);
        }
        for diagnosis in &mut diagnoses {
            if matches!(
                diagnosis.pattern,
                None | Some(Pattern::TimeGrowsWithArea(_))
            ) {
                diagnosis.twin = self.find_twin(&diagnosis.example).await;
            }
        }
        self.time_left = self.deadline.saturating_sub(clock.now());
        (diagnoses, samples)
    }

    /// Adds an edit that makes the bot win, if one is found in time.
    async fn try_edits(&self, diagnosis: &mut Diagnosis, samples: &[Sample]) {
        let host = self.runner.unchecked();
        // A bot that answers the same input in two ways may win by luck.
        let is_steady = self.runner.inconsistency().is_none();
        let is_worth_trying = is_steady && diagnosis.may_be_repaired() && self.may_experiment();
        let Some(source) = host.runner.source().filter(|_| is_worth_trying) else {
            return;
        };
        let time = host.runner.turn_limit().unwrap_or_default() * TURNS_FOR_EDITS;
        let search = RepairSearch {
            host,
            trials: &Trial::all(diagnosis.symptom, samples),
            deadline: self.deadline,
        };
        if let Some(repair) = search
            .run(Edit::all(samples, source), diagnosis.line(), time)
            .await
        {
            diagnosis.add_repair(repair);
        }
    }

    /// The roomy games, then any around the first loss, and last the `losses` themselves.
    async fn gather_samples(
        &mut self,
        episode: Episode,
        losses: &[&Record],
        is_explained: bool,
    ) -> Vec<Sample> {
        // A bot that never read its input would not read it in another game.
        let never_began = |it: &&Record| {
            matches!(
                it.no_answer,
                Some(NoAnswer::Exited {
                    never_read_input: true,
                    ..
                })
            )
        };
        if !is_explained && !self.roomy.contains_key(&episode) && !losses.iter().all(never_began) {
            let half_time = self.deadline - self.time_left / 2;
            let games = self.play(&games::roomy(episode), half_time).await;
            self.roomy.insert(episode, (games, Vec::new()));
        }
        let (mut games, mut traces) = self.roomy.get(&episode).cloned().unwrap_or_default();
        let roomy_games = games.len();
        let known = self.with_spare_jumps(losses).await;
        let is_failure =
            |(record, limit): &&GameAndLimit| !record.won() || record.jumps_used() > *limit;
        let is_like_loss = |(record, _): &&GameAndLimit| record.verdict == known[0].0.verdict;
        let failures = games
            .iter()
            .chain(&known)
            .filter(is_failure)
            .filter(is_like_loss)
            .count();
        let is_quick = roomy_games == games::roomy(episode).len() && !losses[0].was_stopped();
        if failures < ENOUGH_FAILURES && is_quick {
            let largest = losses
                .iter()
                .max_by_key(|it| it.game.grid().area())
                .unwrap_or(&losses[0]);
            games.extend(self.play(&games::around(largest), self.deadline).await);
        }
        games.extend(known);

        let mut samples = Sample::judge_all(&games);
        for sample in &mut samples[games.len() - losses.len()..] {
            sample.is_known_loss = true;
        }
        if samples.iter().any(|sample| sample.wrong_turn.is_some()) {
            let untraced: Vec<_> = games[traces.len()..]
                .iter()
                .map(|(record, _)| record)
                .collect();
            traces.extend(self.trace(&untraced).await);
            if let Some((_, roomy_traces)) = self.roomy.get_mut(&episode) {
                *roomy_traces = traces[..roomy_games].to_vec();
            }
        }
        for (sample, trace) in samples.iter_mut().zip(traces) {
            sample.trace = trace;
        }
        samples
    }

    /// A game that ran out of jumps is played again with more, to see whether the bot ever arrives.
    async fn with_spare_jumps(&self, losses: &[&Record]) -> Vec<GameAndLimit> {
        let ran_out = losses.iter().filter(|it| it.verdict == Verdict::OutOfJumps);
        let scenarios: Vec<_> = ran_out.map(|it| it.scenario()).collect();
        let mut replays = self.play(&scenarios, self.deadline).await.into_iter();
        let longer = |&lost: &&Record| {
            let replay = (lost.verdict == Verdict::OutOfJumps)
                .then(|| replays.next())
                .flatten();
            // A bot that reads its limit, or jumps at random, may not lose the replay.
            let is_same_game = |(replay, _): &GameAndLimit| replay.first_difference(lost).is_none();
            replay
                .filter(is_same_game)
                .unwrap_or_else(|| (lost.clone(), lost.game.jumps()))
        };
        losses.iter().map(longer).collect()
    }

    /// One trace for each game, which is empty if it could not be had.
    async fn trace(&self, games: &[&Record]) -> Vec<Trace> {
        // A game that never ends holds up the tracer, so only one is traced, and last.
        let (hanging, mut order): (Vec<_>, Vec<_>) =
            (0..games.len()).partition(|&index| games[index].was_stopped());
        order.extend(hanging.last());
        let records: Vec<_> = order.iter().map(|&index| games[index].clone()).collect();
        let mut traces = vec![Trace::default(); games.len()];
        if self.may_experiment() {
            let traced = self
                .runner
                .unchecked()
                .runner
                .trace(&records, self.deadline)
                .await;
            for (index, trace) in order.into_iter().zip(traced.unwrap_or_default()) {
                traces[index] = trace;
            }
        }
        if self.runner.unchecked().clock.now() >= self.deadline {
            traces.iter_mut().for_each(Trace::blame_time);
        }
        traces
    }

    /// Looks for the patterns that only an experiment of their own can show.
    async fn find_pattern(&mut self, diagnosis: &Diagnosis, samples: &[Sample]) -> Option<Pattern> {
        let example = &diagnosis.example.record;
        let episode = example.game.episode();
        if samples.len() > 1
            && may_print_before_reading(samples)
            && let Some(pattern) = self.print_before_reading(example).await
        {
            return Some(pattern);
        }
        let wins = |games: &[GameAndLimit]| games.iter().filter(|(it, _)| it.won()).count();
        // A bot for the other episode may hit a bomb by chance, and so may a broken one there.
        let (roomy, _) = self.roomy.get(&episode)?;
        if 8 * wins(roomy) <= roomy.len() && !self.is_for_other_episode.contains_key(&episode) {
            let easy = &games::roomy(other_episode(episode))[1..4];
            let wins_there = wins(&self.play(easy, self.deadline).await) >= 2;
            self.is_for_other_episode.insert(episode, wins_there);
        }
        if self.is_for_other_episode.get(&episode) == Some(&true) {
            return Some(Pattern::OtherEpisode);
        }
        let is_overworked = matches!(
            example.no_answer,
            Some(
                NoAnswer::Timeout {
                    activity: Activity::Computing | Activity::Unknown,
                    ..
                } | NoAnswer::TooMuchMemory { .. }
            )
        );
        match is_overworked {
            true => self.time_by_area(example).await,
            false => None,
        }
    }

    /// Whether the game was lost by its first answer, which the bot gives to another clue too.
    async fn loses_at_once_whatever_the_clue(&self, lost: &Record) -> bool {
        let [turn] = &lost.turns[..] else {
            return false;
        };
        let Some(twin) = games::other_clues(lost, 1)
            .into_iter()
            .next()
            .filter(|_| turn.answer.is_some())
        else {
            return false;
        };
        let played = self
            .play_as_they_are(&[twin], Start::Plain, self.deadline)
            .await;
        played.iter().any(|it| it.turns[0].answer == turn.answer)
    }

    /// Sends the opening lines and no clue, to see whether the bot answers all the same.
    async fn print_before_reading(&self, lost: &Record) -> Option<Pattern> {
        let mut scenario = lost.scenario();
        scenario.withholds_clue = true;
        let played = self
            .play_as_they_are(&[scenario], Start::Plain, self.deadline)
            .await;
        let game = played.first()?;
        Some(match game.warning {
            Some(Warning::NeverReadInput) => Pattern::NeverReads,
            _ => Pattern::PrintsBeforeReading(game.turns[0].answer.clone()?),
        })
    }

    /// Doubles both sides of the building until the bot gets slow, and sees if that was four times slower.
    async fn time_by_area(&self, lost: &Record) -> Option<Pattern> {
        const MEASURABLE: Duration = Duration::from_millis(100);
        let mut times: Vec<(Grid, Option<Duration>)> = Vec::new();
        for side in games::GROWING_SIDES {
            let scenario = games::resized(lost, (side, side))?;
            let (record, _) = self.play(&[scenario], self.deadline).await.pop()?;
            let time: Duration = record.turns.iter().filter_map(|turn| turn.time).sum();
            times.push((
                record.game.grid(),
                record.no_answer.is_none().then_some(time),
            ));
            // The smallest building shows what a game takes whatever its size.
            let extra = time.saturating_sub(times[0].1?);
            if let [_, .., smaller, larger] = times[..] {
                let extra_before = smaller.1?.saturating_sub(times[0].1?);
                let has_leapt = larger.1.is_none() || extra >= MEASURABLE.max(extra_before * 5 / 2);
                if extra_before >= MEASURABLE / 10 && has_leapt {
                    return Some(Pattern::TimeGrowsWithArea([smaller, larger]));
                }
            }
            if record.no_answer.is_some() {
                break;
            }
        }
        None
    }

    async fn find_twin(&self, example: &Example) -> Option<(Variation, Example)> {
        let (turn, is_timeout) = (example.turn, example.record.verdict == Verdict::Timeout);
        let mut twins = games::twins(example);
        twins.retain(|(variation, _)| !is_timeout || *variation == Variation::Smaller || turn > 1);
        let scenarios: Vec<_> = twins.iter().map(|(_, scenario)| scenario.clone()).collect();
        let samples = Sample::judge_all(&self.play(&scenarios, self.deadline).await);
        let goes_right = |((variation, _), twin): &((Variation, _), Sample)| {
            twin.is_good_turn(turn)
                && (*variation == Variation::OtherClue || twin.wrong_turn.is_none())
        };
        let ((variation, _), twin) = twins.into_iter().zip(samples).find(goes_right)?;
        Some((
            variation,
            Example {
                record: twin.record,
                turn,
                slip: None,
            },
        ))
    }

    fn may_experiment(&self) -> bool {
        let host = self.runner.unchecked();
        host.runner.turn_limit().is_some() && host.check_time(Some(self.deadline)).is_ok()
    }

    /// Plays each game with spare jumps. The last few are missing if the batch ends early.
    async fn play(&self, scenarios: &[Scenario], deadline: Duration) -> Vec<GameAndLimit> {
        let longer: Vec<_> = scenarios
            .iter()
            .map_while(games::with_spare_jumps)
            .collect();
        let records = self
            .play_as_they_are(&longer, self.runner.fastest_start(), deadline)
            .await;
        records
            .into_iter()
            .zip(scenarios.iter().map(|it| it.game().jumps()))
            .collect()
    }

    async fn play_as_they_are(
        &self,
        scenarios: &[Scenario],
        start: Start,
        deadline: Duration,
    ) -> Vec<Record> {
        let batch = self.experiments.run(async |host| {
            let request = |scenario: &Scenario| host.play(scenario.clone(), start, Some(deadline));
            let requested: Vec<_> = scenarios
                .iter()
                .filter(|_| self.may_experiment())
                .map(request)
                .collect();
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
        batch.await
    }
}
