use super::Edit;

/// What each edit of this line makes of it.
fn edited(source: &str, line: u32) -> Vec<String> {
    let edits = Edit::all(source).into_iter().filter(|it| it.line == line);
    edits.map(|it| it.new_line.trim().to_owned()).collect()
}

#[track_caller]
fn assert_offers(source: &str, line: u32, wanted: &[&str], unwanted: &[&str]) {
    let lines = edited(source, line);
    for text in wanted {
        assert!(
            lines.iter().any(|it| it == text),
            "no {text:?} in {lines:#?}"
        );
    }
    for word in unwanted {
        assert!(
            !lines.iter().any(|it| it.contains(word)),
            "{word:?} in {lines:#?}"
        );
    }
}

const PYTHON: &str = "\
low, high = 0, int(input())  # x, y
while True:
    if 'L' in input() and not low:
        high = x
    x = (low + high) // 2  # low / 2
    print(low, high, file=sys.stderr)
    print(f'{x} {low}')
";

const C: &str = "\
#include <stdio.h>
typedef struct { int low, high; } Range;
void narrow(Range *range, int at) {
    range->high = at + 1; // was at - 1
}
int main(void) {
    int x = 0, y = 0;
    for (int turn = 0; turn < 9; turn++) { int step = 1; x += step; }
    y = x;
}
";

#[test]
fn each_kind_of_slip_is_undone() {
    assert_offers(
        PYTHON,
        3,
        &[
            "if 'R' in input() and not low:",
            "if 'L' in input() or not low:",
        ],
        &[],
    );
    assert_offers(PYTHON, 3, &["if 'L' in input() and  low:"], &[]);
    assert_offers(PYTHON, 4, &["high = x - 1", "low = x"], &["high = high"]);
    assert_offers(
        PYTHON,
        5,
        &[
            "x = (low - high) // 2  # low / 2",
            "x = (low + high) // 3  # low / 2",
        ],
        &[],
    );
    assert_offers(PYTHON, 7, &["print(f'{x} {high}')"], &[]);
}

#[test]
fn a_call_may_have_been_meant_for_its_neighbour() {
    let source = "x = a.getX();\ny = a.getY();\n\n\n\n\nb.stop();\n";
    assert_offers(source, 1, &["x = a.getY();"], &["stop"]);
    assert!(edited(source, 7).iter().all(|it| !it.contains("get")));
}

#[test]
fn an_object_that_is_declared_like_a_function_is_a_variable() {
    let source = "vector<int> xs(9), ys(9);\nint size(int);\nxs[0] = ys[1];\n";
    assert_offers(source, 3, &["xs[0] = xs[1];"], &["size"]);
}

#[test]
fn comments_and_notes_are_left_alone() {
    assert!(edited(PYTHON, 5).iter().all(|it| it.ends_with("# low / 2")));
    assert!(edited(C, 4).iter().all(|it| it.ends_with("// was at - 1")));
    assert_eq!([edited(PYTHON, 6), edited(C, 1)], [[""; 0]; 2]);
}

#[test]
fn only_a_variable_in_scope_takes_the_place_of_another() {
    assert_offers(
        C,
        4,
        &["range->high = at - 1; // was at - 1"],
        &["Range", "void", "struct", "x", "= high"],
    );
    assert_offers(
        C,
        9,
        &["y = x + 1;"],
        &["step", "turn", "range", "at", "low"],
    );
}

#[test]
fn an_edit_knows_its_place_in_a_file_with_accents_and_crlf() {
    let source = "for côté in a:\r\n    b = côté - 2\r\n";
    let edits = Edit::all(source);
    assert!(edits.iter().any(|it| it.new_line == "    b = côté - 1"));
    for edit in edits {
        let line = source.lines().nth(edit.line as usize - 1).unwrap();
        assert!(
            source[edit.offset..].starts_with(&edit.old)
                && line[edit.column..].starts_with(&edit.old)
        );
        assert_eq!(edit.undone().new_line, line);
    }
}
