//! Whatever a file holds, it is refused by name, or it can be shown in every form and stored.

use engine::format::{Source, decode, import};
use engine::game::{GameState, Record};
use engine::scenario::Draft;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};
use shared::Point;

use crate::{html, json, text};

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

const SAMPLES: [&str; 7] = [
    include_str!("../../../referee/tests/frozen/1-scenario.toml"),
    include_str!("../../../referee/tests/frozen/1-record.toml"),
    include_str!("../../../referee/tests/frozen/1-unknown-bomb.toml"),
    include_str!("../../../referee/tests/logs/won.txt"),
    include_str!("../../../referee/tests/logs/lost.txt"),
    include_str!("../../../referee/tests/logs/episode2.txt"),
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
    let game = engine::run::GameReport::from_record(record.clone());
    let command = crate::PlayCommand(&str::to_owned);
    text::game::game(&mut Vec::new(), &game, None).unwrap();
    text::game::explanation(&mut Vec::new(), &game, command).unwrap();
    assert_eq!(html::game(&game).page().matches("</script>").count(), 2);
    let json: Value =
        serde_json::from_str(&json::tested_game(record, &Default::default(), None)).unwrap();
    let turns = json["turns"].as_array().unwrap().iter();
    assert!(
        turns
            .map(|turn| json!([turn["answer"], turn["stderr"]]))
            .eq(record
                .turns
                .iter()
                .map(|turn| json!([turn.answer, turn.stderr])))
    );
    assert_eq!(json["verdict"], record.verdict.to_string());
    source(decode(crate::record_file(record).as_bytes()))
        .record()
        .unwrap()
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_bytes_are_read_or_refused_by_name(bytes in prop_oneof![9 => damaged(), 1 => any::<Vec<u8>>()]) {
        let source = source(decode(&bytes));
        if let Err(error) = source.draft().and_then(|draft| Ok(draft.resolve(0, 0)?)) {
            prop_assert!(error.to_string().starts_with("file"), "{error}");
        }
        let imported = import(&source, &Draft::default());
        let imported = imported.map(|imported| imported.record);
        for read in [source.record().map_err(|error| error.to_string()), imported.map_err(|error| error.to_string())] {
            match read {
                Ok(record) => prop_assert_eq!(show_and_store(&record).turns, record.turns),
                Err(error) => prop_assert!(error.starts_with("file"), "{error}"),
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_record_comes_back_whole(episode in "1|2", jumps in prop::collection::vec((0..10, 0..9), 1..20), text in "(?s)(.|[\"'\\\\\r\n]|</script>){0,20}") {
        let scenario = source(format!("episode = {episode}\nsize = [9, 9]\nbomb = 'evasive'")).draft().unwrap();
        let mut state = GameState::new(scenario.resolve(1, jumps.len() as u64).unwrap());
        for (x, y) in jumps {
            state.receive(Point::new(x, y).into());
        }
        let mut record = state.into_record();
        (record.name, record.warning, record.turns[0].stderr) = (Some(text.clone()), Some(engine::game::Warning::Recorded(text.clone())), text);
        prop_assert_eq!(show_and_store(&record), record);
    }
}
