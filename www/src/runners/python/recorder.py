"""Runs the loaded program once, and logs its variables before each line.

`crate/recording/src/log.rs` describes the log.
"""

import json
import sys
from itertools import islice
from types import FrameType, FunctionType
from typing import Any, List

import harness

SMALL = 6
LARGEST_GRID = 12
MOST_CHARACTERS = 3_000_000
# A comprehension repeats one line, which counts as one step but still takes time.
EVENTS_PER_STEP = 30


class Cut(BaseException):
    """Not an Exception, so that the program is unlikely to catch it."""


def grid_of(rows: Any) -> str:
    try:
        text = "|".join(["".join(row[:LARGEST_GRID]) for row in rows[:LARGEST_GRID]])
    except (TypeError, KeyError):
        return ""
    return text.replace("\n", "").replace("\t", "") if "###" in text else ""


def show(fields: List[str], name: str, value: Any, depth: int = 0) -> None:
    """Calls none of the program's own code."""
    kind = type(value)
    if kind is bool or (kind is int and -(2**31) < value < 2**31):
        fields.append(f"{name}={value}")
    elif kind is str:
        fields.append(f"{name}={json.dumps(value[:LARGEST_GRID])}")
    elif kind is FunctionType:
        # Under another name it may be the direction, as in `for move in (up, down)`.
        if depth == 0 and value.__name__ not in (name, "<lambda>"):
            fields.append(f"{name}={value.__name__}")
    elif depth > 2:
        pass
    elif kind is list or isinstance(value, tuple):
        if len(value) > 2 and (grid := grid_of(value)):
            fields.append(f"{name}=|{grid}")
        elif 0 < len(value) <= (3 if kind is list and type(value[0]) in (list, tuple) else SMALL):
            for index, item in enumerate(value):
                show(fields, f"{name}[{index}]", item, depth + 1)
    elif kind is dict and len(value) <= SMALL:
        for key, item in value.items():
            if type(key) is str and key.isidentifier():
                show(fields, f"{name}[{key}]", item, depth + 1)
    elif kind.__module__ == "__main__":
        for field, item in islice(getattr(value, "__dict__", {}).items(), 2 * SMALL):
            show(fields, f"{name}.{field}", item, depth + 1)


def fields_of(frame: FrameType) -> List[str]:
    """Of its own variables, and of the globals that it mentions."""
    mentioned = {name: frame.f_globals.get(name) for name in frame.f_code.co_names}
    fields: List[str] = []
    for name, value in {**mentioned, **frame.f_locals}.items():
        if not name.startswith("__"):
            show(fields, name, value)
    return fields


def record(board: str, most: int, stops: bool) -> str:
    """Gives the run as JSON, with its `log`. After `most` steps that ends, and the program too if it `stops`."""
    log: List[str] = []
    previous: List[str] = []
    calls: List[int] = []
    place, started, events, size, is_unwinding = "", 0, 0, 0, False

    def on_line(frame: FrameType, event: str, _: Any) -> Any:
        nonlocal place, previous, events, size, is_unwinding
        events += 1
        if len(log) >= most or size > MOST_CHARACTERS or events > most * EVENTS_PER_STEP:
            log.append("cut")
            if stops:
                raise Cut
            sys.settrace(None)
            return None
        here = f"{frame.f_lineno} {len(calls)} {calls[-1]}"
        is_unwinding = event == "exception" or (is_unwinding and event == "return")
        # A function's last line may have changed something. After a crash, its callers' lines don't run.
        if (event == "return" and not is_unwinding) or (event == "line" and here != place):
            fields = fields_of(frame)
            news = ["" if previous[i : i + 1] == [field] else field for i, field in enumerate(fields)]
            if here != place or fields != previous:
                log.append("\t".join([here, *news]))
                size += len(log[-1])
            place, previous = here, fields
        if event == "return":
            calls.pop()
        return on_line

    def on_call(frame: FrameType, *_: Any) -> Any:
        nonlocal started
        code = frame.f_code
        is_anonymous = code.co_name.startswith("<") and code.co_name != "<module>"
        if code.co_filename != harness.FILE_NAME or is_anonymous:
            return None
        started += 1
        calls.append(started)
        return on_line

    sys.settrace(on_call)
    try:
        run = json.loads(harness.run(board))
    finally:
        sys.settrace(None)
    return json.dumps({**run, "log": "\n".join(log)})
