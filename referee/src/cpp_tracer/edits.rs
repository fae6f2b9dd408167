//! Lists the small edits that may repair a bot. Each undoes an ordinary slip, such as `<` for `<=`.
//! It judges nothing: the referee plays the edited bots.

use std::iter::successors;
use std::ops::Range;

use tree_sitter::Node;

use super::syntax::{
    Declared, Source, children, declared, descendants, fields, is_class, parameters,
};

/// Any word of a group may have been written for another.
const GROUPS: [&str; 15] = [
    "+ -",
    "+= -=",
    "++ --",
    "< <= >= > != ==",
    "&& ||",
    "true false",
    "min max",
    "fmin fmax",
    "floor ceil round",
    "first second",
    "front back",
    r#""U" "D" "L" "R" "UL" "UR" "DL" "DR""#,
    r#""WARMER" "COLDER" "SAME" "UNKNOWN""#,
    "'U' 'D' 'L' 'R'",
    "'W' 'C' 'S' 'U'",
];
const NUMBER_TYPES: &str = "auto double float int int32_t int64_t ll long short size_t unsigned";

/// A word of the source, and what may have been meant. The likeliest comes first.
pub(super) struct Place {
    pub bytes: Range<usize>,
    pub new: Vec<String>,
}

/// An expression that is no part of a larger one, so that no edit can change where it begins and ends.
pub(super) struct Expression<'a> {
    pub node: Node<'a>,
    /// The type that its value is converted to, if that is `void` or `bool`.
    pub converted_to: &'static str,
    pub places: Vec<Place>,
}

/// A name, and its type as far as the declaration shows it.
type Variable<'a> = (&'a str, String);

struct EditFinder<'a> {
    source: &'a Source<'a>,
    /// The name and the fields of each class.
    classes: Vec<(&'a str, Vec<Variable<'a>>)>,
    in_scope: Vec<Variable<'a>>,
    found: Vec<Expression<'a>>,
}

pub(super) fn find<'a>(source: &'a Source) -> Vec<Expression<'a>> {
    let class = |node| {
        let fields = fields(node).into_iter();
        let variables = fields.map(|(declaration, field)| variable(source, declaration, &field));
        (source.field_text(node, "name"), variables.collect())
    };
    let nodes = descendants(source.root()).into_iter();
    let mut finder = EditFinder {
        source,
        classes: nodes.filter(|&it| is_class(it)).map(class).collect(),
        in_scope: Vec::new(),
        found: Vec::new(),
    };
    finder.visit(source.root());
    finder.found
}

impl<'a> EditFinder<'a> {
    fn visit(&mut self, node: Node<'a>) {
        let source = self.source;
        if source.must_stay_as_it_is(node) || self.is_global_constant(node) {
            return self.bring_into_scope(node, |_| true);
        }
        if let Some(converted_to) = conversion(node) {
            let is_note = |word| ["cerr", "clog", "stderr"].contains(&word);
            if !source.words(node).any(is_note) {
                let parts = descendants(node).into_iter();
                self.found.push(Expression {
                    node,
                    converted_to,
                    places: parts.flat_map(|it| self.places(it, it == node)).collect(),
                });
            }
            return;
        }
        let outer_scope = self.in_scope.len();
        self.open_scope(node);
        for child in children(node) {
            self.visit(child);
            if matches!(node.kind(), "declaration" | "for_range_loop") {
                self.bring_into_scope(node, |it| it.declarator == child);
            }
        }
        let kind = node.kind();
        let has_scope = ["function_definition", "lambda_expression", "for_range_loop"];
        if is_class(node) || kind.ends_with("_statement") || has_scope.contains(&kind) {
            self.in_scope.truncate(outer_scope);
        }
    }

    /// It may be the size of an array.
    fn is_global_constant(&self, node: Node) -> bool {
        let is_local =
            || successors(Some(node), Node::parent).any(|it| it.kind() == "compound_statement");
        let is_plain = |it: &Declared| it.shape.is_empty() && !it.is_function;
        self.source.has_keyword(node, "const") && declared(node).iter().any(is_plain) && !is_local()
    }

    fn open_scope(&mut self, node: Node<'a>) {
        let source = self.source;
        let class = match node.kind() {
            "function_definition" => declared(node)
                .first()
                .map(|it| source.field_text(it.name, "scope")),
            _ => is_class(node).then(|| source.field_text(node, "name")),
        };
        let class = class.filter(|name| !name.is_empty());
        if let Some((_, fields)) = self.classes.iter().find(|(name, _)| Some(*name) == class) {
            self.in_scope.extend_from_slice(fields);
        }
        if matches!(node.kind(), "function_definition" | "lambda_expression") {
            for parameter in parameters(node) {
                self.bring_into_scope(parameter, |_| true);
            }
        }
        if node.kind() == "enumerator_list" {
            let constant = |it| (source.field_text(it, "name"), format!("enum {}", node.id()));
            self.in_scope.extend(children(node).map(constant));
        }
    }

    fn bring_into_scope(&mut self, declaration: Node<'a>, is_wanted: impl Fn(&Declared) -> bool) {
        let names = declared(declaration).into_iter().filter(is_wanted);
        let names = names.filter(|it| !it.is_function);
        (self.in_scope).extend(names.map(|it| variable(self.source, declaration, &it)));
    }

    fn places(&self, node: Node, is_whole: bool) -> Vec<Place> {
        let text = self.source.text_of(node);
        let operator = node.child_by_field_name("operator");
        let (word, new) = match (node.kind(), operator) {
            ("unary_expression", _) if text.starts_with(['-', '!']) => {
                (node, vec![text[1..].to_owned()])
            }
            ("number_literal", _) => (node, nearby_numbers(text)),
            ("identifier", _) => (node, other_names(text, &self.in_scope)),
            ("field_identifier", _) => {
                let mut all = self.classes.iter().map(|(_, fields)| &fields[..]);
                let own = all.find(|fields| fields.iter().any(|(name, _)| *name == text));
                (node, other_names(text, own.unwrap_or_default()))
            }
            (_, Some(operator)) => (operator, other_words(self.source.text_of(operator))),
            _ => (node, other_words(text)),
        };
        let mut places = vec![Place {
            bytes: word.byte_range(),
            new,
        }];
        if self.may_lack_a_one(node, is_whole) {
            let new = vec![format!("{text} + 1"), format!("{text} - 1")];
            places.push(Place {
                bytes: node.byte_range(),
                new,
            });
        }
        places
            .retain(|it| !it.new.is_empty() && !self.source.text[it.bytes.clone()].contains('\n'));
        places
    }

    /// Such as the `x` of `left = x`, which should be `left = x + 1`.
    fn may_lack_a_one(&self, node: Node, is_whole: bool) -> bool {
        let is_assigned = |it: Node| {
            it.kind() == "assignment_expression" && it.child_by_field_name("right") == Some(node)
        };
        let is_result =
            is_whole && conversion(node) == Some("") || node.parent().is_some_and(is_assigned);
        let ends_in_number = node
            .child_by_field_name("right")
            .is_some_and(|it| it.kind() == "number_literal");
        is_result
            && match (node.kind(), self.source.field_text(node, "operator")) {
                ("binary_expression", "+" | "-") => !ends_in_number,
                ("binary_expression", operator) => ["*", "/"].contains(&operator),
                (kind, _) => {
                    ["identifier", "field_expression", "subscript_expression"].contains(&kind)
                }
            }
    }
}

/// `None` unless the node is an `Expression`. One that holds a lambda is taken apart further.
fn conversion(node: Node) -> Option<&'static str> {
    let parent = node.parent().filter(|it| !it.has_error())?;
    let is = |field| parent.child_by_field_name(field) == Some(node);
    let converted_to = match (parent.kind(), parent.parent().map(|it| it.kind())) {
        ("expression_statement", _) => "void",
        ("for_statement", _) if is("initializer") || is("update") => "void",
        ("for_statement", _) if is("condition") => "bool",
        ("condition_clause", Some("switch_statement")) if is("value") => "",
        ("condition_clause", _) if is("value") => "bool",
        ("parenthesized_expression", Some("do_statement")) => "bool",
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

/// Numbers of all types count as one type.
fn variable<'a>(source: &Source<'a>, declaration: Node, declared: &Declared) -> Variable<'a> {
    let type_name = source.field_text(declaration, "type");
    let is_number = |word| NUMBER_TYPES.split(' ').any(|it| it == word);
    let type_name = if type_name.split(' ').all(is_number) {
        "number"
    } else {
        type_name
    };
    (
        source.text_of(declared.name),
        [type_name, &declared.shape].concat(),
    )
}

fn nearby_numbers(literal: &str) -> Vec<String> {
    let decimals = literal.split_once('.').map_or(0, |(_, it)| it.len().max(1));
    let nearby = literal
        .parse()
        .map(|number: f64| [number - 1.0, number + 1.0]);
    nearby
        .into_iter()
        .flatten()
        .map(|it| format!("{it:.decimals$}"))
        .collect()
}

/// The other variables of the same type.
fn other_names(name: &str, variables: &[Variable]) -> Vec<String> {
    let Some((_, wanted)) = variables.iter().rfind(|it| it.0 == name) else {
        return other_words(name);
    };
    let alike = variables
        .iter()
        .filter(|(_, type_name)| type_name == wanted);
    others(name, alike.map(|it| it.0).collect())
}

fn other_words(word: &str) -> Vec<String> {
    let group = |words: &&str| others(word, words.split(' ').collect());
    GROUPS.iter().flat_map(group).collect()
}

/// The rest of the group, if the word is in it. Its neighbours come first, as they are the likeliest.
fn others(word: &str, group: Vec<&str>) -> Vec<String> {
    let Some(position) = group.iter().rposition(|&it| it == word) else {
        return Vec::new();
    };
    let mut rest = Vec::from_iter(group.into_iter().enumerate().filter(|&(_, it)| it != word));
    rest.sort_by_key(|(index, _)| index.abs_diff(position));
    rest.into_iter().map(|(_, it)| it.to_owned()).collect()
}
