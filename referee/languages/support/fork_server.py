"""Starts once, then forks for each game, before any of the bot's code has run.

Stdin is a socket, on which we send numbers of four bytes, first a 0 to say that we are ready.
A request is one byte that carries the game's stdin, stdout and stderr. The replies are the
child's pid and, when it has ended, its wait status.

Each module imported here makes every fork slower, hence `_socket` and no `socket`.
"""

import sys

USUAL_MODULES = set(sys.modules)

import _socket
import gc
import os


def serve(control: _socket.socket) -> None:
    """Returns only in a child. There are always two, so that one is ready when a game ends."""
    control.send(bytes(4))
    if os.fork() == 0:
        return
    while os.fork() != 0:
        try:
            control.send(os.wait()[1].to_bytes(4, sys.byteorder))
        except OSError:  # the referee has gone
            os._exit(0)


def await_game(control: _socket.socket) -> None:
    """Puts the next game's streams in place."""
    request, attached, _, _ = control.recvmsg(1, _socket.CMSG_SPACE(12))
    if not request:
        os._exit(0)
    # The referee signals the group, so it learns the pid only once that exists.
    os.setpgid(0, 0)
    control.send(os.getpid().to_bytes(4, sys.byteorder))
    control.close()
    for number, stream in enumerate(memoryview(attached[0][2]).cast("i")):
        os.dup2(stream, number)
        os.close(stream)


def become(path: str) -> "dict[str, object]":
    """Makes the interpreter look as `python3 PATH` leaves it. Returns the bot's globals."""
    main = type(sys)("__main__")
    vars(main).update((key, value) for key, value in globals().items() if key.startswith("__"))
    loader = type(globals()["__loader__"])("__main__", path)
    vars(main).update(__doc__=None, __file__=path, __loader__=loader)
    for name in set(sys.modules) - USUAL_MODULES:
        del sys.modules[name]
    sys.modules["__main__"] = main
    sys.argv[:] = [path]
    if hasattr(sys, "orig_argv"):
        del sys.orig_argv[1]
    if not getattr(sys.flags, "safe_path", False):
        sys.path[0] = os.path.dirname(os.path.realpath(path))
    return vars(main)


def fail(error: BaseException) -> None:
    """Ends as an uncaught exception does, less this file's frame in the traceback."""
    trace = error.__traceback__ and error.__traceback__.tb_next
    sys.excepthook(type(error), error.with_traceback(trace), trace)
    if isinstance(error, KeyboardInterrupt):
        # The interpreter has its own way to end for this one.
        sys.excepthook = lambda *_: None
        raise error
    sys.exit(1)


SERVER = sys.modules["__main__"]  # kept alive after it is replaced
with open(sys.argv[1], "rb") as source:
    CODE = compile(source.read(), sys.argv[1], "exec")
GLOBALS = become(sys.argv[1])
gc.freeze()  # or a child's collections would copy every page
CONTROL = _socket.socket(fileno=os.dup(0))
serve(CONTROL)
await_game(CONTROL)
try:
    exec(CODE, GLOBALS)
except SystemExit:
    raise
except BaseException as uncaught:
    fail(uncaught)
