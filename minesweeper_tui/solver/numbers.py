"""Every open number checked against its neighbours at once."""

from minesweeper_tui.engine.position import Position
from minesweeper_tui.engine.squareset import SquareSet

_BINARY_DIGITS = [bytes(b"01"[value >> place & 1] for value in range(256)) for place in range(4)]


class Numbers:
    """The open numbers in binary, with one whole-board integer for each binary place.

        numbers   1 2 3 5
        ones      1 0 1 1
        twos      0 1 1 0
        fours     0 0 0 1

    Adding such integers as a circuit would counts round every square in a few dozen operations.
    """

    __slots__ = ("_opened", "_places")

    def __init__(self, position: Position) -> None:
        self._opened = position.opened
        highest_first = position.numbers[::-1]
        self._places = [int(highest_first.translate(digits), 2) for digits in _BINARY_DIGITS]

    def met_by(self, mines: SquareSet) -> SquareSet:
        """The open squares that touch exactly their number of these hidden squares."""
        shape, bits = mines.shape, mines.bits
        row = shape.stride
        # Three across, and then three of those sums down.
        low, high = _add(bits << 1, bits, bits >> 1)
        ones, carried_twos = _add(low << row, low, low >> row)
        twos, fours = _add(high << row, high, high >> row)
        carried_fours = twos & carried_twos
        shown = self._places
        differ = (
            (shown[0] ^ ones)
            | (shown[1] ^ twos ^ carried_twos)
            | (shown[2] ^ fours ^ carried_fours)
            | (shown[3] ^ (fours & carried_fours))
        )
        return SquareSet(shape, self._opened.bits & ~differ)


def _add(a: int, b: int, c: int) -> tuple[int, int]:
    """The sum and the carry of three bits, for every square at once."""
    either = a ^ b
    return either ^ c, (a & b) | (either & c)
