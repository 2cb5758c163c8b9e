"""Runs one Python program on input after input, each time from a fresh state.

The page calls `load` and `run` through Pyodide. The command line starts this file, and talks in lines.
"""

import atexit
import builtins
import io
import json
import linecache
import os
import sys
import threading
import time
import traceback
from types import CodeType, SimpleNamespace
from typing import Any, Callable, Dict, List, Optional

FILE_NAME = "solution.py"
MOST_OUTPUT = 1 << 20
STANDARD_INPUT = (0, "/dev/stdin")
STANDARD_OUTPUT = (1, "/dev/stdout")
STANDARD_ERROR = (2, "/dev/stderr")
# A program may change any of these, and so do we. They are put back after each run.
SHARED = [(vars(module), dict(vars(module))) for module in (builtins, sys, os, io, atexit, threading)]

program: Optional[CodeType] = None


class Flood(BaseException):
    """Not an Exception, so that the program is unlikely to catch it."""


class Sink(io.RawIOBase):
    """Keeps what is written. Past the limit it stops the program, or else forgets the middle."""

    def __init__(self, descriptor: int, data: bytearray) -> None:
        self.descriptor, self.data = descriptor, data

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self.descriptor

    def write(self, data: Any) -> int:
        self.data += data
        if len(self.data) > MOST_OUTPUT:
            del self.data[4000:-4000]
            if self.descriptor == 1:
                raise Flood
        return len(data)


class Source(io.BytesIO):
    mode = "rb"

    def fileno(self) -> int:
        return 0


class InlineThread(threading.Thread):
    """Programs start a thread only for its deeper stack, and a browser's Python has no threads."""

    def start(self) -> None:
        self.run()

    def join(self, timeout: Optional[float] = None) -> None:
        pass


class World:
    """What one run sees in place of the real streams and files."""

    def __init__(self, board: str) -> None:
        self.board = board.encode()
        self.stdin, self.stdout, self.stderr = Source(self.board), Sink(1, bytearray()), Sink(2, bytearray())
        self.streams: List[Any] = []
        self.at_exit: List[Callable[[], object]] = []
        self.remarks: Dict[str, object] = {}

    def install(self) -> None:
        for descriptor, name in enumerate(("stdin", "stdout", "stderr")):
            stream = self.open(descriptor, "w" if descriptor else "r")
            vars(sys).update({name: stream, f"__{name}__": stream})
        sys.argv = [FILE_NAME]
        vars(builtins).update(open=self.open, exit=sys.exit, quit=sys.exit)
        vars(io).update(open=self.open)
        vars(os).update(
            fdopen=self.open,
            _exit=sys.exit,
            read=lambda descriptor, count: self.stdin.read(count),
            write=lambda descriptor, data: (self.stderr if descriptor == 2 else self.stdout).write(data),
            fstat=lambda descriptor: SimpleNamespace(st_size=len(self.board)),
        )
        vars(atexit).update(register=self.register)
        vars(threading).update(Thread=InlineThread, stack_size=lambda size=0: 0)

    def register(self, call: Callable[..., object], *args: object) -> Callable[..., object]:
        self.at_exit.append(lambda: call(*args))
        return call

    def open(
        self, file: Any, mode: str = "r", buffering: int = -1, encoding: Any = None, *_: Any, **__: Any
    ) -> Any:
        """Any file that is read holds the board, and any that is written is the output."""
        if "r" in mode:
            is_standard = file in STANDARD_INPUT
            stream: Any = self.stdin if is_standard else Source(self.board)
        else:
            is_standard = file in STANDARD_OUTPUT + STANDARD_ERROR
            shared = self.stderr if file in STANDARD_ERROR else self.stdout
            stream = io.BufferedWriter(Sink(shared.descriptor, shared.data))
        if not is_standard:
            self.remarks.setdefault("input-file" if "r" in mode else "output-file", file)
        if "b" not in mode:
            stream = io.TextIOWrapper(stream, encoding or "utf-8", newline="\n")
        # Keeping a reader too stops its collection from closing the stream under it.
        self.streams.append(stream)
        return stream

    def flush(self) -> None:
        for stream in [sys.stdout, *self.streams]:
            try:
                stream.flush()
            except (ValueError, AttributeError):
                pass  # The program has closed it, or replaced it with something odd.


def explain(error: BaseException) -> str:
    """The end of the traceback, with only the program's own frames."""
    frames = traceback.walk_tb(error.__traceback__)
    own = [(frame, line) for frame, line in frames if frame.f_code.co_filename == FILE_NAME]
    lines = traceback.StackSummary.extract(iter(own[-8:])).format()
    heading = ["Traceback (most recent call last):\n"] if own else []
    return "".join(heading + lines + traceback.format_exception_only(type(error), error))


def execute(world: World, variables: Dict[str, Any]) -> Dict[str, Any]:
    try:
        try:
            exec(program or "", variables)
        finally:
            for call in reversed(world.at_exit):
                call()
            world.flush()
    except SystemExit as leaving:
        if isinstance(leaving.code, int) and leaving.code % 256:
            return {"ending": "crashed", "status": f"exit {leaving.code % 256}"}
        if leaving.code is not None and not isinstance(leaving.code, int):
            return {"ending": "crashed", "status": "exit 1", "errors": str(leaving.code)}
    except Flood:
        return {"ending": "flooded"}
    except MemoryError:
        variables.clear()
        return {"ending": "out-of-memory"}
    except BaseException as error:
        sys.setrecursionlimit(1000)
        return {"ending": "crashed", "status": type(error).__name__, "errors": explain(error)}
    return {}


def load(source: str) -> str:
    global program
    linecache.cache[FILE_NAME] = (len(source), None, source.splitlines(True), FILE_NAME)
    try:
        program = compile(source, FILE_NAME, "exec", dont_inherit=True)
        return "{}"
    except (SyntaxError, ValueError) as error:
        return json.dumps({"ending": "crashed", "errors": explain(error)})


def run(board: str) -> str:
    world, variables = World(board), {"__name__": "__main__", "__file__": FILE_NAME}
    # The program gets the usual depth, over the few frames that are ours.
    sys.setrecursionlimit(1004)
    world.install()
    started = time.perf_counter()
    result = execute(world, variables)
    result["ms"] = (time.perf_counter() - started) * 1000
    for names, before in SHARED:
        names.update(before)
        if len(names) > len(before) and names is vars(builtins):
            for name in names.keys() - before.keys():
                del names[name]
    # Its functions refer back to these, so they would otherwise wait for the collector.
    variables.clear()

    remarks = "".join(f"\x01{code} {name}\n" for code, name in world.remarks.items())
    result["errors"] = remarks + world.stderr.data.decode(errors="replace") + result.get("errors", "")
    result["output"] = world.stdout.data.decode(errors="replace")
    return json.dumps(result)


def serve(path: str) -> None:
    requests, answers = open(os.dup(0)), open(os.dup(1), "w")
    # Whatever gets past the stand-ins must not disturb the talk.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    with open(path, encoding="utf-8") as source:
        print(load(source.read()), file=answers, flush=True)
    for line in requests:
        print(run(line.rstrip("\n").replace("/", "\n")), file=answers, flush=True)


if __name__ == "__main__":
    serve(sys.argv[1])
