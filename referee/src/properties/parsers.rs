use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{game_and_jumps, play_blind, seeded};
use crate::draft::{Draft, chance};
use crate::files::{Source, to_toml};
use crate::game::{Record, Scenario};
use crate::import::import;
use crate::report::{game::ending, html, json};

const SAMPLES: [&str; 7] = [
    include_str!("../../tests/frozen/1-scenario.toml"),
    include_str!("../../tests/frozen/1-record.toml"),
    include_str!("../../tests/frozen/1-unknown-bomb.toml"),
    include_str!("../../tests/logs/won.txt"),
    include_str!("../../tests/logs/lost.txt"),
    include_str!("../../tests/logs/episode2.txt"),
    "5 16\n9\n1 5\nUNKNOWN\n1 15\nSAME\n3 15\nWARMER\n",
];

/// A good file with a few spans replaced, since pure noise never gets far into a parser.
fn damaged() -> impl Strategy<Value = Vec<u8>> {
    let words = [
        "",
        "0",
        "7",
        "-1",
        "2147483648",
        "1e308",
        "nan",
        "\n",
        "\"",
        "[",
        "(",
        "é",
        "SAME",
        "UL",
    ];
    let patch = prop_oneof![4 => select(words.to_vec()).prop_map(Vec::from), 1 => any::<[u8; 2]>().prop_map(Vec::from)];
    let edits = prop::collection::vec((any::<Index>(), 0..3_usize, patch), 0..3);
    (select(SAMPLES.to_vec()), edits).prop_map(|(sample, edits)| {
        let mut bytes = Vec::from(sample);
        for (at, length, patch) in edits {
            let at = at.index(bytes.len());
            bytes.splice(at..bytes.len().min(at + length), patch);
        }
        bytes
    })
}

fn source(text: String) -> Source {
    Source {
        name: "file".to_owned(),
        text,
    }
}

/// Whatever was accepted can be shown in every form, and stored.
fn show_and_store(record: &Record) -> Record {
    ending(&mut Vec::new(), record, "").unwrap();
    assert!(
        html::replay(record).matches("</script>").count() == 2 && json::game(record).is_object()
    );
    source(shared::read_text(to_toml(record).unwrap().as_bytes()).unwrap())
        .record()
        .unwrap()
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_bytes_are_read_or_refused_by_name(bytes in prop_oneof![9 => damaged(), 1 => any::<Vec<u8>>()]) {
        let Ok(text) = shared::read_text(&bytes[..]) else { return Ok(()) };
        let source = source(text);
        if let Err(error) = source.draft().and_then(|draft| draft.resolve(&mut chance(0, 0))) {
            prop_assert!(error.to_string().starts_with("file"), "{error}");
        }
        for read in [source.record(), import(&source, &Draft::default()).map(|(record, _)| record)] {
            match read {
                Ok(record) => prop_assert_eq!(show_and_store(&record).turns, record.turns),
                Err(error) => prop_assert!(error.to_string().starts_with("file"), "{error}"),
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_record_comes_back_whole((game, jumps) in game_and_jumps(), text in "(?s)(.|[\"'\\\\\r\n]|</script>){0,20}") {
        let mut record = play_blind(&Scenario::new(game, game.bombs()), &jumps);
        (record.name, record.warning, record.turns[0].stderr) = (Some(text.clone()), Some(text.clone()), text);
        prop_assert_eq!(show_and_store(&record), record);
    }
}
