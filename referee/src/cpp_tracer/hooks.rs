//! Makes a copy of a bot that tells the tracer of each variable, assignment, test, call, result, read and
//! print. `languages/cpp/hooks.hpp` declares what the copy calls.

use tree_sitter::Node;

use super::copy::SourceCopy;
use super::syntax::{
    Declared, Source, arguments, children, declared, descendants, fields, is_class, line_of,
    parameters,
};

const READERS: &str = "cin stdin scanf fscanf getchar gets read";
const PRINTERS: &str = "cout stdout printf puts putchar print println write";
const CHANGING_METHODS: &str = "assign clear emplace emplace_back emplace_front erase insert pop_back \
                                pop_front push_back push_front remove_if resize swap";

struct HookAdder<'a> {
    source: &'a Source<'a>,
    copy: SourceCopy<'a>,
    own_functions: Vec<&'a str>,
    /// The words that show that an expression reads or prints. The bot's macros are among them.
    readers: Vec<&'a str>,
    printers: Vec<&'a str>,
}

pub(super) fn add<'a>(source: &'a Source) -> SourceCopy<'a> {
    let nodes = descendants(source.root());
    let with_macros = |words: &'static str| {
        let mut words: Vec<&str> = words.split(' ').collect();
        for node in &nodes {
            let is_macro = matches!(node.kind(), "preproc_def" | "preproc_function_def");
            if is_macro && source.words(*node).any(|word| words.contains(&word)) {
                words.push(source.field_text(*node, "name"));
            }
        }
        words
    };
    let names = nodes.iter().filter_map(|&it| function_name(source, it));
    let mut adder = HookAdder {
        source,
        copy: SourceCopy::new("#include \"hooks.hpp\"", source.text),
        own_functions: names.collect(),
        readers: with_macros(READERS),
        printers: with_macros(PRINTERS),
    };
    adder.visit(source.root(), None);
    adder.copy
}

/// A lambda has the name of the variable that holds it, if any.
fn function_name<'a>(source: &Source<'a>, node: Node) -> Option<&'a str> {
    let holder = match node.kind() {
        "function_definition" => node,
        "lambda_expression" => node.parent().filter(|it| it.kind() == "init_declarator")?,
        _ => return None,
    };
    Some(source.last_name(declared(holder).first()?.name))
}

impl<'a> HookAdder<'a> {
    /// `function` is the innermost one around the node.
    fn visit(&mut self, node: Node<'a>, mut function: Option<Node<'a>>) {
        if self.source.must_stay_as_it_is(node) {
            // A constant can still be shown.
            return self.declare_after(node, None);
        }
        if matches!(node.kind(), "function_definition" | "lambda_expression") {
            function = Some(node);
            self.enter(node);
        }
        let wrappers = function.map_or_else(Vec::new, |it| self.wrappers(node, it));
        let groups = Vec::from_iter(wrappers.iter().map(|_| self.copy.new_group(None)));
        for ((before, _), &group) in wrappers.iter().zip(&groups) {
            self.copy.insert(node.start_byte(), before, group);
        }
        if let Some(head) = node.parent().filter(|it| is_body_of_loop(node, *it)) {
            self.declare_loop_variables(head, node);
        }
        for child in children(node) {
            self.visit(child, function);
        }
        for ((_, after), &group) in wrappers.iter().zip(&groups).rev() {
            self.copy.insert(node.end_byte(), *after, group);
        }
        self.declare_after(node, function);
        if is_class(node) {
            self.list_fields(node);
        }
    }

    /// What goes before and after the node. The outermost pair comes first.
    fn wrappers(&self, node: Node<'a>, function: Node) -> Vec<(String, &'static str)> {
        let (source, line) = (self.source, line_of(node));
        let Some(parent) = node.parent().filter(|it| !it.has_error()) else {
            return Vec::new();
        };
        // The hooks run from the last to the first, once the expression has been evaluated.
        let mut hooks = Vec::new();
        let is_whole = is_whole_expression(node, parent);
        let mentions = |words: &[&str]| source.words(node).any(|word| words.contains(&word));
        let is_shift = source.field_text(node, "operator") == "<<";
        if is_whole && (is_shift && !mentions(&["cerr"]) || mentions(&self.printers)) {
            hooks.push(format!("referee::Prints{{{line}}}"));
        }
        for place in self.places_written(node).into_iter().rev() {
            let name = source.last_name(object_of_method(place).unwrap_or(place));
            let place = source.text_of(place);
            hooks.push(format!(
                "referee::Writes{{{{{line}, \"{name}\", {place}}}}}"
            ));
        }
        if is_whole && mentions(&self.readers) {
            hooks.push("referee::Reads{}".to_owned());
        }
        if is_whole && parent.kind() == "condition_clause" && !is_in_loop_head(parent) {
            hooks.push(format!("referee::returns({line}, \"?\", false)"));
        }
        let callee = node.child_by_field_name("function");
        let callee = callee.map(|it| source.last_name(it));
        if let Some(callee) = callee.filter(|it| self.own_functions.contains(it)) {
            hooks.push(format!("referee::Calls({line}, \"{callee}\")"));
        }
        let result = (parent.kind() == "return_statement").then(|| self.result(node, function));
        let hooks = hooks.into_iter().map(|hook| (format!("({hook},"), ")"));
        result.flatten().into_iter().chain(hooks).collect()
    }

    fn result(&self, value: Node, function: Node) -> Option<(String, &'static str)> {
        let name = function_name(self.source, function).filter(|&name| name != "main")?;
        let result_type = self.source.field_text(function, "type");
        let call = format!("referee::returns({}, \"{name}\",", line_of(value));
        match (value.kind(), result_type) {
            (_, "void") | ("initializer_list", "" | "auto") => None,
            ("initializer_list", _) => Some((format!("{call} {result_type}"), ")")),
            _ => Some((format!("{call} ("), "))")),
        }
    }

    /// Only those that can be evaluated a second time.
    fn places_written(&self, node: Node<'a>) -> Vec<Node<'a>> {
        let source = self.source;
        let field = |name| node.child_by_field_name(name);
        let mut places = match node.kind() {
            "assignment_expression" => field("left").map_or_else(Vec::new, |left| {
                let is_tie = source.last_name(left) == "tie";
                if is_tie { arguments(left) } else { vec![left] }
            }),
            "update_expression" => Vec::from_iter(field("argument")),
            "binary_expression" if self.is_extraction(node) => Vec::from_iter(field("right")),
            "call_expression" => self.places_written_by_call(node),
            _ => Vec::new(),
        };
        let has_effect = |part: &Node| match part.kind() {
            "assignment_expression" | "update_expression" | "new_expression" => true,
            "call_expression" => !["at", "back", "front"].contains(&source.last_name(*part)),
            _ => false,
        };
        places.retain(|&place| !descendants(place).iter().any(has_effect));
        places
    }

    /// Such as `cin >> x`, as against `x >> 1`.
    fn is_extraction(&self, node: Node) -> bool {
        let is_shift = |it: &Node| self.source.field_text(*it, "operator") == ">>";
        let mut outwards = std::iter::successors(Some(node), Node::parent);
        let around = outwards.find(|it| !is_shift(it));
        is_shift(&node)
            && (around.is_some_and(|it| it.kind() == "expression_statement")
                || self.source.words(node).any(|word| word == "cin"))
    }

    /// The bot's own functions report their writes themselves.
    fn places_written_by_call(&self, call: Node<'a>) -> Vec<Node<'a>> {
        let (name, arguments) = (self.source.last_name(call), arguments(call));
        match (object_of_method(call), name) {
            _ if self.own_functions.contains(&name) => Vec::new(),
            (Some(object), _) if CHANGING_METHODS.split_whitespace().any(|it| it == name) => {
                vec![object]
            }
            (None, "swap") => arguments,
            (None, "erase" | "erase_if") => arguments.into_iter().take(1).collect(),
            (None, "scanf" | "sscanf" | "fscanf") => (arguments.into_iter())
                .filter(|&it| self.source.field_text(it, "operator") == "&")
                .filter_map(|it| it.child_by_field_name("argument"))
                .collect(),
            _ => Vec::new(),
        }
    }

    fn enter(&mut self, function: Node) {
        let source = self.source;
        let body = function.child_by_field_name("body");
        let body = body.filter(|it| it.kind() == "compound_statement");
        let (Some(body), Some(name)) = (body, function_name(source, function)) else {
            return;
        };
        let start = body.start_byte() + 1;
        let is_method = (function.parent()).is_some_and(|it| it.kind() == "field_declaration_list");
        if is_method && !source.has_keyword(function, "static") {
            self.declare(start, "0", "this", "*this", "Existing");
        }
        let line = format!("referee::line_of_call(\"{name}\")");
        for parameter in parameters(function).into_iter().flat_map(declared) {
            let name = source.text_of(parameter.name);
            self.declare(start, &line, name, name, "Argument");
        }
        let initialisers = children(function).filter(|it| it.kind() == "field_initializer_list");
        for field in initialisers.flat_map(children) {
            let (line, name) = (line_of(field), source.last_name(field));
            let hook = format!("referee::Writes{{{{{line}, \"{name}\", this->{name}}}}};");
            let group = self.copy.new_group(None);
            self.copy.insert(start, hook, group);
        }
    }

    fn declare_after(&mut self, node: Node, function: Option<Node>) {
        let is_in_block = |parent: Node| {
            let blocks = ["compound_statement", "translation_unit", "declaration_list"];
            blocks.contains(&parent.kind()) || parent.kind().starts_with("preproc_")
        };
        if node.kind() != "declaration"
            || node.has_error()
            || !node.parent().is_some_and(is_in_block)
        {
            return;
        }
        let is_local = function.is_some();
        let is_made_once = is_local && self.source.has_keyword(node, "static");
        // Inside a function, `Range columns(width)` may be parsed as the declaration of a function.
        for variable in (declared(node).iter()).filter(|it| is_local || !it.is_function) {
            let has_value = variable.declarator.kind() == "init_declarator" || variable.is_function;
            let from = match () {
                () if variable.is_reference || is_made_once => "Existing",
                () if has_value || !is_local => "Initialiser",
                () => "Nowhere",
            };
            self.declare_variable(node.end_byte(), variable, from);
        }
    }

    /// These are declared at the start of the loop's body, if that is a block.
    fn declare_loop_variables(&mut self, head: Node, body: Node) {
        let initialiser = head.child_by_field_name("initializer");
        for variable in declared(initialiser.unwrap_or(head)) {
            let is_renewed = initialiser.is_none() && !variable.is_reference;
            let from = if is_renewed {
                "Initialiser"
            } else {
                "Existing"
            };
            self.declare_variable(body.start_byte() + 1, &variable, from);
        }
    }

    fn declare_variable(&mut self, offset: usize, variable: &Declared, from: &str) {
        let (line, name) = (line_of(variable.name), self.source.last_name(variable.name));
        let place = self.source.text_of(variable.name);
        self.declare(offset, &line.to_string(), name, place, from);
    }

    fn declare(&mut self, offset: usize, line: &str, name: &str, place: &str, from: &str) {
        let group = self.copy.new_group(None);
        let arguments = format!("{{{line}, \"{name}\", {place}}}, referee::Source::{from}");
        let hook = format!("referee::Variable referee_{}({arguments});", group.id);
        self.copy.insert(offset, hook, group);
    }

    /// Adds the method through which the tracer sees the fields, private ones too.
    fn list_fields(&mut self, class: Node) {
        let Some(body) = class.child_by_field_name("body") else {
            return;
        };
        let bases = children(class).filter(|it| it.kind() == "base_class_clause");
        let bases = (bases.flat_map(children)).filter(|it| it.kind() != "access_specifier");
        let of_bases = bases.map(|base| {
            let base = self.source.text_of(base);
            format!("referee::describe<{base}>(referee_value, *this);")
        });
        let of_fields = fields(class).into_iter().map(|(_, field)| {
            let name = self.source.text_of(field.name);
            format!("referee::describe_part(referee_value, \"{name}\", {name});")
        });
        let (end, method) = (body.end_byte() - 1, self.copy.new_group(None));
        let head = "public: void referee_fields(referee::Value* referee_value) const {";
        self.copy.insert(end, head, method);
        for statement in of_bases.chain(of_fields) {
            let group = self.copy.new_group(Some(method));
            self.copy.insert(end, statement, group);
        }
        self.copy.insert(end, "}", method);
    }
}

/// `list` for `list.back()`.
fn object_of_method(call: Node) -> Option<Node> {
    let callee = call.child_by_field_name("function")?;
    callee.child_by_field_name("argument")
}

fn is_in_loop_head(condition: Node) -> bool {
    (condition.parent()).is_some_and(|it| it.kind() == "while_statement")
}

fn is_body_of_loop(node: Node, parent: Node) -> bool {
    matches!(parent.kind(), "for_statement" | "for_range_loop")
        && node.kind() == "compound_statement"
}

/// Whether the node is an expression, and no part of a larger one.
fn is_whole_expression(node: Node, parent: Node) -> bool {
    let is_expression = |it: Node| it.kind().ends_with("_expression");
    // In a `do`, the brackets around the condition are such a node too.
    let is_brackets = parent.kind() == "parenthesized_expression"
        && parent
            .parent()
            .is_some_and(|it| it.kind() == "do_statement");
    let is_in_larger = is_expression(parent) || parent.kind() == "argument_list";
    is_expression(node) && parent.kind() != "do_statement" && (is_brackets || !is_in_larger)
}
