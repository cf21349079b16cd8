"""Runs many programs in one interpreter, which takes long to start.

Standard input has a time limit in seconds, an input, and the programs, split by NUL.
For each program this prints its time in seconds (-1 if it failed), its output and its
standard error, each ended by NUL.
"""

import _thread
import io
import os
import signal
import sys
import threading
import time

OUTPUT_LIMIT = 1 << 18
deadline = float("inf")


def stop_if_late(_signal: int, _frame: object) -> None:
    if time.process_time() > deadline:
        raise KeyboardInterrupt


def watch() -> None:
    while True:
        time.sleep(0.01)
        _thread.interrupt_main()


def run(program: str, limit: float) -> float:
    global deadline
    started = time.process_time()
    try:
        try:
            deadline = started + limit
            code = compile(program, "solution", "exec")
            exec(code, {"__name__": "__main__"})  # noqa: S102 (running it is the job)
        finally:
            deadline = float("inf")
    except SystemExit as end:
        if end.code:
            return -1
    except BaseException:  # noqa: BLE001 - any failure of the program is an answer
        return -1
    for thread in threading.enumerate()[2:]:
        thread.join()
    return time.process_time() - started


def redirect(descriptor: int, name: str, flags: int) -> None:
    file = os.open(name, flags)
    if file != descriptor:
        os.dup2(file, descriptor)
        os.close(file)


def main() -> None:
    limit, given, *programs = sys.stdin.buffer.read().decode().split("\0")
    results = os.fdopen(os.dup(1), "wb")
    with open("given", "wb") as file:
        file.write(given.encode())
    signal.signal(signal.SIGINT, stop_if_late)
    threading.Thread(target=watch, daemon=True).start()
    for program in programs:
        # The real descriptors, since some programs read with open(0).
        redirect(0, "given", os.O_RDONLY)
        redirect(1, "printed", os.O_WRONLY | os.O_CREAT | os.O_TRUNC)
        sys.stdin = os.fdopen(0, closefd=False)
        sys.stdout = os.fdopen(1, "w", encoding="utf-8", closefd=False)
        sys.stderr = errors = io.StringIO()
        seconds = run(program, float(limit))
        sys.stdout.close()
        with open("printed", "rb") as printed:
            output = printed.read(OUTPUT_LIMIT).replace(b"\0", b"?")
        log = (
            errors.getvalue()[:OUTPUT_LIMIT].replace("\0", "?").encode(errors="replace")
        )
        results.write(b"%f\0%s\0%s\0" % (seconds, output, log))
        results.flush()


main()
