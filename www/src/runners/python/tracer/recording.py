"""Runs the program once, and keeps its variables as they are before each line."""

import json
import linecache
import re
import sys
from collections import deque
from itertools import islice
from types import FrameType, FunctionType, ModuleType
from typing import Any, Dict, Iterable, List, NamedTuple, Tuple, Union

import harness

SMALL = 6
# A comprehension repeats one line, which counts as one step but still takes time.
EVENTS_PER_STEP = 30

Slots = Dict[str, Union[int, str]]


class Step(NamedTuple):
    line: int
    call: int  # numbers the calls in the order that they began
    caller: int
    function: str
    # The integers and letters that might be a coordinate or a direction, by names such as `red[0]`.
    slots: Slots
    shown: List[str]


class Cut(BaseException):
    pass


def add_slots(slots: Slots, name: str, value: Any, depth: int = 0) -> None:
    kind = type(value)
    if kind is int or (kind is str and depth == 0 and len(value) <= 5):
        slots[name] = value
    elif kind is FunctionType:
        slots[name] = value.__name__
    elif depth == 2:
        pass
    elif isinstance(value, (tuple, list)):
        if len(value) <= SMALL:
            # A longer list of lists is a grid or a queue.
            inner = 2 if kind is list and len(value) > 2 else depth + 1
            for index, item in enumerate(value):
                add_slots(slots, f"{name}[{index}]", item, inner)
    elif kind.__module__ == "__main__":
        for field, item in islice(getattr(value, "__dict__", {}).items(), SMALL):
            add_slots(slots, f"{name}.{field}", item, depth + 1)


def brief(value: Any, depth: int = 0) -> str:
    """Like repr, but short, and without calling any of the program's own code."""
    kind = type(value)
    if kind in (int, bool, float, str, bytes) or value is None:
        return (
            "…"
            if kind is int and abs(value) > 10**30
            else repr(value[:24] if kind in (str, bytes) else value)
        )
    if isinstance(value, (list, tuple, set, deque)):
        opening, closing = "()" if isinstance(value, tuple) else "{}" if kind is set else "[]"
        most = SMALL if depth == 0 or isinstance(value, tuple) else 0
        is_nested = bool(value) and isinstance(next(iter(value)), (list, tuple))
        items = (
            [brief(item, depth + 1) for item in islice(value, min(most, 3 if is_nested else SMALL))]
            if depth < 3
            else []
        )
        return opening + ", ".join(items + ["…"] * (len(items) < len(value))) + closing
    if kind.__module__ == "__main__" and depth < 2:
        fields = islice(getattr(value, "__dict__", {}).items(), SMALL)
        return f"{kind.__name__}({', '.join(f'{name}={brief(item, depth + 1)}' for name, item in fields)})"
    if kind is FunctionType:
        return str(value.__name__)
    return f"{kind.__name__}({len(value)})" if kind is dict else kind.__name__


def is_definition(name: str, value: Any) -> bool:
    """A function under another name is a value: it may be the direction, as in `for move in (up, down)`."""
    return callable(value) and (type(value) is not FunctionType or value.__name__ in (name, "<lambda>"))


def assigns(line: int, slots: Iterable[str]) -> bool:
    """Whether a line of the program sets any of these."""
    target = re.split(r"(?<![=!<>])=(?!=)", linecache.getline(harness.FILE_NAME, line))[:-1]
    names = re.findall(r"\w+", re.sub(r"(?<=[\w\]])\[.*?\]", "", " ".join(target)))
    return any(re.split(r"\W", slot)[0] in names for slot in slots)


def variables(frame: FrameType) -> Dict[str, Any]:
    """Its own, and the globals that it mentions."""
    found = dict(frame.f_locals)
    for name in frame.f_code.co_names:
        if name in frame.f_globals:
            found.setdefault(name, frame.f_globals[name])
    return {
        name: value
        for name, value in found.items()
        if not (name.startswith("__") or isinstance(value, ModuleType) or is_definition(name, value))
    }


def record(board: str, most: int, shows: bool = False) -> Tuple[List[Step], str]:
    """Gives the steps, and how the run ended: as the harness says, or "cut"."""
    steps: List[Step] = []
    calls: List[int] = [-1]
    started = events = 0

    def on_line(frame: FrameType, event: str, _: Any) -> Any:
        nonlocal events
        if event == "return":
            calls.pop()
        if event != "line":
            return on_line
        events += 1
        if len(steps) == most or events > most * EVENTS_PER_STEP:
            raise Cut
        if not steps or steps[-1][:2] != (frame.f_lineno, calls[-1]):
            slots: Slots = {}
            known = variables(frame)
            for name, value in known.items():
                add_slots(slots, name, value)
            shown = [f"{name} = {brief(value)}" for name, value in known.items()] if shows else []
            steps.append(Step(frame.f_lineno, calls[-1], calls[-2], frame.f_code.co_name, slots, shown))
        return on_line

    def on_call(frame: FrameType, *_: Any) -> Any:
        nonlocal started
        code = frame.f_code
        if code.co_filename != harness.FILE_NAME or (
            code.co_name.startswith("<") and code.co_name != "<module>"
        ):
            return None
        started += 1
        calls.append(started)
        return on_line

    sys.settrace(on_call)
    try:
        run = json.loads(harness.run(board))
    finally:
        sys.settrace(None)
    return steps, "cut" if run.get("status") == Cut.__name__ else run.get("ending", "finished")
