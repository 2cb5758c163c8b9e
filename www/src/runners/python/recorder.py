"""Runs the loaded program once, and logs its variables before each line.

`crate/recording/src/log.rs` describes the log, and says which steps are left out.
"""

import json
import sys
from collections import Counter
from itertools import islice
from types import CodeType, FrameType, FunctionType
from typing import Any, Dict, List, Optional, Tuple

import harness

SMALL = 6
LARGEST_GRID = 12
MOST_CHARACTERS = 3_000_000
LINES_IN_SMALL_LOOP = 8
ROUNDS_OF_SMALL_LOOP = 24
EVENTS_PER_STEP = 40
VISITS_AFTER_CUT = 2
KEPT_OUTPUT = 40

monitoring = sys.monitoring
TOOL = monitoring.DEBUGGER_ID
monitoring.use_tool_id(TOOL, "recorder")


class Stop(BaseException):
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
    if value is None or kind in (bool, float) or (kind is int and abs(value) < 2**64):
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
        elif 0 < len(value) <= (4 if kind is list and type(value[0]) in (list, tuple) else SMALL):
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
    mentioned = {name: frame.f_globals[name] for name in frame.f_code.co_names if name in frame.f_globals}
    fields: List[str] = []
    for name, value in {**mentioned, **frame.f_locals}.items():
        if not name.startswith("__"):
            show(fields, name, value)
    return fields


def is_followed(code: CodeType) -> bool:
    is_anonymous = code.co_name.startswith("<") and code.co_name != "<module>"
    return code.co_filename == harness.FILE_NAME and not is_anonymous and code.co_name != "__init__"


def stack_of(innermost: Optional[FrameType]) -> List[FrameType]:
    frames = []
    while innermost:
        if is_followed(innermost.f_code):
            frames.append(innermost)
        innermost = innermost.f_back
    return frames[::-1]


class Recorder:
    def __init__(self, first: int, most: int, stops: bool) -> None:
        self.first, self.most, self.stops = first, most, stops
        self.log: List[str] = []
        self.previous: List[str] = []
        self.printed: Dict[int, str] = {}
        # Each call on the stack, with its number.
        self.calls: List[Tuple[FrameType, int]] = []
        self.visits: Counter[int] = Counter()
        self.started = self.steps = self.events = self.size = 0
        self.is_cut = self.has_gap = False

    def on_line(self, code: CodeType, line: int) -> Any:
        if not is_followed(code):
            return monitoring.DISABLE
        self.events += 1
        frame = sys._getframe(1)
        if not self.calls or self.calls[-1][0] is not frame:
            self.enter(frame)
        if not self.is_cut and (self.steps >= self.first + self.most or self.size > MOST_CHARACTERS):
            self.cut()
        if self.is_wanted(line):
            self.add(line, fields_of(frame))
        elif not self.has_gap:
            self.has_gap = True
            self.log.append("gap")
        return monitoring.DISABLE if self.is_cut and self.visits[line] >= VISITS_AFTER_CUT else None

    def on_return(self, code: CodeType, _: int, value: object) -> Any:
        frame = sys._getframe(1)
        if not is_followed(code):
            return monitoring.DISABLE
        if not self.calls or self.calls[-1][0] is not frame:
            self.enter(frame)
        if self.is_cut and len(self.calls) > 2:
            return monitoring.DISABLE
        fields = fields_of(frame)
        if code.co_name != "<module>":
            show(fields, "return", value)
        self.add(frame.f_lineno, fields)
        return None

    def on_jump(self, *_: Any) -> None:
        """A loop on one line comes to no new line, and may never end."""
        self.events += 1
        if self.events > 2 * self.most * EVENTS_PER_STEP:
            self.cut()

    def enter(self, frame: FrameType) -> None:
        for depth, caller in enumerate(stack := stack_of(frame)):
            if depth >= len(self.calls) or self.calls[depth][0] is not caller:
                self.started += 1
                self.calls[depth:] = [(caller, self.started)]
        del self.calls[len(stack) :]
        if not self.is_cut:
            self.visits.clear()

    def on_print(self, text: str) -> None:
        for frame in stack_of(sys._getframe(1))[-1:]:
            line = frame.f_lineno
            self.printed[line] = (self.printed.pop(line, "") + text)[-KEPT_OUTPUT:]

    def is_wanted(self, line: int) -> bool:
        if self.is_cut:
            self.visits[line] += 1
            return True
        has_left_loop = self.has_gap or len(self.visits) == LINES_IN_SMALL_LOOP
        if line not in self.visits and has_left_loop:
            self.visits.clear()
        self.visits[line] += 1
        return self.visits[line] <= ROUNDS_OF_SMALL_LOOP or self.events > self.most * EVENTS_PER_STEP

    def cut(self) -> None:
        self.is_cut = True
        self.visits.clear()
        self.log.append("cut")
        if self.stops:
            monitoring.set_events(TOOL, 0)
            raise Stop

    def add(self, line: int, fields: List[str]) -> None:
        self.steps += 1
        self.has_gap = False
        if self.steps <= self.first:
            self.log.clear()
            return
        news = ["" if self.previous[i : i + 1] == [field] else field for i, field in enumerate(fields)]
        self.log.append("\t".join([f"{line} {len(self.calls)} {self.calls[-1][1]}", *news]))
        self.size += len(self.log[-1])
        self.previous = fields


def record(board: str, first: int, most: int, stops: bool) -> str:
    """Gives the run as JSON, with its `log`."""
    recorder = Recorder(first, most, stops)
    events = monitoring.events
    monitoring.register_callback(TOOL, events.LINE, recorder.on_line)
    monitoring.register_callback(TOOL, events.PY_RETURN, recorder.on_return)
    monitoring.register_callback(TOOL, events.JUMP, recorder.on_jump)
    monitoring.restart_events()
    monitoring.set_events(TOOL, events.LINE | events.PY_RETURN | (events.JUMP if stops else 0))
    try:
        run = json.loads(harness.run(board, recorder.on_print))
    finally:
        monitoring.set_events(TOOL, 0)
    printed = [f"out {line} {' '.join(text.split())}" for line, text in recorder.printed.items()]
    return json.dumps({**run, "log": "\n".join(recorder.log + printed)})
