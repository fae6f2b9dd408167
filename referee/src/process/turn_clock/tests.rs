use super::Activity::*;
use super::*;

const LIMIT: Duration = Duration::from_millis(150);

/// A thread's activity, and the milliseconds of each tick for which it runs and is queued.
type Load = (Activity, u64, u64);

fn sample(loads: &[Load], ticks: u64) -> Vec<ThreadSample> {
    let thread = |(id, &(activity, ran, queued)): (u32, &Load)| ThreadSample {
        id,
        activity,
        ran: Duration::from_millis(ran * ticks),
        queued: Duration::from_millis(queued * ticks),
    };
    (1..).zip(loads).map(thread).collect()
}

/// Ticks until no time is left. The bot writes a byte in each of the first `writes` ticks.
/// Returns the milliseconds that have passed, and the reason for the timeout.
fn time_out(loads: &[Load], writes: u32) -> (u128, Activity) {
    let start = Instant::now();
    let mut clock = TurnClock::start(LIMIT, start);
    for ticks in 1..1000 {
        let written = ticks.min(writes) as usize;
        clock.tick(sample(loads, ticks.into()), written, start + TICK * ticks);
        if clock.left().is_zero() {
            return ((TICK * ticks).as_millis(), clock.activity());
        }
    }
    panic!("the turn never timed out");
}

#[test]
fn a_bot_is_charged_for_all_but_its_wait_for_a_core() {
    let cases: [(&[Load], u128, Activity); 11] = [
        (&[(Computing, 10, 0)], 150, Computing),
        (&[(Sleeping, 0, 0)], 150, Sleeping),
        (&[(Reading, 0, 0)], 150, Reading),
        (&[], 150, Unknown),
        // Half a core. The first tick is charged in full, and each later one by half.
        (&[(Computing, 5, 5)], 290, Computing),
        (&[(Sleeping, 0, 5)], 290, Sleeping),
        // The kernel has not yet counted a wait that is still going on.
        (&[(Computing, 5, 0)], 290, Computing),
        // No core at all. The wait ends after ten times the limit, and two seconds.
        (&[(Computing, 0, 10)], 3500, Starved),
        // Two cores do not make the time pass twice as fast, and two halves make a whole.
        (&[(Computing, 10, 0), (Computing, 10, 0)], 150, Computing),
        (&[(Computing, 5, 5), (Computing, 5, 5)], 150, Computing),
        (&[(Reading, 0, 0), (Computing, 10, 0)], 150, Computing),
    ];
    for (loads, millis, activity) in cases {
        assert_eq!(time_out(loads, 0), (millis, activity), "{loads:?}");
    }
}

#[test]
fn a_line_that_grows_in_three_ticks_is_dripping() {
    for (doing, writes, activity) in [
        (Sleeping, 2, Sleeping),
        (Sleeping, 3, Dripping),
        (Reading, 3, Reading),
    ] {
        assert_eq!(time_out(&[(doing, 0, 0)], writes), (150, activity));
    }
}

#[test]
fn a_late_first_tick_is_charged_in_full_only_if_threads_cannot_be_seen() {
    let cases: [(&[Load], u128); 2] = [(&[(Computing, 1, 0)], 140), (&[], 50)];
    for (loads, left) in cases {
        let start = Instant::now();
        let mut clock = TurnClock::start(LIMIT, start);
        clock.tick(sample(loads, 1), 0, start + Duration::from_millis(100));
        assert_eq!(clock.left().as_millis(), left, "{loads:?}");
    }
}

#[test]
fn a_bot_only_waits_for_input_if_all_its_threads_do() {
    let cases: [(&[Load], bool); 3] = [
        (&[], false),
        (&[(Reading, 0, 0), (Reading, 0, 0)], true),
        (&[(Reading, 0, 0), (Sleeping, 0, 0)], false),
    ];
    for (loads, waits) in cases {
        let start = Instant::now();
        let mut clock = TurnClock::start(Duration::MAX, start);
        clock.tick(sample(loads, 1), 0, start + TICK);
        assert_eq!(clock.only_waits_for_input(), waits, "{loads:?}");
        assert!(!clock.left().is_zero());
    }
}
