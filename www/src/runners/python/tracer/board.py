"""What the judge's session has said of a board. The rules themselves aren't here."""

from typing import Any, Dict, Optional, Tuple, Union

from .recording import Slots

Cell = Tuple[int, int]
Position = Tuple[Cell, Cell]
# The slots that hold a cell: its row and its column, or one that is row * cols + column.
Locator = Tuple[str, ...]
Pair = Tuple[Locator, Locator]


class Board:
    def __init__(self, told: Dict[str, Any]) -> None:
        self.input: str = told["input"]
        self.rows = self.input.split()[2:]
        self.cols = len(self.rows[0])
        self.positions = [((ry, rx), (by, bx)) for ry, rx, by, bx in told["positions"]]
        self.codes = dict(zip(self.positions, told["codes"]))
        self.tilts = dict(zip(self.positions, told["tilts"]))
        self.win = told["win"]

    def after(self, position: Position, direction: int) -> Union[Position, str]:
        """The position that the tilt gives, or "won" or "lost"."""
        lead = self.tilts[position][direction]
        return self.positions[lead] if isinstance(lead, int) else lead

    def cell(self, slots: Slots, locator: Locator) -> Optional[Cell]:
        values: Any = [slots.get(name) for name in locator]
        if any(type(value) is not int for value in values):
            return None
        return (values[0], values[1]) if len(values) == 2 else divmod(values[0], self.cols)

    def position(self, slots: Slots, pair: Pair) -> Optional[Position]:
        red, blue = self.cell(slots, pair[0]), self.cell(slots, pair[1])
        return (red, blue) if red and blue else None

    def has_dropped(self, position: Position) -> bool:
        """Programs keep a dropped marble on the hole, or at a made-up place such as (-1, -1) or (0, 0)."""
        for row, col in position:
            is_on_board = 0 <= row < len(self.rows) and 0 <= col < self.cols
            if not is_on_board or (row, col) == (0, 0) or self.rows[row][col] == "O":
                return True
        return False
