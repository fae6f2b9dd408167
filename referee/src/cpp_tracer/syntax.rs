//! Reading the syntax tree of a C or C++ source. The kinds of node are those of `tree-sitter-cpp`.

use anyhow::{Context, Result};
use tree_sitter::{Node, Parser, Tree};

pub(super) struct Source<'a> {
    pub text: &'a str,
    tree: Tree,
}

/// One name in a declaration.
pub(super) struct Declared<'a> {
    pub name: Node<'a>,
    /// All that concerns this name alone, such as `*cells[4] = {}`.
    pub declarator: Node<'a>,
    pub is_reference: bool,
    pub is_function: bool,
    /// A `*` for each pointer, and a `[` for each size of an array.
    pub shape: String,
}

impl<'a> Source<'a> {
    pub(super) fn parse(text: &'a str) -> Result<Self> {
        let mut parser = Parser::new();
        parser.set_language(&tree_sitter_cpp::LANGUAGE.into())?;
        let tree = parser.parse(text, None).context("the parser gave up")?;
        Ok(Self { text, tree })
    }

    pub(super) fn root(&self) -> Node<'_> {
        self.tree.root_node()
    }

    pub(super) fn text_of(&self, node: Node) -> &'a str {
        &self.text[node.byte_range()]
    }

    /// It is empty if the node lacks the field.
    pub(super) fn field_text(&self, node: Node, field: &str) -> &'a str {
        (node.child_by_field_name(field)).map_or("", |child| self.text_of(child))
    }

    /// The word by which other lines mention a place or a function: `low` for `range->low[axis]`.
    pub(super) fn last_name(&self, node: Node) -> &'a str {
        let inner = ["field", "name", "argument", "function"].into_iter();
        let mut inner = inner.filter_map(|field| node.child_by_field_name(field));
        match inner.next().or(node.named_child(0)) {
            Some(inner) => self.last_name(inner),
            None if node.kind().ends_with("identifier") => self.text_of(node),
            None => "",
        }
    }

    /// Whether a declaration has a keyword such as `static` before its names.
    pub(super) fn has_keyword(&self, declaration: Node, keyword: &str) -> bool {
        children(declaration).any(|it| self.text_of(it) == keyword)
    }

    /// Whether the compiler may have to evaluate this, or the parser has not understood it.
    pub(super) fn must_stay_as_it_is(&self, node: Node) -> bool {
        let is_constant = |keyword| self.has_keyword(node, keyword);
        node.is_error() || ["constexpr", "consteval"].into_iter().any(is_constant)
    }

    /// The words in the code, in macros and in the names of headers.
    pub(super) fn words(&self, node: Node) -> impl Iterator<Item = &'a str> {
        let is_code = |it: &Node| {
            it.kind().ends_with("identifier")
                || ["preproc_arg", "system_lib_string"].contains(&it.kind())
        };
        let is_separator = |it: char| !it.is_alphanumeric() && it != '_';
        let code = descendants(node).into_iter().filter(is_code);
        code.flat_map(move |it| self.text_of(it).split(is_separator))
    }
}

pub(super) fn line_of(node: Node) -> usize {
    node.start_position().row + 1
}

/// Without punctuation and comments.
pub(super) fn children(node: Node) -> impl Iterator<Item = Node> {
    let all: Vec<_> = node.named_children(&mut node.walk()).collect();
    all.into_iter().filter(|it| !it.is_extra())
}

/// The node itself comes first.
pub(super) fn descendants(node: Node) -> Vec<Node> {
    let inner = children(node).flat_map(descendants);
    [node].into_iter().chain(inner).collect()
}

pub(super) fn arguments(call: Node) -> Vec<Node> {
    let list = call.child_by_field_name("arguments");
    list.into_iter().flat_map(children).collect()
}

pub(super) fn is_class(node: Node) -> bool {
    matches!(node.kind(), "struct_specifier" | "class_specifier")
}

/// The names that a declaration, a parameter, a field, a function or the head of a range-for declares.
pub(super) fn declared(node: Node) -> Vec<Declared> {
    let mut cursor = node.walk();
    let declarators = node.children_by_field_name("declarator", &mut cursor);
    declarators.flat_map(names_in).collect()
}

fn names_in(declarator: Node) -> Vec<Declared> {
    let (mut node, mut kinds) = (declarator, Vec::new());
    while node.kind().ends_with("_declarator") && node.kind() != "structured_binding_declarator" {
        kinds.push(node.kind());
        match node
            .child_by_field_name("declarator")
            .or(node.named_child(0))
        {
            Some(inner) if !node.kind().starts_with("abstract") => node = inner,
            _ => return Vec::new(),
        }
    }
    let mark = |kind: &&str| match *kind {
        "pointer_declarator" => Some('*'),
        "array_declarator" => Some('['),
        _ => None,
    };
    let declared = |name| Declared {
        name,
        declarator,
        is_reference: kinds.contains(&"reference_declarator"),
        is_function: kinds.contains(&"function_declarator"),
        shape: kinds.iter().filter_map(mark).collect(),
    };
    match node.kind() {
        "structured_binding_declarator" => children(node).map(declared).collect(),
        _ => vec![declared(node)],
    }
}

/// The parameters' declarations of a function or a lambda.
pub(super) fn parameters(function: Node) -> Vec<Node> {
    let declarator = function.child_by_field_name("declarator");
    let mut parts = declarator.into_iter().flat_map(descendants);
    let list = parts.find_map(|it| it.child_by_field_name("parameters"));
    list.into_iter().flat_map(children).collect()
}

/// Each field of a class, with its declaration.
pub(super) fn fields(class: Node) -> Vec<(Node, Declared)> {
    let body = class.child_by_field_name("body");
    let members = body.into_iter().flat_map(children);
    members
        .filter(|it| it.kind() == "field_declaration")
        .flat_map(|member| declared(member).into_iter().map(move |it| (member, it)))
        .filter(|(_, it)| !it.is_function)
        .collect()
}
