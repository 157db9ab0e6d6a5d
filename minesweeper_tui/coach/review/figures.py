"""A game's figures as styled lines. The review's screen and `minesweeper review` both show them.

A click on a line that names a move performs `move N`, which counts from 1.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from statistics import median

from rich.text import Text

from minesweeper_tui.coach.review.grades import Grade
from minesweeper_tui.coach.review.pace import Pace, TimedMove
from minesweeper_tui.coach.review.summary import Summary
from minesweeper_tui.engine.record import Result
from minesweeper_tui.engine.wording import counted, percent, seconds
from minesweeper_tui.styled import Tone, clickable, joined, styled, wrapped

NARROWEST = 56
_FEWEST_MOVES_TO_TIME = 10
_NAME_WIDTH = 18
_BAR = "▆"
_FIGURES = "{:>6}{:>9}{:>9}{:>11}"


def numbered_move(action: str) -> int | None:
    name, _, number = action.partition(" ")
    return int(number) if name == "move" else None


def is_short(moves: int) -> bool:
    """Whether a game has too few moves for a table or a chart of their times to say anything."""
    return moves < _FEWEST_MOVES_TO_TIME


def tally(moves: Sequence[TimedMove]) -> str:
    """Count moves by grade, as in `41 moves (safe: 38, forced guess: 2, certain mine: 1)`."""
    grades = Counter(move.judgement.grade for move in moves)
    parts = ", ".join(f"{grade.in_words}: {grades[grade]}" for grade in Grade if grades[grade])
    return counted(len(moves), "move") + (f" ({parts})" if parts else "")


def kind_of(move: TimedMove) -> str:
    """A move's pattern if it was safe, and otherwise its grade."""
    if move.pattern:
        return "Already proved" if move.repeat else move.pattern.label
    first = move.previous is None and move.judgement.grade is Grade.SAFE
    return "First dig" if first else move.judgement.grade.in_words.capitalize()


def figures(summary: Summary, width: int) -> list[Text]:
    """Each figure, with what it means beside it."""
    rows, lines = list(_figures(summary)), []
    widest = max(len(figure) for _, figure, _ in rows)
    for name, figure, meaning in rows:
        start = Text.assemble(f"{name:<12}", (f"{figure:>{widest}}   ", Tone.STRONG))
        first, *rest = wrapped(styled(meaning, Tone.QUIET), width - start.cell_len)
        lines += [start + first, *(joined([" " * start.cell_len, line]) for line in rest)]
    return lines


def _figures(summary: Summary) -> Iterator[tuple[str, str, str]]:
    score, clicks, played = summary.score, summary.clicks, summary.assessment
    won = summary.result is Result.WON
    bbbv = f"{score.bbbv:,}" if won else f"{score.bbbv_done:,} of {score.bbbv:,}"
    yield "3BV", bbbv, "the fewest digs that clear this board"
    if score.per_second is not None:
        yield "Speed", f"{score.per_second:.2f}", "3BV a second"
    yield "Efficiency", f"{score.efficiency:.0%}", "3BV a click"
    kinds = [
        counted(clicks.dig, "dig"),
        counted(clicks.flag, "flag"),
        counted(clicks.chord, "chord"),
    ]
    yield "Clicks", f"{score.clicks:,}", f"{', '.join(kinds)}, {clicks.wasted:,} wasted"
    if won:
        yield "Par", f"{summary.par:,}", "clicks, for a player who knows the mines"
    if played.decisions:
        yield (
            "Accuracy",
            f"{played.good:,} of {played.decisions:,}",
            "hard moves and guesses were right",
        )
    if played.guesses:
        guesses = "your guess" if played.guesses == 1 else f"all {played.guesses:,} of your guesses"
        yield "Luck", percent(played.guesses_survived), f"was the chance of surviving {guesses}"


def time_table(pace: Pace, width: int, most_rows: int, *, bars: bool = True) -> list[Text]:
    """Where the time went, with the most time lost first. A short game has no table."""
    if is_short(len(pace.moves)) or most_rows < 2:
        return []
    rows, bar_width = _by_kind(pace, most_rows), width - _NAME_WIDTH - len(_FIGURES.format(*"    "))
    title = styled("Where the time went".ljust(_NAME_WIDTH + bar_width), Tone.STRONG)
    lines = [title + styled(_FIGURES.format("Moves", "Usual", "In all", "Time lost"), Tone.QUIET)]
    most = max(1, *(sum(move.wait_ms for move in moves) for _, moves in rows))
    for name, moves in rows:
        waits, lost = [move.wait_ms for move in moves], pace.lost_ms(moves)
        whole = max(1, round(bar_width * sum(waits) / most)) if bars else 0
        slow = min(whole, round(bar_width * lost / most))
        times = seconds(round(median(waits))), seconds(sum(waits)), seconds(lost) if lost else "-"
        line = Text.assemble(
            name.ljust(_NAME_WIDTH),
            (_BAR * slow, Tone.WARM),
            ((_BAR * (whole - slow)).ljust(bar_width - slow), Tone.COOL),
            _FIGURES.format(f"{len(moves):,}", *times),
        )
        lines.append(clickable(line, f"move {max(moves, key=lambda move: move.wait_ms).number}"))
    return lines


def _by_kind(pace: Pace, most_rows: int) -> list[tuple[str, list[TimedMove]]]:
    """Group the moves by kind, the most time lost first. The first dig has no wait, so no row."""
    groups = defaultdict(list)
    for move in pace.moves[1:]:
        groups[move.pattern, move.repeat, move.judgement.grade].append(move)

    def cost(moves: Sequence[TimedMove]) -> tuple[int, int]:
        return pace.lost_ms(moves), sum(move.wait_ms for move in moves)

    repeats = [move for key in list(groups) if key[1] for move in groups.pop(key)]
    ranked = sorted(filter(None, [*groups.values(), repeats]), key=cost, reverse=True)
    rows = [(kind_of(moves[0]), moves) for moves in ranked]
    if len(rows) > most_rows:
        rest = [move for _, moves in rows[most_rows - 1 :] for move in moves]
        rows[most_rows - 1 :] = [("Everything else", rest)]
    return rows
