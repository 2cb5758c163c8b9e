"""Runs one Python program on input after input, each time from a fresh state.

The page calls `load` and `run` through Pyodide. The command line starts this file, and talks in lines.
"""

import ast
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
from types import CodeType, ModuleType
from typing import Any, Callable, Dict, List, Optional

FILE_NAME = "solution.py"
MOST_OUTPUT = 1 << 20
STANDARD_INPUT = (0, "/dev/stdin")
STANDARD_OUTPUT = (1, "/dev/stdout")
STANDARD_ERROR = (2, "/dev/stderr")
# A program may change any of these, and so do we. They are put back after each run.
SHARED = [(vars(module), dict(vars(module))) for module in (builtins, sys, os, io, atexit, threading)]

# These keep nothing from one run to the next. Any other module is imported afresh for each.
STATELESS = "bisect collections copy functools heapq itertools math operator queue string typing".split()
# These would reach round the stand-ins.
BEYOND_US = {"asyncio", "concurrent", "ctypes", "fcntl", "mmap", "multiprocessing", "select", "subprocess"}
IS_IN_BROWSER = sys.platform == "emscripten"
REAL_OPEN, REAL_FSTAT = open, os.fstat

program: Optional[CodeType] = None
lacking = ""


class Flood(BaseException):
    """Not an Exception, so that the program is unlikely to catch it."""


class Exit(BaseException):
    """Gets out of a program that has called `os._exit`."""


class Sink(io.RawIOBase):
    """Keeps what is written. Past the limit it stops the program, or else forgets the middle."""

    mode = "wb"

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
        # Set by `os._exit`, after which nothing counts.
        self.ended: Optional[Dict[str, Any]] = None

    def install(self) -> None:
        for descriptor, name in enumerate(("stdin", "stdout", "stderr")):
            stream = self.open(descriptor, "w" if descriptor else "r")
            vars(sys).update({name: stream, f"__{name}__": stream})
        sys.argv = [FILE_NAME]
        vars(builtins).update(open=self.open, exit=sys.exit, quit=sys.exit)
        vars(io).update(
            open=self.open, FileIO=lambda file, mode="r", *_, **__: self.open(file, mode + "b", 0)
        )
        vars(os).update(
            fdopen=self.open,
            _exit=self.exit_at_once,
            read=lambda descriptor, count: self.stdin.read(count),
            write=lambda descriptor, data: (self.stderr if descriptor == 2 else self.stdout).write(data),
            fstat=self.fstat,
        )
        vars(atexit).update(register=self.register)
        vars(threading).update(Thread=InlineThread, stack_size=lambda size=0: 0)

    def fstat(self, descriptor: int) -> os.stat_result:
        if descriptor > 2:
            return REAL_FSTAT(descriptor)
        return os.stat_result((0o100644, 0, 0, 1, 0, 0, 0 if descriptor else len(self.board), 0, 0, 0))

    def exit_at_once(self, status: int) -> None:
        self.ended = self.ended or {**ending_of(status), **self.printed()}
        raise Exit

    def printed(self) -> Dict[str, Any]:
        remarks = "".join(f"\x01{code} {name}\n" for code, name in self.remarks.items())
        output, errors = (sink.data.decode(errors="replace") for sink in (self.stdout, self.stderr))
        return {"output": output, "errors": remarks + errors}

    def register(self, call: Callable[..., object], *args: object) -> Callable[..., object]:
        self.at_exit.append(lambda: call(*args))
        return call

    def open(
        self, file: Any, mode: str = "r", buffering: int = -1, encoding: Any = None, *_: Any, **__: Any
    ) -> Any:
        """Any file that is read holds the board. What is written to one goes among the errors."""
        # The library reads its own files as it is imported.
        if file == os.devnull or (str(file).endswith((".py", ".zip")) and os.path.exists(file)):
            stream: Any = REAL_OPEN(file, mode, buffering, encoding)
            self.streams.append(stream)
            return stream
        if "r" in mode:
            is_standard = file in STANDARD_INPUT
            stream = self.stdin if is_standard else Source(self.board)
        else:
            is_standard = file in STANDARD_OUTPUT + STANDARD_ERROR
            shared = self.stdout if file in STANDARD_OUTPUT else self.stderr
            stream = Sink(shared.descriptor, shared.data)
            stream = io.BufferedWriter(stream) if buffering else stream
        if not is_standard:
            self.remarks.setdefault("input-file" if "r" in mode else "wrote-file", file)
        if "b" not in mode:
            stream = io.TextIOWrapper(stream, encoding or "utf-8", newline="\n")
            stream.mode = mode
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


def ending_of(status: int) -> Dict[str, Any]:
    return {"ending": "crashed", "status": f"exit {status % 256}"} if status % 256 else {}


def may_be_ours(error: BaseException) -> bool:
    """Whether the stand-ins, or the browser's lack of a system, may have caused it."""
    if isinstance(error, ImportError):
        return error.name in getattr(sys, "stdlib_module_names", ()) and error.name not in sys.modules
    is_about_stand_in = any(name in str(error) for name in ("'Source'", "'Sink'", "World.", "module 'os'"))
    return is_about_stand_in or isinstance(error, (OSError, NotImplementedError))


def execute(world: World, variables: Dict[str, Any]) -> Dict[str, Any]:
    try:
        try:
            exec(program or "", variables)
        finally:
            for call in reversed(world.at_exit):
                call()
            world.flush()
    except SystemExit as leaving:
        if leaving.code is not None and not isinstance(leaving.code, int):
            return {**ending_of(1), "errors": str(leaving.code)}
        return ending_of(leaving.code or 0)
    except Flood:
        return {"ending": "flooded"}
    except MemoryError:
        variables.clear()
        return {"ending": "out-of-memory"}
    except BaseException as error:
        sys.setrecursionlimit(1000)
        ending = "unsupported" if may_be_ours(error) else "crashed"
        return {"ending": ending, "status": type(error).__name__, "errors": explain(error)}
    return {}


class EagerAnnotations(ast.NodeTransformer):
    """The real judge's Python evaluates annotations where they stand. From 3.14 on, Python doesn't."""

    is_in_function = False

    def visit_FunctionDef(self, node: ast.FunctionDef) -> List[ast.stmt]:
        outer, self.is_in_function = self.is_in_function, True
        self.generic_visit(node)
        self.is_in_function = outer
        annotations = [it.annotation for it in ast.walk(node.args) if isinstance(it, ast.arg)]
        own = [] if getattr(node, "type_params", ()) else [*annotations, node.returns]
        return [*(ast.copy_location(ast.Expr(it), it) for it in own if it), node]

    def visit_AnnAssign(self, node: ast.AnnAssign) -> List[ast.stmt]:
        return [node] if self.is_in_function else [node, ast.copy_location(ast.Expr(node.annotation), node)]


def load(source: str) -> str:
    global program, lacking
    linecache.cache[FILE_NAME] = (len(source), None, source.splitlines(True), FILE_NAME)
    try:
        tree = ast.parse(source, FILE_NAME, feature_version=min(sys.version_info[:2], (3, 13)))
        imported = {it.module or "" for it in ast.walk(tree) if isinstance(it, ast.ImportFrom)}
        imported |= {name.name for it in ast.walk(tree) if isinstance(it, ast.Import) for name in it.names}
        if sys.version_info >= (3, 14) and "__future__" not in imported:
            tree = EagerAnnotations().visit(tree)
        program = compile(tree, FILE_NAME, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        return json.dumps({"ending": "crashed", "errors": explain(error)})
    lacking = ", ".join(sorted({name.split(".")[0] for name in imported} & BEYOND_US))
    for name in imported.intersection(STATELESS):
        __import__(name)
    return "{}"


def stand_in_for_resource() -> ModuleType:
    """Programs import it only to ask for a larger stack."""
    module = ModuleType("resource")
    vars(module).update(
        RLIMIT_STACK=3, RLIM_INFINITY=-1, getrlimit=lambda _: (-1, -1), setrlimit=lambda *_: None
    )
    return module


def watch_output(on_print: Callable[[str], object]) -> None:
    """It hears of each text before any buffer does."""
    write = sys.stdout.write

    def watched_write(text: str) -> int:
        count = write(text)
        on_print(text)
        return count

    vars(sys.stdout)["write"] = watched_write


def run(board: str, on_print: Optional[Callable[[str], object]] = None) -> str:
    if lacking:
        return json.dumps({"ending": "unsupported", "status": lacking})
    world, variables = World(board), {"__name__": "__main__", "__file__": FILE_NAME}
    modules = set(sys.modules)
    if IS_IN_BROWSER:
        sys.modules["resource"] = stand_in_for_resource()
    # The program gets the usual depth, over the few frames that are ours.
    sys.setrecursionlimit(1004)
    world.install()
    if on_print:
        watch_output(on_print)
    started = time.perf_counter()
    result = execute(world, variables)
    ms = (time.perf_counter() - started) * 1000
    for names, before in SHARED:
        names.update(before)
        if len(names) > len(before) and names is vars(builtins):
            for name in names.keys() - before.keys():
                del names[name]
    for name in sys.modules.keys() - modules:
        del sys.modules[name]
    # Its functions refer back to these, so they would otherwise wait for the collector.
    variables.clear()

    printed = world.printed()
    printed["errors"] += result.pop("errors", "")
    return json.dumps({**(world.ended or {**result, **printed}), "ms": ms})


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
