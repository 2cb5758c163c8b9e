"""Traces the loaded program on its counterexample, with its marbles where its variables say they are."""

import json
import linecache
from typing import Any, Dict

import harness

from . import jump
from .board import Board
from .following import follow
from .learning import Loop, learn, pure_lines
from .recording import record

STEPS_TO_LEARN_FROM = 1500
MOST_STEPS = 10_000


def trace(request: str) -> str:
    """Takes the session's lesson, and in `chosen` any four slots that the learner has named."""
    lesson = json.loads(request)
    examples = [
        (board, record(board.input, STEPS_TO_LEARN_FROM)[0]) for board in map(Board, lesson["examples"])
    ]
    board = Board(lesson["target"])
    steps, ending = record(board.input, MOST_STEPS, shows=True)

    found = None
    if chosen := lesson.get("chosen"):
        loop: Any = Loop(range(0), (tuple(chosen[:2]), tuple(chosen[2:])))
        found = jump.first_unreachable(board, steps, loop.before, pure_lines(examples, loop.before))
    elif loop := learn(linecache.getlines(harness.FILE_NAME), examples):
        found = jump.find(board, steps, loop, lesson["fault"], ending)
    if not found and ending == "crashed" and steps:
        found = jump.Jump("crashed", len(steps) - 1)
    if not found and ending == "cut" and lesson["fault"] == "endless":
        found = jump.Jump("endless", len(steps) - 1)

    # Most lines leave most variables as they were, so each text is sent once.
    texts: Dict[str, int] = {}
    marbles = follow(board, steps, loop) if loop else ([None, None] for _ in steps)
    return json.dumps(
        {
            "steps": [
                {
                    "line": step.line,
                    "call": step.call,
                    "marbles": held,
                    "variables": [texts.setdefault(text, len(texts)) for text in step.shown],
                }
                for step, held in zip(steps, marbles)
            ],
            "texts": list(texts),
            "slots": list(
                {name: 0 for step in steps for name, value in step.slots.items() if type(value) is int}
            )[:200],
            "hasMarbles": bool(loop),
            "isCut": ending == "cut",
            "jump": found
            and {
                "kind": found.kind,
                "step": found.step,
                "board": found.position and board.codes[found.position],
                "move": None if found.direction is None else "LRUD"[found.direction],
            },
        }
    )
