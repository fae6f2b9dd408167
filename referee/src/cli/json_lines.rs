//! The lines of `test --json`. A printed line cannot be changed. So the lines are held from the first game
//! that may be taken back, or that waits for the diagnosis.

use std::io::{self, BufRead, BufReader, Seek, SeekFrom, Write};

use tempfile::SpooledTempFile;

/// More than this is held in a temporary file.
const MAX_BYTES_IN_MEMORY: usize = 16 << 20;

pub(super) struct JsonLines {
    printed: usize,
    held: SpooledTempFile,
    /// How much of `held` cannot be taken back.
    final_bytes: u64,
}

impl JsonLines {
    pub(super) fn new() -> Self {
        Self {
            printed: 0,
            held: SpooledTempFile::new(MAX_BYTES_IN_MEMORY),
            final_bytes: 0,
        }
    }

    /// `None` keeps a place for a line that `finish` gets. A final line takes back those that were not.
    pub(super) fn add(
        &mut self,
        out: &mut dyn Write,
        line: Option<String>,
        is_final: bool,
    ) -> io::Result<()> {
        if !is_final {
            return writeln!(self.held, "{}", line.unwrap_or_default());
        }
        self.held.set_len(self.final_bytes)?;
        self.held.seek(SeekFrom::End(0))?;
        if let (Some(line), 0) = (&line, self.final_bytes) {
            self.printed += 1;
            return writeln!(out, "{line}");
        }
        writeln!(self.held, "{}", line.unwrap_or_default())?;
        self.final_bytes = self.held.stream_position()?;
        Ok(())
    }

    /// Prints held lines, until there is one for each of the `games` that count.
    pub(super) fn finish(
        mut self,
        out: &mut dyn Write,
        games: u64,
        mut awaited: impl Iterator<Item = String>,
    ) -> io::Result<()> {
        self.held.rewind()?;
        for line in BufReader::new(self.held)
            .lines()
            .take(games as usize - self.printed)
        {
            let line = Some(line?).filter(|it| !it.is_empty());
            writeln!(
                out,
                "{}",
                line.or_else(|| awaited.next()).unwrap_or_default()
            )?;
        }
        Ok(())
    }
}
