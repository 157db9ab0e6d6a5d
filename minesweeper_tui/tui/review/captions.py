"""The review's header and footer, and its words when no move is being explained."""

from collections.abc import Callable

from minesweeper_tui.coach.review.pace import TimedMove
from minesweeper_tui.coach.review.summary import Summary
from minesweeper_tui.coach.review.summary_lines import MINES_COULD_MOVE, ending, tally
from minesweeper_tui.coach.review.topics import Topic
from minesweeper_tui.engine.record import Record
from minesweeper_tui.engine.wording import clock_face, printable, seconds
from minesweeper_tui.game.captions import title
from minesweeper_tui.solver.proof.patterns import Pattern
from minesweeper_tui.tui.review.playhead import Playhead
from minesweeper_tui.tui.widgets.bars import Heading, Shortcut, progress_bar

ShortcutFor = Callable[..., Shortcut]


def not_ready(share: float) -> str:
    return f"Going through the moves  {progress_bar(share)}"


def heading(
    record: Record, head: Playhead | None, move: TimedMove | None, topic: Topic | None
) -> Heading:
    """The summary has no playhead."""
    name = title(record.level, record.dealing, record.origin, record.daily)
    player = f" by {printable(record.player)}" if record.player else ""
    titles = [f"Review: {name}{player}", f"Review: {name}", "Review"]
    if head is None:
        return Heading(titles)
    # In playback the count is of moves made; otherwise it is the move about to be made.
    number = min(head.move + (not head.in_playback), head.moves)
    counters = [("Move", f"{number}/{head.moves}")]
    if head.in_playback:
        counters.append(("Speed", f"{head.speed:g}x"))
    elif move:
        counters.append(("Wait", seconds(move.wait_ms)))
        if isinstance(topic, Pattern):
            counters.append(("Missed" if move.missed else "Pattern", topic.label))
        else:
            counters.append(("Grade", move.judgement.grade.in_words))
    return Heading(titles, counters, clock_face(head.ms))


def between_moves(record: Record, head: Playhead, summary: Summary | None, share: float) -> str:
    caution = MINES_COULD_MOVE if record.mines_could_move else ""
    if head.playing:
        return caution
    if head.in_playback:
        return f"Paused at {seconds(head.ms)}."
    if summary is None:
        return not_ready(share)
    return f"The end. {ending(summary)} {tally(summary.pace.moves)}. {caution}".strip()


def shortcuts(
    item: ShortcutFor, head: Playhead | None, summary: Summary | None, topic: Topic | None
) -> list[Shortcut]:
    """The keys that lead somewhere in this game."""
    has_mistakes = bool(summary and summary.pace.mistakes)
    has_pauses = bool(summary and summary.pace.pauses)
    lost_clicks = bool(summary and summary.click_losses)
    if head is None:
        return [
            item("choose", "moves"),
            *[item("next_mistake", "mistakes", 2)] * has_mistakes,
            *[item("next_pause", "pauses", 2)] * has_pauses,
            *[item("next_click_loss", "clicks", 2)] * lost_clicks,
            *[item("par", rank=3)] * bool(summary),
            *[item("practise", rank=1), item("lesson", rank=5)] * bool(topic),
            item("play", rank=4),
            item("share", rank=6),
            item("help", rank=1),
            item("back"),
        ]
    if head.in_playback:
        return playback_shortcuts(item, head, summary=True)
    learning = [item("lesson", rank=1), item("practise", rank=6)]
    return [
        *_pair(item, "move", "move", 0, 0),
        *_pair(item, "mistake", "mistakes", 2, 4) * has_mistakes,
        *_pair(item, "pause", "pauses", 2, 4) * has_pauses,
        *[item("next_click_loss", "clicks", 3)] * lost_clicks,
        item("odds", rank=3),
        item("play", rank=4),
        item("retry", rank=1),
        *(learning if topic else map(_blank, learning)),
        item("summary", rank=5),
        item("help", rank=1),
        item("back"),
    ]


def playback_shortcuts(item: ShortcutFor, head: Playhead, *, summary: bool) -> list[Shortcut]:
    return [
        *_pair(item, "move", "move", 1, 1),
        item("play", "pause" if head.playing else "play "),
        item("slower"),
        item("faster"),
        *[item("summary", rank=1)] * summary,
        item("help", rank=2),
        item("back"),
    ]


def _pair(item: ShortcutFor, name: str, label: str, rank: int, back_rank: int) -> list[Shortcut]:
    back = item(f"previous_{name}", rank=back_rank)._replace(label="")
    return [back, item(f"next_{name}", label, rank)]


def _blank(shortcut: Shortcut) -> Shortcut:
    """It keeps its room, so that no other slips out from under the pointer between moves."""
    return shortcut._replace(
        action="", key=" " * len(shortcut.key), label=" " * len(shortcut.label)
    )
