//! A fixed number of threads that take work in the order given.

use std::io;
use std::sync::mpsc::{Receiver, Sender, channel, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use engine::run::Cancel;

type Work = Box<dyn FnOnce() + Send>;

/// Dropping it waits for the threads, so that no bot outlives it.
pub(super) struct ThreadPool {
    queue: Sender<Work>,
    threads: Vec<JoinHandle<()>>,
}

/// A handle to submitted work. Dropping it cancels the work.
pub(super) struct WorkHandle<T> {
    pub result: Receiver<T>,
    abandoned: Cancel,
}

impl ThreadPool {
    pub(super) fn new(size: usize) -> io::Result<Self> {
        let (queue, waiting) = channel::<Work>();
        let waiting = Arc::new(Mutex::new(waiting));
        let start = |_| {
            let waiting = waiting.clone();
            let next = move || waiting.lock().ok()?.recv().ok();
            thread::Builder::new().spawn(|| std::iter::from_fn(next).for_each(|work| work()))
        };
        let threads = (0..size).map(start).collect::<io::Result<_>>()?;
        Ok(Self { queue, threads })
    }

    pub(super) fn size(&self) -> usize {
        self.threads.len()
    }

    pub(super) fn submit<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Cancel) -> T + Send + 'static,
    ) -> WorkHandle<T> {
        let (sender, result) = sync_channel(1);
        let handle = WorkHandle {
            result,
            abandoned: Cancel::default(),
        };
        let abandoned = handle.abandoned.clone();
        // Errors can be ignored. If the work cannot be queued, `result` is closed, which its reader
        // sees. If the result cannot be sent, it has no reader.
        let _ = self.queue.send(Box::new(move || {
            if abandoned.check().is_ok() {
                let _ = sender.send(work(&abandoned));
            }
        }));
        handle
    }
}

impl<T> Drop for WorkHandle<T> {
    fn drop(&mut self) {
        self.abandoned.set();
    }
}

impl Drop for ThreadPool {
    fn drop(&mut self) {
        // Replacing the sender closes the queue, which ends the threads.
        self.queue = channel().0;
        for thread in self.threads.drain(..) {
            let _ = thread.join();
        }
    }
}
