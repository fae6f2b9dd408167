//! Why a bot gave no answer, and its warnings, in words. Every front end takes them from here.

use engine::game::{
    Activity, Exit, JUDGE_MEMORY_MB, Malformed, NoAnswer, Record, Recurrence, Warning, quote,
};

/// Windows has no signals: a crash ends a process with one of these codes.
const WINDOWS_CRASHES: [(u32, &str); 10] = [
    (
        0xC000_0005,
        "access violation, as from a bad index or a null pointer",
    ),
    (0xC000_0017, "out of memory"),
    (
        0xC000_001D,
        "illegal instruction, as from a function that ends without `return`",
    ),
    (0xC000_0094, "division by zero"),
    (
        0xC000_00FD,
        "stack overflow, as from endless recursion or a huge local array",
    ),
    (0xC000_0135, "a DLL that it needs is not on the PATH"),
    (
        0xC000_0374,
        "heap corruption, as from a write past the end of an array",
    ),
    (
        0xC000_0409,
        "abort, as from a failed assertion or an uncaught exception",
    ),
    (0xE043_4352, "uncaught .NET exception"),
    (0xE06D_7363, "uncaught C++ exception"),
];

/// Why the last turn gave no jump, without a final full stop. `None` if that is not known.
pub fn why_no_answer(record: &Record) -> Option<String> {
    Some(match record.no_answer.as_ref()? {
        NoAnswer::Malformed(reason) => malformed(*reason),
        NoAnswer::LineTooLong { text } => {
            format!(
                "the line {} ran past the judge's cap of 10,000 bytes",
                quote(text)
            )
        }
        reason @ NoAnswer::Timeout {
            limit_ms,
            activity,
            unfinished_line,
            advice,
            ..
        } => {
            let more = match advice {
                Some(advice) => format!(".\n{advice}"),
                None if reason.may_be_buffered() => {
                    ".\nIts stdout is a plain pipe: check that it flushes each answer".to_owned()
                }
                None => unfinished(unfinished_line),
            };
            let doing = match reason.waits_without_answering() {
                true => "had printed no answer, and was waiting for input",
                false => doing(*activity),
            };
            format!("after {limit_ms} ms, the bot {doing}{more}")
        }
        NoAnswer::Exited {
            exit,
            never_read_input,
            unfinished_line,
            advice,
        } => {
            let mut text = format!("the bot {}", ended(exit));
            if *never_read_input {
                text += ", and never read its input";
            }
            text += &unfinished(unfinished_line);
            text.extend(advice.iter().map(|advice| format!(".\n{advice}")));
            text
        }
        NoAnswer::TooMuchMemory { limit_mb } => {
            format!(
                "the bot was stopped for using over {limit_mb} MB of memory, twice the judge's limit"
            )
        }
        NoAnswer::JudgeSaid { words, .. } => format!("the judge said \"{words}\""),
        NoAnswer::Recorded { detail, .. } => detail.clone()?,
    })
}

fn malformed(reason: Malformed) -> String {
    let text = match reason {
        Malformed::NotUtf8 => "the line holds bytes that are not UTF-8",
        Malformed::ByteOrderMark => {
            "the line holds a byte-order mark (BOM); write UTF-8 without one"
        }
        Malformed::ColourCodes => "the line holds colour codes; print plain text",
        Malformed::Floats => "X and Y must be integers, not floats; use integer division, or round",
        Malformed::NoValue => {
            "a number is missing; look for an unset variable, an empty list or a division by zero"
        }
        Malformed::DebugText => "this looks like debug text, which belongs on stderr",
        Malformed::Comma => "X and Y are separated by one space, with no comma",
        Malformed::Tab => "the line holds a tab; X and Y are separated by one space",
        Malformed::Other(error) => return format!("{error}; an answer is `X Y`"),
    };
    text.to_owned()
}

fn doing(activity: Activity) -> &'static str {
    match activity {
        Activity::Computing => "was still computing: it is too slow, or in an endless loop",
        Activity::Reading => "was waiting for input, but the next line only comes after its answer",
        Activity::Sleeping => "was sleeping, or blocked on something other than its input",
        Activity::Dripping => "was still writing its line, a few bytes at a time",
        Activity::Starved => "got too little processor time: the machine is too busy to judge it",
        Activity::Unknown => "was silent; this system does not tell why",
    }
}

fn ended(exit: &Exit) -> String {
    match exit {
        Exit::Signal(signal) if signal.contains("SIGSEGV") => format!(
            "was ended by {signal}, which comes from a bad index or pointer, or from too much for \
             the stack (a huge local array, or deep recursion)"
        ),
        Exit::Signal(signal) => format!("was ended by {signal}"),
        Exit::ClosedStdout => "closed its stdout, and kept running".to_owned(),
        Exit::Status(status) => {
            let bits = status.cast_unsigned();
            match WINDOWS_CRASHES.iter().find(|(known, _)| *known == bits) {
                Some((_, name)) => format!("crashed (0x{bits:X}): {name}"),
                None if bits >> 28 == 0xC => format!("crashed (0x{bits:X})"),
                None => format!("exited with status {status}"),
            }
        }
    }
}

fn unfinished(line: &str) -> String {
    match line {
        "" => String::new(),
        line => format!(".\nIt had written {} without a newline", quote(line)),
    }
}

/// All that the game has to warn of, without a final full stop.
pub fn warning(record: &Record) -> Option<String> {
    let main = record.warning.as_ref().map(|warning| match warning {
        Warning::ExtraLine { turn } => format!(
            "the bot printed more than one line on turn {turn}; the judge reads one line a turn, \
             and takes the next as the next answer"
        ),
        Warning::OverJudgesTime { turn, ms, limit_ms } => format!(
            "turn {turn} took {ms} ms, and the judge allows {limit_ms} ms; a browser or a busy \
             machine slows a bot down, so time it with `referee test` on an idle one"
        ),
        Warning::NeverReadInput => "the bot never read its input".to_owned(),
        Warning::Recorded(text) => text.clone(),
    });
    let peak = record
        .peak_memory_mb
        .filter(|_| record.used_too_much_memory());
    let memory = peak.map(|peak| {
        format!("the bot used {peak} MB of memory, and the judge allows {JUDGE_MEMORY_MB}")
    });
    (main.into_iter().chain(memory).chain(recurrence(record)))
        .reduce(|first, second| format!("{first}; also, {second}"))
}

/// How often the game's command shows its loss, if not always. It has no final full stop.
pub(crate) fn recurrence(record: &Record) -> Option<String> {
    let Recurrence { lost, tries } = record.recurrence?;
    Some(format!(
        "played again, this game ended in the same way in {lost} of {tries} tries"
    ))
}

/// The text of a record's file, which keeps these sentences.
pub fn record_file(record: &Record) -> String {
    let (detail, warning) = (why_no_answer(record), warning(record));
    engine::format::to_toml(record, detail.as_deref(), warning.as_deref())
}
