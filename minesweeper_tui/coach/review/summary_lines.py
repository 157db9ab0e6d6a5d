"""A game's summary as lines of text. The review screen and `minesweeper review` both show these."""

import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import zip_longest
from math import ceil
from statistics import median
from typing import NamedTuple

from minesweeper_tui.coach.review.advice import Advice
from minesweeper_tui.coach.review.click_losses import ClickLoss
from minesweeper_tui.coach.review.grades import Grade
from minesweeper_tui.coach.review.move_review import verdict
from minesweeper_tui.coach.review.pace import TimedMove
from minesweeper_tui.coach.review.progress import how_far
from minesweeper_tui.coach.review.summary import Summary
from minesweeper_tui.engine.record import Result
from minesweeper_tui.engine.wording import counted, exact_time, seconds

MINES_COULD_MOVE = "This mode can move mines during play, so the grades assume the final layout."
NARROWEST = 56
_FEWEST_MOVES_TO_TIME = 10
_SCORE = "{:<27} {:<12} {}"
_MEANINGS = ("fewest clicks, no flags", "your speed", "3BV per click")
_ROOM_FOR_A_WORD = 10
_NAME_WIDTH = 18
_ALREADY_PROVED = "Already proved"
_BAR = "▆"
_FIGURES = "{:>6}{:>9}{:>9}{:>9}"


class Tone(Enum):
    PLAIN = auto()
    STRONG = auto()
    QUIET = auto()
    FAINT = auto()
    SLOW = auto()
    GOOD = auto()
    BAD = auto()


Link = TimedMove | ClickLoss | Advice


class Span(NamedTuple):
    text: str
    tone: Tone = Tone.PLAIN
    link: Link | None = None
    """Where a click on it leads."""


Line = list[Span]


class Room(NamedTuple):
    width: int
    patterns: int
    """The most rows of the table of time."""
    moves: int
    """The most pauses, and the most mistakes."""
    spaced: bool = True
    key: bool = True
    """Whether the table's words are explained."""
    bars: bool = True


def summary_lines(summary: Summary, room: Room) -> list[Line]:
    writer = _Writer(summary, room)
    parts = [list(writer.outcome()), list(writer.advice()), list(writer.clicks())]
    if not is_short(len(summary.pace.moves)):
        parts += [list(writer.time()), list(writer.turning_points()), list(writer.key())]
    elif {*summary.pace.pauses, *summary.pace.mistakes} - {summary.pace.losing_move}:
        parts.append(list(writer.turning_points()))
    gap: list[Line] = [[]] if room.spaced else []
    return [line for part in parts if part for line in (*gap, *part)][len(gap) :]


def is_short(moves: int) -> bool:
    """Too few moves for a table or a chart of their times to say anything."""
    return moves < _FEWEST_MOVES_TO_TIME


def ending(summary: Summary) -> str:
    """`Lost after 48.60 s, 62% open.`"""
    time = exact_time(summary.record.ms) + (", assisted" if summary.assisted else "")
    if summary.result is Result.WON:
        return f"Won in {time}."
    return f"{summary.result.capitalize()} after {time}, {how_far(summary.board)}."


def tally(moves: Sequence[TimedMove]) -> str:
    """`41 moves (safe: 38, forced guess: 2, certain mine: 1)`."""
    grades = Counter(move.judgement.grade for move in moves)
    parts = ", ".join(f"{grade.in_words}: {grades[grade]}" for grade in Grade if grades[grade])
    return counted(len(moves), "move") + (f" ({parts})" if parts else "")


def kind_of(move: TimedMove) -> str:
    """Its pattern if it was safe, and otherwise its grade."""
    if move.pattern:
        return _ALREADY_PROVED if move.repeat else move.pattern.label
    first = move.previous is None and move.judgement.grade is Grade.SAFE
    return "First dig" if first else move.judgement.grade.in_words.capitalize()


class _Writer:
    def __init__(self, summary: Summary, room: Room) -> None:
        self._summary, self._pace, self._room = summary, summary.pace, room

    def outcome(self) -> Iterator[Line]:
        summary, record = self._summary, self._summary.record
        won = summary.result is Result.WON
        yield from self._prose(ending(summary), tone=Tone.GOOD if won else Tone.STRONG)
        if last := self._pace.losing_move:
            why = verdict(last.judgement, fatal=True)
            yield from self._prose(f"Move {last.number} lost it. {why}", tone=Tone.BAD, link=last)
        yield from self._prose(summary.assessment.line())
        if record.forced:
            yield from self._prose(
                f"The fair rules protected {counted(len(record.forced), 'forced dig')},",
                f"and {record.rescues or 'none'} would have lost a classic game.",
            )
        if record.mines_could_move:
            yield from self._prose(MINES_COULD_MOVE, tone=Tone.SLOW)

    def advice(self) -> Iterator[Line]:
        if advice := self._summary.advice:
            yield from self._prose(advice.headline, advice.why, tone=Tone.SLOW, link=advice)

    def clicks(self) -> Iterator[Line]:
        summary, clicks = self._summary, self._summary.clicks
        for texts, tone in ((str(summary.score).split(", "), Tone.STRONG), (_MEANINGS, Tone.QUIET)):
            yield [Span(_SCORE.format(*texts), tone)]
        if is_short(len(summary.pace.moves)) and summary.result is not Result.WON:
            return
        yield from self._prose(
            f"{counted(summary.score.clicks, 'click')}: {counted(clicks.dig, 'dig')}, "
            f"{counted(clicks.flag, 'flag')}, {counted(clicks.chord, 'chord')}, "
            f"{clicks.wasted:,} wasted.",
            f"Par is {summary.par:,}{' for the whole board' * (summary.result is not Result.WON)}.",
        )
        if losses := summary.click_losses:
            line = [Span("Lost most: ")]
            for loss in losses:
                end = "." if loss is losses[-1] else ", "
                line += [Span(f"{loss.saved} at move {loss.move.number}", link=loss), Span(end)]
            yield line

    def time(self) -> Iterator[Line]:
        if not self._room.patterns:
            return
        rows = self._rows_of_time()
        bar_width = self._room.width - _NAME_WIDTH - len(_FIGURES.format(*"    "))
        yield [
            Span("Where the time went".ljust(_NAME_WIDTH + bar_width), Tone.STRONG),
            Span(_FIGURES.format("Moves", "Median", "Total", "Excess"), Tone.QUIET),
        ]
        most = max(1, *(sum(move.wait_ms for move in moves) for moves in rows.values()))
        for name, moves in rows.items():
            waits, lost = [move.wait_ms for move in moves], self._pace.lost_ms(moves)
            slowest = max(moves, key=lambda move: move.wait_ms)
            whole = max(1, round(bar_width * sum(waits) / most)) * self._room.bars
            slow = min(whole, round(bar_width * lost / most))
            figures = (f"{len(moves):,}", seconds(round(median(waits))), seconds(sum(waits)))
            yield [
                Span(name.ljust(_NAME_WIDTH), link=slowest),
                Span(_BAR * slow, Tone.SLOW, slowest),
                Span((_BAR * (whole - slow)).ljust(bar_width - slow), Tone.FAINT, slowest),
                Span(_FIGURES.format(*figures, "").rstrip(), link=slowest),
                Span(f"{seconds(lost) if lost else '-':>9}", Tone.SLOW, slowest),
            ]

    def turning_points(self) -> Iterator[Line]:
        """The longest pauses, beside the mistakes."""
        pauses, mistakes, most = self._pace.pauses, self._pace.mistakes, self._room.moves

        def named(move: TimedMove) -> str:
            return f"Move {move.number:<{len(str(len(self._pace.moves)))}}  "

        paused = seconds(sum(move.wait_ms for move in pauses))
        left = [Span(f"{counted(len(pauses), 'long pause')}, {paused} in all", Tone.STRONG)]
        left += [
            Span(f"{named(move)}{seconds(move.wait_ms):>6}  {kind_of(move)}", link=move)
            for move in pauses[:most]
        ]
        right = [Span(counted(len(mistakes), "mistake"), Tone.STRONG)]
        right += [Span(f"{named(move)}{kind_of(move)}", Tone.BAD, move) for move in mistakes[:most]]
        left = left if pauses else [Span("No long pauses.", Tone.GOOD)]
        right = right if mistakes else [Span("No mistakes found.", Tone.GOOD)]
        if unjudged := sum(move.judgement.grade is Grade.UNKNOWN for move in self._pace.moves):
            right.insert(1, Span(f"{unjudged:,} too tangled to judge", Tone.QUIET))
        width = min(self._room.width * 5 // 9 + 1, self._room.width - 26)
        for one, other in zip_longest(left, right, fillvalue=Span("")):
            yield [one._replace(text=one.text[: width - 1].ljust(width)), other]

    def key(self) -> Iterator[Line]:
        if not self._room.key:
            return
        usual = seconds(self._pace.usual_ms)
        repeats = any(move.repeat for move in self._pace.moves)
        yield from self._prose(
            f"Excess: what slow moves took beyond this game's usual {usual} a click.",
            *[f"{_ALREADY_PROVED}: by the reasoning behind an earlier move."] * repeats,
            "Hard decision: a guess, a mistake, or a move that one number didn't settle.",
            "Par: the clicks of a short solution that knows where the mines are.",
            tone=Tone.QUIET,
        )

    def _rows_of_time(self) -> dict[str, list[TimedMove]]:
        """Most time lost first. The first dig has no wait, so it has no row."""
        groups = defaultdict(list)
        for move in self._pace.moves[1:]:
            groups[_row_of(move)].append(move)

        def cost(moves: Sequence[TimedMove]) -> tuple[int, int]:
            return self._pace.lost_ms(moves), sum(move.wait_ms for move in moves)

        names = sorted(groups, key=lambda name: cost(groups[name]), reverse=True)
        if len(names) > self._room.patterns:
            names, rest = names[: self._room.patterns - 1], names[self._room.patterns - 1 :]
            names.append("Everything else")
            groups[names[-1]] = [move for name in rest for move in groups[name]]
        return {name: groups[name] for name in names}

    def _prose(
        self, *parts: str, tone: Tone = Tone.PLAIN, link: Link | None = None
    ) -> Iterator[Line]:
        """On one line if that fits, and otherwise with each part starting its own."""
        whole, width = " ".join(parts), self._room.width
        for part in [whole] if len(whole) <= width else parts:
            # Lines of about equal length, so that no word is left alone on the last.
            even = len(part) // ceil(len(part) / width) + _ROOM_FOR_A_WORD
            for line in textwrap.wrap(part, min(width, even), break_on_hyphens=False):
                yield [Span(line, tone, link)]


def _row_of(move: TimedMove) -> str:
    if move.pattern:
        return kind_of(move)
    if move.judgement.grade is Grade.KNOWN_MINE:
        return "Certain mines"
    if move.judgement.grade is Grade.NEEDLESS_GUESS:
        return "Needless guesses"
    return "Guessing" if move.judgement.chance else "Too tangled"
