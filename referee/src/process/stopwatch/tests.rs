use super::*;

#[test]
fn a_pause_counts_for_half_a_second_at_most() {
    let stopwatch = Stopwatch::start();
    let start = stopwatch.last_read.get();
    for (wall, counted) in [(20, 20), (520, 520), (60_520, 1020), (60_540, 1040)] {
        let read = stopwatch.read_at(start + Duration::from_millis(wall));
        assert_eq!(read.as_millis(), counted);
    }
}
