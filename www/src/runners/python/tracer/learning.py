"""Finds the variables that are the marbles, by watching runs on boards that the program gets right.

Nearly every solution has a loop over the directions. At its first line, four integers are the
position that is being tilted, and some variable is the direction. At a later line, four integers
are the result. A guess at those is judged by how many of its tilts agree with the rules.
"""

from collections import Counter, defaultdict
from itertools import combinations, permutations, product
from typing import Any, Callable, Dict, Iterator, List, NamedTuple, Optional, Sequence, Set, Tuple

from .board import Board, Cell, Locator, Pair, Position
from .recording import Slots, Step

Example = Tuple[Board, List[Step]]
NOWHERE: Position = ((-1, -1), (-1, -1))


class Compass(NamedTuple):
    """The slots that hold the direction, and which direction each of their values is."""

    names: Tuple[str, ...]
    is_offset: bool  # whether a step down is written as +cols
    directions: Dict[Any, int]

    def key(self, board: Board, slots: Slots) -> Any:
        values = [slots.get(name) for name in self.names]
        if self.is_offset and values[0] in (board.cols, -board.cols):
            return "down" if values[0] == board.cols else "up"
        return tuple(values)


class Loop(NamedTuple):
    lines: range  # its body, from the line at which a tilt begins
    before: Pair
    compass: Optional[Compass] = None
    # The last line that holds the result, where the program has finished working it out.
    kept_line: int = 0
    after: Optional[Pair] = None
    win_lines: Set[int] = set()


class Tilt(NamedTuple):
    """One pass through the loop's body."""

    position: Position
    steps: List[int]  # only those of the call that the loop is in


def passes(board: Board, steps: List[Step], loop: Loop) -> List[Tilt]:
    found: List[Tilt] = []
    open_in: Dict[int, Tilt] = {}
    for index, step in enumerate(steps):
        if step.line == loop.lines.start:
            open_in[step.call] = Tilt(board.position(step.slots, loop.before) or NOWHERE, [])
            found.append(open_in[step.call])
        if step.line not in loop.lines:
            open_in.pop(step.call, None)
        elif step.call in open_in:
            open_in[step.call].steps.append(index)
    return found


def block(source: List[str], line: int) -> range:
    """The lines from this one to the end of the block that it is in."""

    def indent(text: str) -> int:
        return len(text) - len(text.lstrip())

    end = line
    while end < len(source):
        text = source[end]
        if text.strip() and text.strip()[0] not in "#)]" and indent(text) < indent(source[line - 1]):
            break
        end += 1
    return range(line, end + 1)


def locators(
    names: Sequence[str], fits: Callable[[str, Callable[[Board, Cell], int]], bool]
) -> List[Locator]:
    rows = [name for name in names if fits(name, lambda board, cell: cell[0])]
    cols = [name for name in names if fits(name, lambda board, cell: cell[1])]
    whole = [(name,) for name in names if fits(name, lambda board, cell: cell[0] * board.cols + cell[1])]
    return [*((row, col) for row, col in product(rows[:8], cols[:8]) if row != col), *whole]


def starts(source: List[str], examples: List[Example]) -> List[Loop]:
    """Lines that first hold the start, and later other positions. The earliest come first."""
    hits: Dict[int, List[List[Slots]]] = defaultdict(lambda: [[] for _ in examples])
    for number, (_, steps) in enumerate(examples):
        for step in steps:
            hits[step.line][number].append(step.slots)

    found = []
    for line, runs in hits.items():
        seen = [(board, rows) for (board, _), rows in zip(examples, runs) if rows]
        # At the head of a loop, its variable is still the last round's.
        if len(seen) * 4 < len(examples) * 3 or source[line - 1].lstrip().startswith(("for ", "while ")):
            continue

        def at_start(marble: int) -> List[Locator]:
            return locators(
                list(seen[0][1][0]),
                lambda name, part: all(
                    rows[0].get(name) == part(board, board.positions[0][marble]) for board, rows in seen
                ),
            )

        def reach(pair: Pair) -> int:
            return sum(
                len({board.position(row, pair) for row in rows} & board.tilts.keys()) for board, rows in seen
            )

        best = max(product(at_start(0), at_start(1)), key=reach, default=None)
        if best and reach(best) > len(seen):
            found.append(Loop(block(source, line), best))
    return found


def compasses(rows: List[Tuple[Board, Slots]]) -> Iterator[Compass]:
    names = list(rows[0][1])
    units = [name for name in names if {0} < {slots.get(name) for _, slots in rows} <= {-2, -1, 0, 1, 2}]
    for chosen, is_offset in [
        *product([(name,) for name in names], (False, True)),
        *product(combinations(units, 2), [False]),
    ]:
        compass = Compass(chosen, is_offset, {})
        keys = [compass.key(board, slots) for board, slots in rows]
        changes = sum(one != other for one, other in zip(keys, keys[1:]))
        if (
            len(set(keys)) == 4
            and (None,) not in keys
            and changes * 2 > len(keys)
            and (not is_offset or "up" in keys)
        ):
            yield compass


def results(
    examples: List[Example], loop: Loop
) -> Iterator[Tuple[Pair, List[Tuple[Board, Position, Slots, Position]]]]:
    """Each line's likeliest result, with the position, the slots at the start and the result of each pass."""
    by_line: Dict[int, List[Tuple[Board, Position, Slots, Slots]]] = defaultdict(list)
    for board, steps in examples:
        for position, indices in passes(board, steps, loop):
            if position in board.tilts:
                for line, slots in {steps[at].line: steps[at].slots for at in indices}.items():
                    by_line[line].append((board, position, steps[indices[0]].slots, slots))

    for rows in by_line.values():
        later = [
            [end for end in map(lambda way: board.after(position, way), range(4)) if not isinstance(end, str)]
            for board, position, _, _ in rows
        ]

        def one_tilt_on(marble: int) -> List[Locator]:
            return locators(
                list(rows[-1][3]),
                lambda name, part: (
                    2
                    * sum(
                        any(row[3].get(name) == part(row[0], end[marble]) for end in ends)
                        for row, ends in zip(rows, later)
                    )
                    > len(rows)
                ),
            )

        def agreement(marble: int, locator: Locator) -> int:
            cells = [row[0].cell(row[3], locator) for row in rows]
            return sum(
                cell != row[1][marble] and any(cell == end[marble] for end in ends)
                for cell, row, ends in zip(cells, rows, later)
            )

        red, blue = (
            max(one_tilt_on(marble), key=lambda it: agreement(marble, it), default=None) for marble in (0, 1)
        )
        if red and blue and len(rows) >= len(examples):
            held = [
                (board, position, first, board.position(slots, (red, blue)))
                for board, position, first, slots in rows
            ]
            yield (
                (red, blue),
                [
                    (*row[:3], row[3])
                    for row in held
                    if row[3] and row[3] != row[1] and not row[0].has_dropped(row[3])
                ],
            )


def complete(examples: List[Example], loop: Loop) -> Tuple[int, Loop]:
    """Adds the direction and the result. Also gives how many tilts then agree with the rules."""
    begun = [
        (board, step.slots) for board, steps in examples for step in steps if step.line == loop.lines.start
    ]
    candidates = list(compasses(begun))
    most, completed = 0, loop
    for after, rows in results(examples, loop) if candidates else ():
        for compass in candidates:
            votes = Counter(
                (compass.key(board, first), way)
                for board, position, first, result in rows
                for way in range(4)
                if board.after(position, way) == result
            )
            keys = list({compass.key(*row): 0 for row in begun})
            ways = max(permutations(range(4)), key=lambda ways: sum(votes[pair] for pair in zip(keys, ways)))
            agreed = [votes[pair] for pair in zip(keys, ways)]
            # The bug is in here too, so a right guess may well disagree with the rules half the time.
            if sum(agreed) > max(most, len(examples), len(rows) // 3) and agreed.count(0) <= 1:
                most = sum(agreed)
                completed = loop._replace(
                    compass=compass._replace(directions=dict(zip(keys, ways))), after=after
                )
    line = kept_line(examples, completed) if most else None
    return (most, completed._replace(kept_line=line)) if line else (0, loop)


def kept_line(examples: List[Example], loop: Loop) -> Optional[int]:
    """The last line of the loop through which the positions that the program explores have passed.

    Before it a result may be half worked out, and so look wrong when it isn't.
    """
    covered: Counter = Counter()
    total = 0
    for board, steps in examples:
        tilts = passes(board, steps, loop)
        explored = {tilt.position for tilt in tilts} - {board.positions[0]}
        held = {
            (steps[at].line, board.position(steps[at].slots, loop.after or loop.before))
            for tilt in tilts
            for at in tilt.steps[1:]
        }
        covered.update(line for line, position in held if position in explored)
        total += len(explored)
    return max((line for line, count in covered.items() if count * 10 >= total * 9), default=None)


def direction_of(board: Board, steps: List[Step], loop: Loop, tilt: Tilt) -> Optional[int]:
    compass = loop.compass
    return compass.directions.get(compass.key(board, steps[tilt.steps[0]].slots)) if compass else None


def win_lines(examples: List[Example], loop: Loop) -> Set[int]:
    """The lines that are run for many winning tilts, and for hardly any other."""
    winning: Counter = Counter()
    other: Counter = Counter()
    for board, steps in examples:
        for tilt in passes(board, steps, loop):
            direction = direction_of(board, steps, loop, tilt)
            if tilt.position in board.tilts and direction is not None:
                is_win = board.after(tilt.position, direction) == "won"
                (winning if is_win else other).update({steps[at].line for at in tilt.steps})
    wins, others = winning[loop.lines.start], other[loop.lines.start]
    return {
        line
        for line, count in winning.items()
        if count >= 2 and count * 3 >= wins and other[line] * 50 <= others
    }


def learn(source: List[str], examples: List[Example]) -> Optional[Loop]:
    candidates = starts(source, examples)
    best, most = None, 0
    for candidate in candidates:
        # A later line of the same loop would only see less of it.
        if best and candidate.lines.start in best.lines:
            continue
        agreed, loop = complete(examples, candidate)
        if agreed * 4 > most * 5:
            best, most = loop, agreed
    if best:
        return best._replace(win_lines=win_lines(examples, best))
    # With no loop over the directions, the marbles are whatever stays reachable for a good many lines.
    for loop in candidates:
        pure = pure_lines(examples, loop.before)
        if loop.lines.start in pure and len(pure & set(loop.lines)) >= 4:
            return loop
    return None


def pure_lines(examples: List[Example], pair: Pair) -> Set[int]:
    """The lines at which these slots hold only reachable positions."""
    verdicts: Dict[int, Set[bool]] = defaultdict(set)
    for board, steps in examples:
        for step in steps:
            position = board.position(step.slots, pair)
            if position and position != board.positions[0] and not board.has_dropped(position):
                verdicts[step.line].add(position in board.tilts)
    return {line for line, seen in verdicts.items() if seen == {True}}
