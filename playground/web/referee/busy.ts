// Whether the machine is busy. A browser does not tell how much processor time a thread has had, so
// this thread watches the clock for a while. Where the clock leaps, another program had its turn.

const WATCH_MS = 100;
/** Firefox and Safari count whole milliseconds, so a shorter step is no leap. */
const LEAP_MS = 2.5;
const BUSY_BELOW_SHARE = 0.7;
const MAX_EXTRA_TIME = 10;

/** The factor on a bot's time limits that makes up for a busy machine, twice over. It is 1 on an idle one. */
export function extraTimeForBusyMachine(): number {
  const began = performance.now();
  let [last, ran] = [began, 0];
  while (last - began < WATCH_MS) {
    const now = performance.now();
    if (now - last < LEAP_MS) ran += now - last;
    last = now;
  }
  const share = ran / (last - began);
  return share < BUSY_BELOW_SHARE ? Math.min(MAX_EXTRA_TIME, Math.ceil(2 / share)) : 1;
}
