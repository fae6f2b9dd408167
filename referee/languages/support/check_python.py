"""Checks a bot's syntax without writing bytecode, and prints the interpreter's path.

Games start that path, because `python3` may be a version manager's slow wrapper.
"""

import sys
import traceback

with open(sys.argv[1], "rb") as source:
    try:
        compile(source.read(), sys.argv[1], "exec")
    except (SyntaxError, ValueError) as error:
        sys.exit("".join(traceback.format_exception_only(type(error), error)))
sys.stdout.buffer.write(sys.executable.encode())
