"""A bot that finds the bomb, but behaves as $QUIRK says. It ends by itself within seconds.

It appends the id of each of its processes to the file descriptor $PIDS, if that is set.
"""

import os
import signal
import sys
import time

QUIRK = os.environ["QUIRK"]
LIFE = 20


def register():
    signal.alarm(LIFE)
    if "PIDS" in os.environ:
        os.write(int(os.environ["PIDS"]), b"%d\n" % os.getpid())


def spin():
    while True:
        pass


def start_child(own_session):
    reader, writer = os.pipe()
    if os.fork() == 0:
        if own_session:
            os.setsid()
        register()
        os.write(writer, b"!")
        time.sleep(LIFE)
        os._exit(0)
    os.read(reader, 1)


def start():
    if QUIRK == "slow-start":
        time.sleep(0.5)
    elif QUIRK in ("children", "exits-leaving-child"):
        start_child(own_session=False)
        start_child(own_session=True)
    elif QUIRK == "stubborn":
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
    elif QUIRK == "deaf":
        os.close(0)
        os.write(1, b"3 5\n3 6\n3 7\n")
        sys.exit()
    elif QUIRK == "floods-stderr":
        for _ in range(100):
            os.write(2, b"x" * 999_999 + b"\n")
        os.write(2, b"the very end\n")


def misbehave(line):
    """Takes the place of the second answer."""
    if QUIRK == "says":
        os.write(1, bytes.fromhex(os.environ["LINE"]) + b"\n")
    elif QUIRK == "endless-line":
        while True:
            os.write(1, b"7" * 1000)
    elif QUIRK in ("exits", "exits-leaving-child"):
        print("giving up", file=sys.stderr)
        sys.exit(3)
    elif QUIRK == "raises":
        raise ValueError("no idea")
    elif QUIRK == "segfault":
        os.kill(os.getpid(), signal.SIGSEGV)
    elif QUIRK == "closes-stdout":
        os.close(1)
        time.sleep(LIFE)
    elif QUIRK == "no-newline":
        os.write(1, line.encode())
    elif QUIRK == "sleeps":
        time.sleep(LIFE)
    elif QUIRK == "spins":
        spin()
    elif QUIRK == "endless-stderr":
        while True:
            os.write(2, b"x" * 1000)
    elif QUIRK == "drips":
        while True:
            os.write(1, b"1")
            time.sleep(0.02)
    elif QUIRK == "starved":
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
        os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
        spin()
    elif QUIRK != "waits":
        answer(line)


def answer(line):
    if QUIRK == "markup":
        os.write(2, b"</script><img src=x onerror=alert(1)> \x1b[2J\r'''\"\"\" \\ \xff\n")
    ending = {"crlf": "\r\n", "trailing-space": " \n", "twice": f"\n{line}\n"}.get(QUIRK, "\n")
    sys.stdout.write(line + ending)


register()
start()
width, height = map(int, sys.stdin.readline().split())
sys.stdin.readline()
x, y = map(int, sys.stdin.readline().split())
left, right, top, bottom = 0, width - 1, 0, height - 1
for turn, clue in enumerate(sys.stdin, 1):
    top, bottom = (top, y - 1) if "U" in clue else (y + 1, bottom) if "D" in clue else (y, y)
    left, right = (left, x - 1) if "L" in clue else (x + 1, right) if "R" in clue else (x, x)
    x, y = (left + right) // 2, (top + bottom) // 2
    (misbehave if turn == 2 else answer)(f"{x} {y}")
    if QUIRK == "exits-on-winning" and (left, top) == (right, bottom):
        sys.exit()
if QUIRK == "stubborn":
    spin()
