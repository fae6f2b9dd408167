//! Whether this kernel has Landlock, and making it seem to have none.

use std::process::Command;

#[cfg(target_os = "linux")]
pub(crate) fn confines_fully() -> bool {
    use landlock::{AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr};

    let rules = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    rules.handle_access(AccessNet::ConnectTcp).is_ok()
}

/// The command and its children are told that Landlock's system call does not exist.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
pub(crate) fn hide_from(command: &mut Command) {
    use std::os::unix::process::CommandExt;

    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter, apply_filter};

    let filter = SeccompFilter::new(
        [(libc::SYS_landlock_create_ruleset, Vec::new())].into(),
        SeccompAction::Allow,
        SeccompAction::Errno(libc::ENOSYS as u32),
        std::env::consts::ARCH.try_into().unwrap(),
    );
    let program: BpfProgram = filter.unwrap().try_into().unwrap();
    let apply = move || apply_filter(&program).map_err(|_| std::io::Error::last_os_error());
    // SAFETY: between the fork and the exec, this makes two system calls, and allocates nothing.
    unsafe { command.pre_exec(apply) };
}

#[cfg(not(target_os = "linux"))]
pub(crate) fn confines_fully() -> bool {
    false
}

#[cfg(not(target_os = "linux"))]
pub(crate) fn hide_from(_: &mut Command) {}
