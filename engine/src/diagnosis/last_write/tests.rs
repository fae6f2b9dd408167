use serde_json::{Value, json};

use crate::diagnosis::{Snapshot, Trace};

/// The line and the turn of each variable after the last of these turns, which are its variables and its writes.
fn last_writes(turns: &[(Value, Value)]) -> Value {
    let snapshot = |(turn, (variables, writes)): (usize, &(Value, Value))| -> Snapshot {
        let variables = variables.as_object().unwrap().iter();
        let variables = Value::from_iter(variables.map(|(name, it)| (name, json!({"value": it}))));
        let write = |it: &Value| json!({"line": it[0], "name": it[1], "values": it[2], "is_argument": it[3] == "argument"});
        let writes = Value::from_iter(writes.as_array().unwrap().iter().map(write));
        let event = if turn == 0 { "start" } else { "answer" };
        serde_json::from_value(json!({"event": event, "variables": variables, "writes": writes}))
            .unwrap()
    };
    let trace = Trace::of_games(1, turns.iter().enumerate().map(snapshot)).remove(0);
    let variables = trace.answers.last().unwrap().variables.iter();
    Value::from_iter(variables.map(|(name, it)| (name, json!([it.line, it.turn]))))
}

#[test]
fn a_write_that_changes_nothing_counts_and_any_other_variable_keeps_its_line() {
    let variables = json!({"low": 0, "high": 9});
    let turns = [
        (
            variables.clone(),
            json!([[1, "low", [0]], [2, "high", [9]]]),
        ),
        (variables, json!([[5, "?", []], [6, "high", [9]]])),
    ];
    assert_eq!(last_writes(&turns), json!({"low": [1, 0], "high": [6, 1]}));
}

#[test]
fn the_value_tells_two_fields_of_one_name_apart() {
    let turns = [
        (
            json!({"xs.low": 0, "ys.low": 0}),
            json!([[8, "xs", [0, 9]], [9, "ys", [0, 7]]]),
        ),
        (json!({"xs.low": 4, "ys.low": 0}), json!([[3, "low", [4]]])),
    ];
    assert_eq!(
        last_writes(&turns),
        json!({"xs.low": [3, 1], "ys.low": [9, 0]})
    );
}

#[test]
fn an_argument_or_an_alias_sets_only_a_variable_that_has_changed() {
    let start = json!([[1, "low", [0]], [1, "high", [9]], [1, "top", [0]]]);
    let writes = json!([
        [7, "low", [0], "argument"],
        [7, "high", [4], "argument"],
        [3, "bound", [2]],
        [8, "x", [2]]
    ]);
    let turns = [
        (json!({"low": 0, "high": 9, "top": 0}), start),
        (json!({"low": 0, "high": 4, "top": 2, "x": 2}), writes),
    ];
    let expected = json!({"low": [1, 0], "high": [7, 1], "top": [3, 1], "x": [8, 1]});
    assert_eq!(last_writes(&turns), expected);
}

#[test]
fn a_list_of_pairs_goes_by_its_name_and_a_change_that_no_write_shows_has_no_line() {
    let turns = [
        (
            json!({"cells": [[0, 9], [0, 9]], "x": 1}),
            json!([[1, "x", [1]]]),
        ),
        (
            json!({"cells": [[0, 9], [0, 9]], "x": 2}),
            json!([[4, "cells", []], [5, "clue", []]]),
        ),
    ];
    assert_eq!(
        last_writes(&turns),
        json!({"cells": [4, 1], "x": [null, null]})
    );
}
