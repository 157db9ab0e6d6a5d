"""Another program's replay, and playing its presses through our engine."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from enum import IntEnum
from typing import NamedTuple

from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.level import Dealing
from minesweeper_tui.engine.move import Action, IllegalMove, Move
from minesweeper_tui.engine.record import Event, EventKind, Record, Result
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.engine.wording import printable
from minesweeper_tui.formats.disk import encoding_of
from minesweeper_tui.formats.limits import LONGEST_MS, MOST_EVENTS, check_count, checked_board
from minesweeper_tui.formats.replays.presses import Click, Press, clicks_of

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_LONGEST_NAME = 200
CLOCK_SLACK_MS = 1000  # how far a stated time may be from that of the last press
_NAME_ENCODINGS = ("utf-8", "gb18030", "cp1252")
_TIME = r"[ .T](?P<hour>\d\d?):(?P<minute>\d\d?):(?P<second>\d\d?)"
_DATE_PARTS = ("year", "month", "day", "hour", "minute", "second")
_DATES = (
    re.compile(r"(?P<day>\d\d?)\.(?P<month>\d\d?)\.(?P<year>\d{4})" + _TIME),
    re.compile(r"(?P<year>\d{4})[-/](?P<month>\d\d?)[-/](?P<day>\d\d?|\?\?)" + _TIME),
)


class Mode(IntEnum):
    """A game's mode, as EVF and RMV number it. Any above NO_GUESS may move mines."""

    STANDARD = 0
    SEEN_BEFORE = 1
    CHEAT = 2
    DENSITY = 3
    OPENING_START = 4
    NO_GUESS = 5
    OTHER_RULES = 0xFFFF


_MODES_WITH_KNOWN_MINES = (Mode.SEEN_BEFORE, Mode.CHEAT)


class Rules(NamedTuple):
    """The rules in which the classic programs differ."""

    floods_clear_flags: bool
    """Viennasweeper's flood opens wrongly flagged squares. Arbiter's, like ours, stops at them."""
    question_marks: bool
    left_chords: bool = False
    """Whether a left click on a number chords."""

    @classmethod
    def either_flood(cls, marks: bool, *, vienna: bool = False) -> list["Rules"]:
        """List the rules with the program's usual flood, and then with the other kind."""
        return [cls(vienna, marks), cls(not vienna, marks)]


class FairPlay(NamedTuple):
    """What our own files add for a fair game. `Record` explains each field."""

    first_mines: SquareSet
    forced: tuple[Square, ...]
    rescued: tuple[Square, ...]

    def checked(self, mines: SquareSet) -> "FairPlay":
        if len(self.first_mines) != len(mines):
            raise BadInput("This fair game began with another number of mines.")
        if not all(square in mines.shape for square in self.forced):
            raise BadInput("This fair game has a forced guess off its board.")
        if not {*self.rescued} <= {*self.forced}:
            raise BadInput("This fair game has a rescue that was no forced guess.")
        return self

    def added_to(self, record: Record) -> Record:
        return replace(
            record,
            dealing=Dealing.FAIR,
            first_mines=None if self.first_mines == record.mines else self.first_mines,
            forced=self.forced,
            rescued=self.rescued,
        )


@dataclass(frozen=True)
class Replay:
    mines: SquareSet
    presses: Sequence[Press]
    rules: Sequence[Rules]
    """The rules that the game may have been played by, likeliest first."""
    results: Sequence[Result]
    """The results that agree with what the file says."""
    ms: int
    """How long the file says it took."""
    mode: int = Mode.STANDARD
    player: str = ""
    started: datetime | None = None
    """When the game began. It has no zone if the file names none."""
    aided: bool = False
    """Whether the file says that the player had help, apart from what the mode implies."""
    safe_start: bool = True
    fair: FairPlay | None = None

    def board(self) -> Board:
        """Give the layout and the first dig, even if the rest can't be played."""
        if self.fair:
            return self.record().shared_board
        board = checked_board(self.mines)
        for event, after in _played(board, self._clicks(), self.rules[0]):
            if event.kind is EventKind.DIG:
                return Board.laid(self.mines, None if after.exploded else event.square)
        return board

    def record(self) -> Record:
        clicks = self._clicks()
        faults = []
        for rules in self.rules:
            record, result = self._played_by(rules, clicks)
            if not (fault := self._disagreement(result, record.ms)):
                return record
            faults.append(fault)
        cause = "It is damaged, or was played by other rules."
        if self.mode > Mode.NO_GUESS:
            cause = f"Its mode, {self.mode}, has other rules. --board still plays its layout."
        raise BadInput(f"Its moves can't be reproduced: {faults[0]}. {cause}")

    def _clicks(self) -> list[Click]:
        clicks = clicks_of(self.presses)
        check_count(len(clicks), MOST_EVENTS, "clicks")
        return clicks

    def _played_by(self, rules: Rules, clicks: Sequence[Click]) -> tuple[Record, Result]:
        board = checked_board(self.mines)
        events: list[Event] = []
        first: Event | None = None
        ms = 0
        for event, after in _played(board, clicks, rules):
            board = after
            if first is None and event.kind is EventKind.DIG:
                first = event
            if first:
                ms = min(max(ms, event.ms - first.ms), LONGEST_MS)
            events.append(Event(ms, event.kind, event.square))
            # As ms-toollib counts, the game begins with the first mark that stays.
            if not (first or board.flags or board.questions or event.kind is EventKind.SWEPT):
                events.clear()
        knew_mines = self.mode in _MODES_WITH_KNOWN_MINES
        protected = self.safe_start and not knew_mines
        if self.aided or knew_mines:
            events.insert(0, Event(0, EventKind.PEEK))
        record = Record(
            self.mines,
            first.square if first and protected and first.square not in self.mines else None,
            dealing=Dealing.of(self.mode == Mode.NO_GUESS),
            events=tuple(events),
            ms=ms if board.over else max(ms, self.ms),
            started=self.started,
            player=self.player,
            mines_could_move=self.mode > Mode.NO_GUESS,
        )
        return self.fair.added_to(record) if self.fair else record, Result.of(board)

    def _disagreement(self, result: Result, ms: int) -> str | None:
        if result not in self.results:
            stated = " or ".join(self.results)
            return f"the game should be {stated}, but they leave it {result}"
        if result is Result.LOST and ms + CLOCK_SLACK_MS < self.ms:
            return f"they hit a mine after {ms / 1000:g} s of a {self.ms / 1000:g} s game"
        return None


def _played(board: Board, clicks: Sequence[Click], rules: Rules) -> Iterator[tuple[Event, Board]]:
    """Play the clicks until the game ends, and give each event with the board after it."""
    shape = board.level.shape
    for click in clicks:
        if click.square not in shape:
            # The community counts these too, unless they are chords.
            if click.action is not Action.CHORD and not click.starts_chord:
                yield Event(click.ms, EventKind.WASTED), board
        elif moves := _moves_for(board, click, rules):
            yield from moves
            board = moves[-1][1]
            if board.over:
                return
        elif not click.starts_chord:
            yield Event(click.ms, EventKind.WASTED, click.square), board


def _moves_for(board: Board, click: Click, rules: Rules) -> list[tuple[Event, Board]]:
    """Turn one click into our moves, each with the board after it. A refused click has none."""
    move = Move(click.action, click.square)
    if click.action is Action.FLAG:
        move = board.next_mark(click.square, question_marks=rules.question_marks)
    elif click.action is Action.DIG and click.square in board.opened:
        if not rules.left_chords:
            return []
        move = Move.chord(click.square)
    try:
        after = board.apply(move)
    except IllegalMove:
        return []
    moves = []
    if move.digs and rules.floods_clear_flags and (swept := _swept_flags(board, move)):
        for square in swept:
            board = board.apply(Move.flag(square))
            moves.append((Event(click.ms, EventKind.SWEPT, square), board))
        after = board.apply(move)
    return [*moves, (Event.of(click.ms, move), after)]


def _swept_flags(board: Board, move: Move) -> SquareSet:
    """Find the wrong flags that a flood would open, if it didn't stop at flags as ours does."""
    assert board.layout
    swept = board.layout.flood(board.targets(move) - board.mines, board.opened) & board.flags
    # A chord needs its own flags, and is lost anyway if one of them is wrong.
    return swept - board.level.neighbours(move.square) if move.action is Action.CHORD else swept


def player_name(raw: bytes, encoding: str = "utf-8") -> str:
    """Decode a name. Older programs used the computer's code page: mostly Chinese, or Western."""
    try:
        name = raw.decode(encoding)
    except UnicodeDecodeError:
        name = raw.decode(encoding_of(raw.strip(), _NAME_ENCODINGS, "cp1252"), "replace")
    return printable(name[:_LONGEST_NAME].strip())


def moment(since_1970: int) -> datetime | None:
    """Convert a Unix time. Its size shows whether it counts seconds, milli- or microseconds."""
    per_second = 1 if since_1970 < 10**11 else 10**3 if since_1970 < 10**14 else 10**6
    try:
        return EPOCH + timedelta(seconds=1) / per_second * since_1970 if since_1970 else None
    except OverflowError:
        return None


def written_moment(text: str) -> datetime | None:
    """Find the first date and time in a text. It has a zone only if the text names one."""
    if re.fullmatch("[0-9]{9,19}", text):
        return moment(int(text))
    with suppress(ValueError, OverflowError):
        if (stated := datetime.fromisoformat(text)).tzinfo:
            return stated.astimezone(UTC)
    for pattern in _DATES:
        if found := pattern.search(text):
            # Clone can lose the day.
            parts = [found[name].replace("??", "1") for name in _DATE_PARTS]
            with suppress(ValueError):
                return datetime.strptime(" ".join(parts), "%Y %m %d %H %M %S")
    return None
