"""Checks a bot's syntax, and that the judge's libraries which it imports are here: check.py SOURCE FOLDER"""

import ast
import sys
import traceback
from importlib.util import find_spec

JUDGES_LIBRARIES = {"numpy", "pandas", "scipy"}


def imported(statement: ast.stmt) -> "list[str]":
    if isinstance(statement, ast.Import):
        return [alias.name for alias in statement.names]
    if isinstance(statement, ast.ImportFrom) and statement.module and not statement.level:
        return [statement.module]
    return []


with open(sys.argv[1], encoding="utf-8") as source:
    text = source.read()
try:
    compile(text, sys.argv[1], "exec")
except (SyntaxError, ValueError) as error:
    sys.exit("".join(traceback.format_exception_only(type(error), error)))

sys.path[0] = sys.argv[2]
# An import under `try` or `if` may never be needed.
for statement in ast.parse(text).body:
    for package in (name.split(".")[0] for name in imported(statement)):
        if package in JUDGES_LIBRARIES and not find_spec(package):
            sys.exit(f"not installed: {package}")
