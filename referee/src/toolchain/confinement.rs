//! What the kernel lets a bot do. Only Linux confines it, with Landlock.
//!
//! Landlock needs no privilege. It holds for the thread that asks for it, and for every process that
//! this thread starts, and it cannot be undone.

use std::io;
use std::path::PathBuf;

/// How much of the rule the kernel enforces.
#[derive(Clone, Copy, PartialEq)]
#[cfg_attr(not(target_os = "linux"), expect(dead_code))]
pub(crate) enum Confinement {
    None,
    /// Before Linux 6.7 a bot can still use TCP, and before 6.2 it can still empty a file.
    Partial,
    Full,
}

/// From now on, this thread's processes can change files only in the `writable` folders, can use no
/// TCP port, and (from Linux 6.12) can send signals only to each other. They can still read any file.
#[cfg(target_os = "linux")]
pub(super) fn confine_this_thread(writable: &[PathBuf]) -> io::Result<Confinement> {
    use landlock::{
        ABI, Access, AccessFs, AccessNet, LandlockStatus, Ruleset, RulesetAttr, RulesetCreatedAttr,
        RulesetError, Scope, path_beneath_rules,
    };

    /// `/dev/stdout` is a link to the bot's terminal, which is a new one in `/dev/pts` for each game.
    const DEVICES: [&str; 3] = ["/dev/null", "/dev/tty", "/dev/pts"];
    let changes = AccessFs::from_write(ABI::V4);
    let restrict = || -> Result<_, RulesetError> {
        Ruleset::default()
            .handle_access(changes)?
            .handle_access(AccessNet::from_all(ABI::V4))?
            .scope(Scope::Signal)?
            .create()?
            .add_rules(path_beneath_rules(writable, changes))?
            .add_rules(path_beneath_rules(DEVICES, AccessFs::WriteFile))?
            .restrict_self()
    };
    Ok(match restrict().map_err(io::Error::other)?.landlock {
        LandlockStatus::Available { effective_abi, .. } if effective_abi >= ABI::V4 => {
            Confinement::Full
        }
        LandlockStatus::Available { .. } => Confinement::Partial,
        LandlockStatus::NotEnabled | LandlockStatus::NotImplemented => Confinement::None,
    })
}

#[cfg(not(target_os = "linux"))]
pub(super) fn confine_this_thread(_writable: &[PathBuf]) -> io::Result<Confinement> {
    Ok(Confinement::None)
}
