//! One copy of a bot that holds all of its edits, since there is no time to compile each. A number chooses:
//!
//! ```text
//!     if (low < high)      if (referee_edit == 1 ? low <= high : referee_edit == 2 ? … : low < high)
//! ```

use std::ffi::OsString;
use std::iter::successors;
use std::path::Path;
use std::{env, fs};

use anyhow::{Result, ensure};
use engine::edit::Edit;
use tree_sitter::Node;

use super::allowed_symbols;
use super::copy::SourceCopy;
use super::syntax::{Declared, Source, children, declared, descendants};
use crate::process::edit_request;
use crate::toolchain::CONFINED_VARIABLE;

/// After an error inside `void(…)`, gcc would skip the rest of the expression, and each of its broken edits
/// would cost an attempt to compile.
const TO_VOID: &str = "static_cast<void>";
const TO_BOOL: &str = "static_cast<bool>";

/// Makes the program `edited` in `dir`, and `requests`, whose line N asks for edit N. An edit that is
/// not in it, or has not compiled, leaves the bot as it is.
pub(super) fn build(source: &Source, dir: &Path, compiler: &[OsString]) -> Result<()> {
    ensure!(cfg!(unix), "each game needs a fork");
    let edits = Edit::all(source.text);
    let mut copy = SourceCopy::new("extern int referee_edit;", source.text);
    let mut requests = Vec::new();
    for (expression, cast) in expressions(source, source.root()) {
        let is_inside = |edit: &&Edit| expression.byte_range().contains(&edit.offset);
        let own = Vec::from_iter(edits.iter().filter(is_inside));
        let unedited = source.text_of(expression);
        insert_versions(
            &mut copy,
            (expression, unedited, cast),
            &own,
            requests.len() + 1,
        );
        requests.extend(own.into_iter().map(edit_request));
    }
    copy.compile(&dir.join("edited"), &dir.join("run_edited.cpp"), compiler)?;
    if env::var_os(CONFINED_VARIABLE).is_none() {
        allowed_symbols::check(&dir.join("edited.cpp"), compiler)?;
    }
    Ok(fs::write(dir.join("requests"), requests.concat())?)
}

/// The `edits` get the numbers from `first` on.
fn insert_versions(
    copy: &mut SourceCopy,
    (expression, unedited, cast): (Node, &str, &str),
    edits: &[&Edit],
    first: usize,
) {
    let (start, end) = (expression.start_byte(), first + edits.len());
    // The test of the range keeps the rest of the bot nearly as fast as it was.
    let head = format!("(referee_edit >= {first} && referee_edit < {end} ?");
    let frame = copy.new_group(None);
    copy.insert(start, head, frame);
    for (number, edit) in (first..).zip(edits) {
        let (before, rest) = unedited.split_at(edit.offset - start);
        let edited = before.to_owned() + &rest.replacen(&edit.old, &edit.new, 1);
        let version = match cast {
            // If the two types do not fit together, the error must be on this version's line.
            "" => format!("(true ? ({edited}) : ({unedited}))"),
            _ => format!("{cast}(({edited}))"),
        };
        let group = copy.new_group(Some(frame));
        copy.insert(
            start,
            format!("referee_edit == {number} ? {version} :"),
            group,
        );
    }
    copy.insert(start, format!("{cast}(({unedited})) : {cast}(("), frame);
    copy.insert(expression.end_byte(), ")))", frame);
}

/// The expressions that are no part of a larger one, so that no edit can change where they begin and end.
/// Each comes with its [`conversion`].
fn expressions<'a>(source: &Source, node: Node<'a>) -> Vec<(Node<'a>, &'static str)> {
    if source.must_stay_as_it_is(node) || is_global_constant(source, node) {
        return Vec::new();
    }
    match conversion(node) {
        Some(cast) => vec![(node, cast)],
        None => Vec::from_iter(children(node).flat_map(|it| expressions(source, it))),
    }
}

/// It may be the size of an array.
fn is_global_constant(source: &Source, node: Node) -> bool {
    let is_local =
        || successors(Some(node), Node::parent).any(|it| it.kind() == "compound_statement");
    let is_plain = |it: &Declared| it.shape.is_empty() && !it.is_function;
    source.has_keyword(node, "const") && declared(node).iter().any(is_plain) && !is_local()
}

/// The cast to the type that a whole expression's value gets, if that is `void` or `bool`, and otherwise "".
/// `None` for any other node, and for an expression that holds a lambda, which is taken apart further.
fn conversion(node: Node) -> Option<&'static str> {
    let parent = node.parent().filter(|it| !it.has_error())?;
    let is = |field| parent.child_by_field_name(field) == Some(node);
    let converted_to = match (parent.kind(), parent.parent().map(|it| it.kind())) {
        ("expression_statement", _) => TO_VOID,
        ("for_statement", _) if is("initializer") || is("update") => TO_VOID,
        ("for_statement", _) if is("condition") => TO_BOOL,
        ("condition_clause", Some("switch_statement")) if is("value") => "",
        ("condition_clause", _) if is("value") => TO_BOOL,
        ("parenthesized_expression", Some("do_statement")) => TO_BOOL,
        ("return_statement" | "initializer_list" | "argument_list", _) => "",
        ("init_declarator" | "initializer_pair", _) if is("value") => "",
        ("field_declaration", _) if is("default_value") => "",
        ("for_range_loop", _) if is("right") => "",
        _ => return None,
    };
    let others = [
        "declaration",
        "initializer_list",
        "initializer_pair",
        "argument_list",
    ];
    let has_lambda = || {
        descendants(node)
            .iter()
            .any(|it| it.kind() == "lambda_expression")
    };
    (!others.contains(&node.kind()) && !has_lambda()).then_some(converted_to)
}
