//! Where a submission plays: an empty folder of its own, and on Linux the only one that it can change.
//!
//! ```text
//!     any thread ── Command ──> the sandbox's thread, which is confined ──> the bot, in the folder
//! ```
//!
//! A sandbox holds one process at a time. Making one takes a good part of a short game, so it is emptied
//! and used again.

use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::{fs, io, thread};

use anyhow::Result;
use tempfile::TempDir;

use super::confinement::{Confinement, confine_this_thread};
use super::environment::set_temporary_folder;
use super::workspace::Workspace;

/// This variable is set for a process that can do no harm. Without it, a runtime for edited copies has to
/// check each copy.
pub(crate) const CONFINED_VARIABLE: &str = "SHADOWS_CONFINED";

/// The sandboxes of one bot. Dropping this removes their folders.
pub(crate) struct SandboxPool {
    idle: Mutex<Vec<Slot>>,
    /// A folder that each sandbox may change besides its own.
    also_writable: Option<PathBuf>,
    confinement: OnceLock<Confinement>,
    first_file_left: OnceLock<String>,
    workspace: Workspace,
}

/// A folder, and the two ends by which its thread is asked to start a process.
struct Slot {
    folder: TempDir,
    commands: Sender<Command>,
    children: Receiver<(io::Result<Child>, Command)>,
}

/// A sandbox that is in use. Drop it once its process has ended, which gives it back to the pool.
pub(crate) struct Sandbox {
    /// `None` only while this is being dropped.
    slot: Option<Slot>,
    pool: Arc<SandboxPool>,
}

impl SandboxPool {
    pub(super) fn new(also_writable: Option<&Path>) -> Result<Arc<Self>> {
        Ok(Arc::new(Self {
            idle: Mutex::default(),
            also_writable: also_writable.map(Path::to_owned),
            confinement: OnceLock::new(),
            first_file_left: OnceLock::new(),
            workspace: Workspace::new()?,
        }))
    }

    pub(crate) fn take(self: &Arc<Self>) -> io::Result<Sandbox> {
        let idle = self.idle().pop();
        Ok(Sandbox {
            slot: Some(idle.map_or_else(|| self.new_slot(), Ok)?),
            pool: self.clone(),
        })
    }

    /// Whether the kernel has limited the processes so far in any way.
    pub(crate) fn is_confined(&self) -> bool {
        (self.confinement.get()).is_some_and(|&it| it != Confinement::None)
    }

    /// The name of the first file that was removed from a sandbox.
    pub(crate) fn first_file_left(&self) -> Option<&str> {
        self.first_file_left.get().map(String::as_str)
    }

    fn new_slot(&self) -> io::Result<Slot> {
        let folder = TempDir::with_prefix_in("game-", self.workspace.path())?;
        let mut writable = vec![folder.path().to_owned()];
        writable.extend(self.also_writable.clone());
        let (commands, to_start) = channel::<Command>();
        let (started, children) = channel();
        let (confined, confinement) = channel();
        thread::Builder::new().spawn(move || {
            let _ = confined.send(confine_this_thread(&writable));
            for mut command in to_start {
                // The command goes back, since freeing another thread's memory is slow.
                let _ = started.send((command.spawn(), command));
            }
        })?;
        let confinement = confinement.recv().map_err(io::Error::other)??;
        self.confinement.get_or_init(|| confinement);
        Ok(Slot {
            folder,
            commands,
            children,
        })
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Slot>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Sandbox {
    fn spawn(&self, mut command: Command) -> io::Result<Child> {
        let (slot, folder) = (self.slot(), self.slot().folder.path());
        command.current_dir(folder).env("PWD", folder);
        set_temporary_folder(&mut command, folder);
        match self.pool.confinement.get() {
            Some(Confinement::Full) => command.env(CONFINED_VARIABLE, "1"),
            _ => command.env_remove(CONFINED_VARIABLE),
        };
        slot.commands.send(command).map_err(io::Error::other)?;
        slot.children.recv().map_err(io::Error::other)?.0
    }

    /// Removes what a game has left, and follows no link. After an error, the folder is not fit for another game.
    pub(crate) fn empty(&self) -> io::Result<()> {
        let mut names = Vec::new();
        for entry in fs::read_dir(self.slot().folder.path())? {
            let entry = entry?;
            match entry.file_type()?.is_dir() {
                true => fs::remove_dir_all(entry.path())?,
                false => fs::remove_file(entry.path())?,
            }
            names.push(entry.file_name().display().to_string());
        }
        if let Some(name) = names.into_iter().min() {
            self.pool.first_file_left.get_or_init(|| name);
        }
        Ok(())
    }

    fn slot(&self) -> &Slot {
        self.slot.as_ref().expect("only `drop` takes the slot")
    }
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        if self.empty().is_ok() {
            self.pool.idle().extend(self.slot.take());
        }
    }
}

/// Starts the command in the sandbox or, without one, in the current folder.
pub(crate) fn spawn_in(sandbox: Option<&Sandbox>, mut command: Command) -> io::Result<Child> {
    match sandbox {
        Some(sandbox) => sandbox.spawn(command),
        None => command.spawn(),
    }
}
