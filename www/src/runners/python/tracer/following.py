"""Which variables to draw the marbles from, at each step."""

from typing import Dict, Iterator, List, Optional, Tuple

from .board import Board, Cell, Locator
from .learning import Loop
from .recording import Step, assigns

# A marble's cell, and the slots that it was read from.
Held = Optional[Tuple[Cell, Locator]]


def parameter(board: Board, step: Step, held: Held, taken: Optional[Locator]) -> Optional[Locator]:
    """The first slots of a new call that were handed this marble's cell."""
    if not held:
        return None
    names = list(step.slots)[:6]
    pairs = list(zip(names[::2], names[1::2])) + list(zip(names[1::2], names[2::2]))
    options: List[Locator] = (
        [(name,) for name in names] if len(held[1]) == 1 else [*pairs, *(pair[::-1] for pair in pairs)]
    )
    return next(
        (it for it in options if board.cell(step.slots, it) == held[0] and not set(it) & set(taken or ())),
        None,
    )


def follow(board: Board, steps: List[Step], loop: Loop) -> Iterator[List[Held]]:
    function = next((step.function for step in steps if step.line == loop.lines.start), None)
    shown: Dict[int, List[Held]] = {}
    last_line: Dict[int, int] = {}
    reading: Dict[int, List[Optional[Locator]]] = {}
    for step in steps:
        if step.call not in shown:
            shown[step.call] = shown.get(step.caller, [None, None])
            red = parameter(board, step, shown[step.call][0], None)
            reading[step.call] = [red, parameter(board, step, shown[step.call][1], red)]
        if step.function == function or function is None:
            if step.line == loop.lines.start or step.line not in loop.lines:
                reading[step.call] = list(loop.before)
            else:
                # Until it is assigned, the result's variable still holds the last tilt's.
                for marble, after in enumerate(loop.after or ()):
                    if assigns(last_line.get(step.call, 0), after) or step.line == loop.kept_line:
                        reading[step.call][marble] = after
            last_line[step.call] = step.line

        now = list(shown[step.call])
        for marble, locator in enumerate(reading[step.call]):
            if locator and (cell := board.cell(step.slots, locator)):
                now[marble] = (cell, locator)
            elif locator and step.function == function:
                now[marble] = None
        shown[step.call] = now
        yield now
