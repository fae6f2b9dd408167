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

/// Work in the pool. Dropping it tells the work that it is no longer wanted.
pub(super) struct Job<T> {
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
    ) -> Job<T> {
        let (sender, result) = sync_channel(1);
        let job = Job {
            result,
            abandoned: Cancel::default(),
        };
        let abandoned = job.abandoned.clone();
        // If either message cannot be sent, `result` shows it by closing, or nobody is listening.
        let _ = self.queue.send(Box::new(move || {
            if abandoned.check().is_ok() {
                let _ = sender.send(work(&abandoned));
            }
        }));
        job
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.abandoned.set();
    }
}

impl Drop for ThreadPool {
    fn drop(&mut self) {
        self.queue = channel().0; // closes the queue, which ends the threads
        for thread in self.threads.drain(..) {
            let _ = thread.join();
        }
    }
}
