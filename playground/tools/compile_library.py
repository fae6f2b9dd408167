"""Compiles Pyodide's standard library to /tmp/compiled.zip. It runs in Pyodide."""

import marshal
from importlib.util import MAGIC_NUMBER
from zipfile import ZIP_DEFLATED, ZipFile

# Of no use to a bot. One that asks for them is sent to the command line.
LEFT_OUT = ("_pyodide/", "pyodide/", "asyncio/", "email/", "html/", "http/", "wsgiref/", "xml/", "xmlrpc/")
ENCODINGS = ("__init__", "aliases", "ascii", "cp437", "latin_1", "unicode_escape", "utf_8", "utf_8_sig")
# This header says that the source is never to be looked for.
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def is_wanted(name: str) -> bool:
    if name.startswith("encodings/"):
        return name in [f"encodings/{encoding}.py" for encoding in ENCODINGS]
    return name.endswith(".py") and not name.startswith(LEFT_OUT)


with ZipFile("/lib/python311.zip") as sources, ZipFile("/tmp/compiled.zip", "w", ZIP_DEFLATED) as compiled:
    for name in filter(is_wanted, sources.namelist()):
        code = compile(sources.read(name), name, "exec", dont_inherit=True)
        compiled.writestr(name + "c", HEADER + marshal.dumps(code))
