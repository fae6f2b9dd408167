//! A copy of a bot's source with code inserted, and its compilation.
//!
//! A parser knows no types and expands no macros, so some insertions do not compile. Each stands on lines of
//! its own, so that the compiler's errors show which to leave out in the next attempt.

use std::collections::BTreeSet;
use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, bail};

/// An attempt takes about a second, and the games need their time too.
const MAX_ATTEMPTS: usize = 8;

/// Insertions with the same `id` stand or fall together. They also fall with their `parent`.
#[derive(Clone, Copy)]
pub(super) struct Group {
    pub id: usize,
    parent: usize,
}

struct Insertion {
    offset: usize,
    text: String,
    group: Group,
}

pub(super) struct SourceCopy<'a> {
    heading: &'static str,
    source: &'a str,
    insertions: Vec<Insertion>,
    groups: usize,
    left_out: BTreeSet<usize>,
}

impl<'a> SourceCopy<'a> {
    /// `heading` is the copy's first line.
    pub(super) fn new(heading: &'static str, source: &'a str) -> Self {
        Self {
            heading,
            source,
            insertions: Vec::new(),
            groups: 0,
            left_out: BTreeSet::new(),
        }
    }

    pub(super) fn new_group(&mut self, parent: Option<Group>) -> Group {
        self.groups += 1;
        let id = self.groups;
        let parent = parent.map_or(id, |it| it.id);
        Group { id, parent }
    }

    /// Insertions at one offset keep the order in which they were made.
    pub(super) fn insert(&mut self, offset: usize, text: impl Into<String>, group: Group) {
        let text = text.into();
        self.insertions.push(Insertion {
            offset,
            text,
            group,
        });
    }

    fn holds(&self, group: Group) -> bool {
        !self.left_out.contains(&group.id) && !self.left_out.contains(&group.parent)
    }

    /// Makes `program` from the copy and a `runtime`, which is a C++ source or an object file.
    pub(super) fn compile(
        &mut self,
        program: &Path,
        runtime: &Path,
        compiler: &[OsString],
    ) -> Result<()> {
        let (compiler, flags) = compiler.split_first().context("no compiler is named")?;
        let file = program.with_extension("cpp");
        let name = format!("{}:", file.display());
        let mut command = Command::new(compiler);
        command.arg(runtime).arg(&file).args(flags);
        command.arg("-o").arg(program.with_extension(EXE_EXTENSION));
        self.insertions.sort_by_key(|it| it.offset);
        for _ in 0..MAX_ATTEMPTS {
            let (text, owners) = self.text();
            fs::write(&file, text)?;
            let output = command.output()?;
            if output.status.success() {
                return Ok(());
            }
            let errors = String::from_utf8_lossy(&output.stderr);
            let line_of = |rest: &str| rest.split(':').next()?.parse::<usize>().ok();
            // The bracket that a broken insertion fails to close is not at fault.
            let places = errors
                .split(&name)
                .skip(1)
                .filter(|it| !it.contains("note: to match this"));
            let lines: Vec<_> = places.filter_map(line_of).collect();
            let culprits = culprits(&lines, &owners);
            if culprits.is_empty() {
                break;
            }
            self.left_out.extend(culprits);
            // Clang stops after 20 errors, and then names the flag that gcc would refuse.
            if errors.contains("-ferror-limit=") {
                command.arg("-ferror-limit=0");
            }
        }
        bail!("its traced copy does not compile as C++")
    }

    /// The copy, and for each of its lines the id of the insertion, if it is one.
    fn text(&self) -> (String, Vec<Option<usize>>) {
        let (mut text, mut owners) = (String::new(), Vec::new());
        let mut add = |piece: &str, owner| {
            for line in piece.split('\n') {
                text.extend([line, "\n"]);
                owners.push(owner);
            }
        };
        add(self.heading, None);
        let mut copied = 0;
        for insertion in self.insertions.iter().filter(|it| self.holds(it.group)) {
            add(&self.source[copied..insertion.offset], None);
            add(&insertion.text, Some(insertion.group.id));
            copied = insertion.offset;
        }
        add(&self.source[copied..], None);
        (text, owners)
    }
}

/// The insertions on these lines. If all of the lines are the bot's own, the insertions beside them.
fn culprits(lines: &[usize], owners: &[Option<usize>]) -> Vec<usize> {
    let splits = || (lines.iter()).filter_map(|&line| owners.split_at_checked(line));
    let named: Vec<_> = splits().filter_map(|(up_to, _)| *up_to.last()?).collect();
    if !named.is_empty() {
        return named;
    }
    let beside = |(up_to, after): (&[Option<usize>], &[Option<usize>])| {
        let before = up_to.iter().rev().find_map(|it| *it);
        before.into_iter().chain(after.iter().find_map(|it| *it))
    };
    splits().flat_map(beside).collect()
}
