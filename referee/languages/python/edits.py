"""Lists the small edits that may repair a bot. Each undoes an ordinary slip, such as `<` for `<=`.

It judges nothing: the referee plays the edited bots. languages/README.md describes the list.
"""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

# Any word of a group may have been written for another.
OPERATORS = [["+", "-"], ["+=", "-="], ["/", "//"], ["<", "<=", ">=", ">", "!=", "=="], ["and", "or"]]
FUNCTIONS = [["min", "max"], ["floor", "ceil"]]
CLUES = [["U", "D", "L", "R", "UL", "UR", "DL", "DR"], ["WARMER", "COLDER", "SAME", "UNKNOWN"]]
# There would be no time to try more.
MAX_PLACES = 2000
MAX_REPLACEMENTS = 20

# A line, a column in bytes, the text that stands there, and what may replace it.
Place = tuple[int, int, str, list[str]]


def others(word: str, groups: list[list[str]]) -> list[str]:
    """The rest of the word's group. Its neighbours come first, as they are the likeliest."""
    group = next((group for group in groups if word in group), [word])
    return sorted(group, key=lambda other: abs(group.index(other) - group.index(word)))[1 : MAX_REPLACEMENTS + 1]


def variables_of(scope: ast.AST) -> Iterator[str]:
    """Those that a function or a module sets, in order, without those of the functions and classes in it."""
    for node in ast.iter_child_nodes(scope):
        if isinstance(node, ast.arg):
            yield node.arg
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield node.id
        elif not isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            yield from variables_of(node)


def fields_of(tree: ast.AST) -> list[str]:
    """The attributes and keyword arguments that hold data."""
    nodes = list(ast.walk(tree))
    methods = {getattr(node.func, "attr", "") for node in nodes if isinstance(node, ast.Call)}
    names = [node.attr for node in nodes if isinstance(node, ast.Attribute)]
    names += [node.arg for node in nodes if isinstance(node, ast.keyword) and node.arg]
    unwanted = methods | {"stdin", "stdout", "stderr", "file", "flush"}
    return [name for name in dict.fromkeys(names) if name not in unwanted]


class PlaceFinder:
    def __init__(self, source: str, tree: ast.AST) -> None:
        self.lines = source.encode().splitlines()
        self.fields = fields_of(tree)

    def text(self, node: ast.expr) -> str:
        return self.lines[node.lineno - 1][node.col_offset : node.end_col_offset].decode(errors="replace")

    def places(self, node: ast.AST, variables: list[str]) -> Iterator[Place]:
        if isinstance(node, ast.Call) and any(word.arg == "file" for word in node.keywords):
            return  # It prints a note on stderr.
        if isinstance(node, (ast.Module, ast.FunctionDef)):
            variables = list(dict.fromkeys([*variables_of(node), *variables]))
        children = list(ast.iter_child_nodes(node))
        if isinstance(node, ast.BinOp) and isinstance(node.op, (ast.Pow, ast.LShift)):
            children = [node.left]  # Another exponent could take all of the memory.
        yield from self.operators(node)
        yield from self.word(node, variables)
        for child in children:
            yield from self.places(child, variables)
        if isinstance(node, (ast.Assign, ast.Return)) and node.value:
            yield from self.forgotten_one(node.value)

    def word(self, node: ast.AST, variables: list[str]) -> Iterator[Place]:
        if isinstance(node, ast.Name):
            yield node.lineno, node.col_offset, node.id, others(node.id, [variables, *FUNCTIONS])
        elif isinstance(node, ast.keyword) and node.arg:
            yield node.lineno, node.col_offset, node.arg, others(node.arg, [self.fields])
        elif isinstance(node, ast.Attribute) and node.end_lineno and node.end_col_offset:
            column = node.end_col_offset - len(node.attr.encode())
            yield node.end_lineno, column, node.attr, others(node.attr, [self.fields, *FUNCTIONS])
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            text = self.text(node)
            yield node.lineno, node.col_offset, text, [text.replace(node.value, it) for it in others(node.value, CLUES)]
        elif isinstance(node, (ast.Constant, ast.UnaryOp)) and re.fullmatch(r"-?\d+(\.\d+)?", text := self.text(node)):
            number = float(text) if "." in text else int(text)
            yield node.lineno, node.col_offset, text, [str(round(number + step, 9)) for step in (-1, 1)]

    def operators(self, node: ast.AST) -> Iterator[Place]:
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
            yield node.lineno, node.col_offset, self.text(node), [self.text(node)[1:]]
        elif isinstance(node, (ast.BinOp, ast.BoolOp, ast.Compare, ast.AugAssign)):
            # The tree has no position for an operator, so it is looked for between its operands.
            operands = [it for it in ast.iter_child_nodes(node) if isinstance(it, ast.expr)]
            for left, right in zip(operands, operands[1:]):
                start = left.end_col_offset or 0 if left.end_lineno == right.lineno else 0
                between = self.lines[right.lineno - 1][start : right.col_offset].decode(errors="replace")
                operator = between.strip("() \t")
                yield right.lineno, start + between.find(operator), operator, others(operator, OPERATORS)

    def forgotten_one(self, value: ast.expr) -> Iterator[Place]:
        """Such as `left = x`, which should be `left = x + 1`."""
        if isinstance(value, (ast.Name, ast.Attribute, ast.Subscript, ast.BinOp)) and value.lineno == value.end_lineno:
            text = self.text(value)
            if not re.search(r"[-+] *\d+$", text):
                yield value.lineno, value.col_offset, text, [f"{text} + 1", f"{text} - 1"]


def list_edits(source: str) -> list[dict[str, Any]]:
    tree = ast.parse(source)
    places = PlaceFinder(source, tree).places(tree, [])
    edits = ({"line": line, "column": column, "old": old, "new": new} for line, column, old, new in places if new)
    return list(islice(edits, MAX_PLACES))
