"""Starts once, then forks for each game, before any of the bot's code has run: fork_server.py COPY FILE

Stdin is a socket, on which we send numbers of four bytes, first a 0 to say that we are ready.
A request is one byte that carries the game's stdin, stdout and stderr. The replies are the
child's pid and, when it has ended, its wait status.

Each module imported here makes every fork slower, hence `_socket` and no `socket`.
"""

import sys

# First, since it notes which modules are loaded. PYTHONSAFEPATH would leave this folder out.
sys.path.insert(0, __file__[: -len("fork_server.py")])
import run

del sys.path[0]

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


GLOBALS = run.become_bot()
gc.freeze()  # or a child's collections would copy every page
CONTROL = _socket.socket(fileno=os.dup(0))
serve(CONTROL)
await_game(CONTROL)
run.play(GLOBALS)
