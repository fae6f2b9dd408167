"""Checks a bot's syntax and its imports: check.py SOURCE FOLDER

language.toml turns what this prints into messages.
"""

import ast
import sys
import traceback
from importlib.machinery import PathFinder
from importlib.util import find_spec

JUDGES_LIBRARIES = {"numpy", "pandas", "scipy"}


def packages_needed(node: ast.AST) -> "list[str]":
    """An import under `try` or `if`, or in a function, may never run."""
    if isinstance(node, ast.Import):
        return [alias.name.split(".")[0] for alias in node.names]
    if isinstance(node, ast.ImportFrom) and node.module and not node.level:
        return [node.module.split(".")[0]]
    return []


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

del sys.path[0]
for statement in ast.parse(text).body:
    for package in packages_needed(statement):
        if sys.modules.get(package) or find_spec(package):
            continue
        if PathFinder.find_spec(package, [sys.argv[2]]):
            print(f"imports its own file: {package}")
        elif package in JUDGES_LIBRARIES:
            sys.exit(f"not installed: {package}")
