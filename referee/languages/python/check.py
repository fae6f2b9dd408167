"""Checks a bot's syntax and its imports: check.py SOURCE FOLDER

language.toml turns what this prints into messages.
"""

import ast
import io
import sys
import tokenize
import traceback
from collections.abc import Iterator
from importlib.machinery import PathFinder
from importlib.util import find_spec

JUDGES_LIBRARIES = {"numpy", "pandas", "scipy"}


def packages_needed(node: ast.AST) -> "list[str]":
    if isinstance(node, ast.Import):
        return [alias.name.split(".")[0] for alias in node.names]
    if isinstance(node, ast.ImportFrom) and node.module and not node.level:
        return [node.module.split(".")[0]]
    return []


def outside_try(node: ast.AST) -> "Iterator[ast.AST]":
    """A bot that imports under `try` expects that this may fail."""
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, (ast.Try, ast.expr)):
            yield child
            yield from outside_try(child)


def newer_f_strings(text: str) -> "Iterator[int]":
    """The lines where an f-string's braces hold its own quotes or a backslash. Only 3.12 has these tokens."""
    open_quotes: list[str] = []
    for token in tokenize.generate_tokens(io.StringIO(text).readline):
        kind = tokenize.tok_name[token.type]
        if kind in ("STRING", "FSTRING_START") and open_quotes:
            if any(mark in token.string for mark in (*open_quotes, "\\")):
                yield token.start[0]
        if kind == "FSTRING_START":
            open_quotes.append(token.string.lstrip("fFrR"))
        elif kind == "FSTRING_END":
            open_quotes.pop()


with open(sys.argv[1], encoding="utf-8") as source:
    text = source.read()
try:
    compile(text, sys.argv[1], "exec")
except (SyntaxError, ValueError) as error:
    sys.exit("".join(traceback.format_exception_only(type(error), error)))

if sys.version_info >= (3, 12):
    try:
        ast.parse(text, feature_version=(3, 11))
    except SyntaxError as error:
        print(f"too new: line {error.lineno}: {error.msg}")
    for line in newer_f_strings(text):
        print(f"too new: line {line}: an f-string with its own kind of quotes, or a backslash, inside the braces")

del sys.path[0]
tree = ast.parse(text)
for node in outside_try(tree):
    # An import under `if`, or in a function, may never run.
    surely_runs = node in tree.body
    for package in packages_needed(node):
        is_installed = sys.modules.get(package) or find_spec(package)
        if package in JUDGES_LIBRARIES:
            if surely_runs and not is_installed:
                sys.exit(f"not installed: {package}")
        # If it plays with a package that is not installed, it has found that among the user's files.
        elif not is_installed and (surely_runs or PathFinder.find_spec(package, [sys.argv[2]])):
            print(f"{'imports' if surely_runs else 'may import'} its own file: {package}")
        elif is_installed and package not in getattr(sys, "stdlib_module_names", [package]):
            print(f"imports another library: {package}")
