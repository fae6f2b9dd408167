//! Finds a program, and explains in advance why it would fail to start.

use std::ffi::OsStr;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};

/// Resolves `program` as a shell would.
pub(super) fn find(program: &OsStr) -> Result<PathBuf> {
    let path = Path::new(program);
    let found = which::which(program).map_err(|_| explain_not_found(path))?;
    check_shebang(&found, path)?;
    Ok(found)
}

/// Whether the file is executable and has a `#!` line.
pub(super) fn is_script(file: &Path) -> bool {
    cfg!(unix) && which::which(file).is_ok() && head(file).starts_with("#!")
}

/// Whether the file is not executable, and looks like neither a script nor a binary.
pub(super) fn is_plain_text(file: &Path) -> bool {
    let head = head(file);
    // On Windows, any file with an extension passes for an executable, but only a batch file is text.
    let is_batch = |it: &OsStr| it.eq_ignore_ascii_case("bat") || it.eq_ignore_ascii_case("cmd");
    let is_executable = match cfg!(windows) {
        true => file.extension().is_some_and(is_batch),
        false => which::which(file).is_ok(),
    };
    !is_executable && !head.starts_with("#!") && !head.contains('\0')
}

/// The start of the file. It is empty for a file that cannot be read, which cannot be a script.
fn head(file: &Path) -> String {
    let mut head = Vec::new();
    let _ = File::open(file).and_then(|file| file.take(256).read_to_end(&mut head));
    String::from_utf8_lossy(&head).into_owned()
}

fn explain_not_found(path: &Path) -> anyhow::Error {
    let name = path.display();
    let bare = path.components().count() == 1;
    if path.is_dir() {
        anyhow!("cannot start {name}: it is a folder; name the bot's file")
    } else if bare && path.exists() {
        anyhow!("cannot start {name}: it is not on the PATH; for the file here, use `--bot {name}`")
    } else if path.exists() {
        anyhow!("cannot start {name}: it is not executable; run `chmod +x` on it")
    } else if bare && name.to_string().contains(' ') {
        anyhow!(
            "cannot start `{name}`: no such program; after `--`, give each word as its own argument"
        )
    } else if bare {
        anyhow!("cannot start {name}: not found on the PATH; check the name, or install it")
    } else {
        anyhow!("cannot start {name}: no such file; check the path")
    }
}

/// Checks the `#!` line. For a bad one, the system would only report that the script is missing.
fn check_shebang(found: &Path, name: &Path) -> Result<()> {
    let (head, name) = (head(found), name.display());
    if head.starts_with("\u{FEFF}#!") {
        bail!(
            "cannot start {name}: a byte-order mark hides its #! line; save it as UTF-8 without BOM"
        );
    }
    let Some(line) = head
        .strip_prefix("#!")
        .and_then(|rest| rest.split('\n').next())
    else {
        return Ok(());
    };
    ensure!(
        !line.ends_with('\r'),
        "cannot start {name}: its #! line ends in CRLF; save it with LF line endings (dos2unix)"
    );
    let interpreter = match line.split_whitespace().collect::<Vec<_>>()[..] {
        [env, program] if env.ends_with("/env") && !program.starts_with('-') => program,
        [program, ..] => program,
        [] => return Ok(()),
    };
    ensure!(
        which::which(interpreter).is_ok(),
        "cannot start {name}: its #! line names {interpreter:?}, which was not found; install it, or correct the line"
    );
    Ok(())
}
