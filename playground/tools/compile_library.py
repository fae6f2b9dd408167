"""Compiles Pyodide's standard library, and our own modules in /tmp/ours, to two zip files. It runs in Pyodide.

Python reads the whole index of a zip file before it imports from it. So the few modules that each
start needs go into /tmp/start.zip, and the rest into /tmp/library.zip.
"""

import marshal
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

# Of no use to a bot. One that asks for them is sent to the command line.
LEFT_OUT = ("_pyodide/", "pyodide/", "asyncio/", "email/", "html/", "http/", "wsgiref/", "xml/", "xmlrpc/")
ENCODINGS = ("__init__", "aliases", "ascii", "cp437", "latin_1", "unicode_escape", "utf_8", "utf_8_sig")
# This header says that the source is never to be looked for.
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def write_compiled(path: str, sources: dict[str, bytes]) -> None:
    with ZipFile(path, "w", ZIP_DEFLATED) as compiled:
        for name, source in sources.items():
            compiled.writestr(name + "c", HEADER + marshal.dumps(compile(source, name, "exec", dont_inherit=True)))


with ZipFile("/lib/python311.zip") as standard:
    start = [f"encodings/{encoding}.py" for encoding in ENCODINGS]
    rest = [
        name for name in standard.namelist() if name.endswith(".py") and not name.startswith((*LEFT_OUT, "encodings/"))
    ]
    ours = {file.name: file.read_bytes() for file in Path("/tmp/ours").iterdir()}
    write_compiled("/tmp/start.zip", {name: standard.read(name) for name in start} | ours)
    write_compiled("/tmp/library.zip", {name: standard.read(name) for name in rest})
