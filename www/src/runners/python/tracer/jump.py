"""Finds the step at which a run parts from the rules."""

from typing import Iterable, List, NamedTuple, Optional

from .board import Board, Pair, Position
from .learning import Loop, Tilt, direction_of, passes
from .recording import Step, assigns


class Jump(NamedTuple):
    kind: str
    step: int
    # The tilt that it is about, where that is known.
    position: Optional[Position] = None
    direction: Optional[int] = None


def first_unreachable(board: Board, steps: List[Step], pair: Pair, lines: Iterable[int]) -> Optional[Jump]:
    """For a program whose loop we haven't understood."""
    for index, step in enumerate(steps):
        position = board.position(step.slots, pair) if step.line in lines else None
        if position and position not in board.tilts and not board.has_dropped(position):
            return Jump("unreachable", index)
    return None


class Run:
    def __init__(self, board: Board, steps: List[Step], loop: Loop) -> None:
        self.board, self.steps, self.loop = board, steps, loop
        tilts = [(tilt, direction_of(board, steps, loop, tilt)) for tilt in passes(board, steps, loop)]
        self.tilts = [(tilt, way) for tilt, way in tilts if tilt.position in board.tilts and way is not None]

    def held(self, index: int, pair: Optional[Pair]) -> Optional[Position]:
        return self.board.position(self.steps[index].slots, pair) if pair else None

    def result(self, tilt: Tilt) -> Optional[Position]:
        """What the program keeps from a tilt, if anything."""
        kept = [at for at in tilt.steps if self.steps[at].line == self.loop.kept_line]
        return self.held(kept[0], self.loop.after) if kept else None

    def settled_at(self, tilt: Tilt) -> int:
        """The step after the tilt's last assignment to its result. Before that, it may have been half done."""
        names = [name for locator in self.loop.after or () for name in locator]
        upto = [self.steps[at].line for at in tilt.steps].index(self.loop.kept_line)
        while upto > 1 and self.held(tilt.steps[upto - 1], self.loop.after) == self.result(tilt):
            if assigns(self.steps[tilt.steps[upto - 1]].line, names):
                break
            upto -= 1
        return tilt.steps[upto]

    def win_step(self, tilt: Tilt) -> Optional[int]:
        """Where it counts a win. Some of those lines may only be tests on the way to one."""
        steps = {self.steps[at].line: at for at in tilt.steps if self.steps[at].line in self.loop.win_lines}
        return max(steps.values()) if steps and steps.keys() == self.loop.win_lines else None

    def wrong_results(self) -> List[Jump]:
        found = []
        for tilt, way in self.tilts:
            result, truth = self.result(tilt), self.board.after(tilt.position, way)
            if result and result != truth and not (isinstance(truth, str) and self.board.has_dropped(result)):
                kind = "wrong-result" if result in self.board.tilts else "unreachable"
                found.append(Jump(kind, self.settled_at(tilt), tilt.position, way))
        return sorted(found, key=lambda jump: jump.step)

    def false_wins(self) -> List[Jump]:
        return [
            Jump("false-win", step, tilt.position, way)
            for tilt, way in self.tilts
            if (step := self.win_step(tilt)) is not None and self.board.after(tilt.position, way) != "won"
        ]

    def lost_way(self, finds_no_win: bool) -> Optional[Jump]:
        """Where the run leaves the shortest win."""
        # It counted a win and still printed none, so the fault lies after the search.
        if finds_no_win and any(self.win_step(tilt) is not None for tilt, _ in self.tilts):
            return None
        position = self.board.positions[0]
        for way in self.board.win:
            from_here = [(tilt, its) for tilt, its in self.tilts if tilt.position == position]
            tried = [tilt for tilt, its in from_here if its == way]
            if not tried:
                return Jump("untried", from_here[-1][0].steps[-1], position, way) if from_here else None
            following = self.board.after(position, way)
            if isinstance(following, str):
                # Some programs queue a win, and count it when its turn comes.
                if any((kept := self.result(tilt)) and self.board.has_dropped(kept) for tilt in tried):
                    return None
                lines = {self.steps[at].line for tilt in tried for at in tilt.steps}
                # With no line known to count a win, a long one may have been counted and then dropped.
                is_missed = (
                    not lines & self.loop.win_lines
                    if self.loop.win_lines
                    else finds_no_win and len(self.board.win) < 9
                )
                return Jump("missed-win", tried[0].steps[-1], position, way) if is_missed else None
            if all(tilt.position != following for tilt, _ in self.tilts):
                return Jump("unexplored", self.last_held(tried[0], following), position, way)
            position = following
        return None

    def last_held(self, tilt: Tilt, position: Position) -> int:
        """A position that was queued is turned away from later, when its turn comes."""
        function = self.steps[tilt.steps[0]].function
        last = tilt.steps[-1]
        for index in range(last, len(self.steps)) if self.result(tilt) == position else ():
            step = self.steps[index]
            if (
                step.function == function
                and step.line < self.loop.lines.start
                and self.held(index, self.loop.before) == position
            ):
                last = index
            elif last != tilt.steps[-1]:
                break
        return last

    def crash(self) -> Jump:
        last = len(self.steps) - 1
        if not self.tilts:
            return Jump("crashed", last)
        tilt, way = self.tilts[-1]
        call = self.steps[tilt.steps[0]].call
        is_within = all(step.call != call for step in self.steps[tilt.steps[-1] + 1 :])
        return Jump("crashed", last, tilt.position, way) if is_within else Jump("crashed", last)


def find(board: Board, steps: List[Step], loop: Loop, fault: str, ending: str) -> Optional[Jump]:
    if not loop.compass:
        return first_unreachable(board, steps, loop.before, {loop.lines.start})
    run = Run(board, steps, loop)
    wrong = run.wrong_results()
    found: List[Optional[Jump]] = [jump for jump in wrong if jump.kind == "unreachable"]
    if ending == "crashed":
        found.append(run.crash())
    # A run that was cut might yet have explored anything.
    if fault in ("too-high", "no-win") and ending == "finished":
        found.append(run.lost_way(fault == "no-win"))
    found += sorted(wrong + run.false_wins(), key=lambda jump: jump.step)
    return next((jump for jump in found if jump), None)
