"""Appends to $ROOM/seen what it can see of how it was started. Then it crashes, with its stderr there too."""

import sys

modules = sorted(sys.modules)
import builtins
import os
import random

streams = (sys.stdin, sys.stdout, sys.stderr)
seen = {
    "argv": sys.argv,
    "globals": sorted(globals()),
    "main": (__name__, __file__, __doc__, vars(sys.modules["__main__"]) is globals()),
    "path": sys.path,
    "modules": modules,
    "streams": [(os.isatty(s.fileno()), s.seekable()) for s in streams],
    "files": sorted(os.listdir("/dev/fd")),
    "visited": hasattr(builtins, "visited"),
}
vars(builtins)["visited"] = True
os.dup2(os.open(os.environ["ROOM"] + "/seen", os.O_WRONLY | os.O_APPEND | os.O_CREAT), 2)
print("game", os.getppid(), random.random(), seen, file=sys.stderr)
input()  # or it would count as a bot that cannot start
raise ValueError("as planned")
