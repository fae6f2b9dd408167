//! The `king` command.

use insta::assert_snapshot;

use crate::run::{KING, king, run, transcript, utf16};

#[test]
fn the_judges_examples_in_every_format() {
    let eighteen = ["RB"; 18].join(" ");
    for (start, moves, end) in [
        ("A1 H8", "T", "A2,H8"),
        ("A1 A2", "T", "A2,A3"),
        ("A1 A2", "T R", "B2,A3"),
        ("A1 A2", "B L LB RB LT", "A1,A2"),
        ("A8 B7", &eighteen, "G2,H1"),
        ("C1 B1", "L T LB", "B2,A1"),
    ] {
        assert_eq!(king(&format!("{start} {moves}")).answer(), end);

        let count = moves.split(' ').count();
        let baekjoon = format!("{start} {count}\n{}\n", moves.replace(' ', "\n"));
        assert_eq!(
            run(KING, "", baekjoon).stdout,
            end.replace(',', "\n") + "\n"
        );

        let (start, moves) = (start.replace(' ', "\" \""), moves.replace(' ', "\",\""));
        let topcoder = format!("\"{start}\" {{\"{moves}\"}}");
        assert_eq!(run(KING, "", &topcoder).answer(), end);
        assert_eq!(run(KING, "", topcoder.replace(' ', "\n")).answer(), end);
    }
}

#[test]
fn input_as_people_save_and_paste_it() {
    for (input, end) in [
        ("\u{FEFF}\r\na1  a2\t2 \r\n\r\nt\r\nr", "B2\nA3"),
        ("A1 A2 0\n", "A1\nA2"),
        ("\"A1\" \"A2\" {}", "A1,A2"),
        ("“A1”, “A2”, [‘T’, ‘R’]", "B2,A3"),
        (
            "2)\n\"A1\"\n\"A2\"\n{\"T\", \"R\"}\nReturns: \"B2,A3\"\nA push.",
            "B2,A3",
        ),
        ("A1 A2 UR D", "B1,A2"),
    ] {
        assert_eq!(run(KING, "", input).answer(), end, "{input:?}");
    }
    assert_eq!(run(KING, "", utf16("A1 A2 1\r\nT\r\n")).answer(), "A2\nA3");
    let latin_1 = b"A1 A2 T\nReturns: a push, or pouss\xE9e";
    assert_eq!(run(KING, "", latin_1).answer(), "A2,A3");
}

#[test]
fn show() {
    assert_snapshot!(king("--show A6 A7 T T L RB"));
}

#[test]
fn errors() {
    let long = format!("A1 A2 {}", "T".repeat(60));
    let typed = [
        "",
        "A1",
        "I1 A2 T",
        "A1 A9 T",
        "A1 A10",
        "C3 c3 T",
        "A1 A2 T TR",
        "A1 A2 ru",
        "A1 A2 T X",
        "A1 A2 3 T R",
        "A1 A2 1 T R",
        "A1 A2 99999999999999999999 T",
        &long,
    ];
    let runs = typed
        .map(king)
        .into_iter()
        .chain([b"A1 A2 1\n\xFF", &utf16("A1 A2")[2..]].map(|input| run(KING, "", input)));
    assert_snapshot!(transcript(runs.map(|run| run.refused())));
}
