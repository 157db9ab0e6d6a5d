"""Reading a binary file from front to back."""

from minesweeper_tui.engine.errors import BadInput


class Cursor:
    """A stream that raises at the end of its bytes, rather than give fewer than were asked for."""

    def __init__(self, data: bytes, format_name: str) -> None:
        self.data = data
        self.at = 0
        self._format_name = format_name

    def read(self, length: int) -> bytes:
        start, self.at = self.at, self.at + length
        if self.at > len(self.data):
            raise self.cut_short()
        return self.data[start : self.at]

    def number(self, length: int, *, signed: bool = False) -> int:
        return int.from_bytes(self.read(length), "big", signed=signed)

    def string(self) -> bytes:
        """The bytes up to the next zero, which is skipped."""
        end = self.data.find(0, self.at)
        if end < 0:
            raise self.cut_short()
        return self.read(end + 1 - self.at)[:-1]

    def cut_short(self) -> BadInput:
        return BadInput(f"This {self._format_name} replay is cut short or damaged.")
