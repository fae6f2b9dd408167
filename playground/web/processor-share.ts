// Whether the machine is busy. A browser does not tell how much processor time a thread has had, so
// the thread watches the clock for a while. Where the clock leaps, another thread had the processor.

const WATCH_MS = 100;
/** Firefox and Safari count whole milliseconds, so a shorter step is no leap. */
const LEAP_MS = 2.5;

// This is saved now, since a bot's worker takes most globals away from the bot.
const now = performance.now.bind(performance);

/** The share of the time for which this thread gets to run: about 1 on an idle machine. */
export function processorShare(): number {
  const began = now();
  let [last, ran] = [began, 0];
  while (last - began < WATCH_MS) {
    const time = now();
    if (time - last < LEAP_MS) ran += time - last;
    last = time;
  }
  return ran / (last - began);
}
