//! Work on many threads, results in order, memory bounded.

use std::sync::mpsc::sync_channel;
use std::sync::{Mutex, PoisonError};
use std::thread;

use anyhow::Result;

/// How far each thread may run ahead of the oldest unfinished item.
const LOOKAHEAD: usize = 64;

/// Runs `work` on each item, `jobs` at a time, and hands the results to `consume` in the order
/// of `items`. The first error, in that order, ends the run.
pub(crate) fn ordered<T: Send, R: Send>(
    jobs: usize,
    mut items: impl Iterator<Item = T> + Send,
    work: impl Fn(T) -> Result<R> + Sync,
    mut consume: impl FnMut(R) -> Result<()>,
) -> Result<()> {
    let jobs = jobs.min(items.size_hint().1.unwrap_or(jobs));
    if jobs <= 1 {
        return items.try_for_each(|item| consume(work(item)?));
    }
    // A thread that takes an item also queues a slot for its result, under the same lock.
    let (queue, slots) = sync_channel(jobs * LOOKAHEAD);
    let (items, work) = (&Mutex::new(items.fuse()), &work);
    thread::scope(|scope| {
        for queue in vec![queue; jobs] {
            let take = move || {
                let mut items = items.lock().unwrap_or_else(PoisonError::into_inner);
                let item = items.next()?;
                let (result, slot) = sync_channel(1);
                queue.send(slot).ok().map(|()| (item, result))
            };
            thread::Builder::new().spawn_scoped(scope, move || {
                while let Some((item, result)) = take() {
                    let _ = result.send(work(item));
                }
            })?;
        }
        slots
            .into_iter()
            .try_for_each(|slot| consume(slot.recv()??))
    })
}
