"""The review's header and footer, and its words when no move is being explained."""

from collections.abc import Callable

from minesweeper_tui.coach.review.moments import MINES_COULD_MOVE, ending, overall
from minesweeper_tui.coach.review.pace import TimedMove
from minesweeper_tui.coach.review.summary import Summary
from minesweeper_tui.coach.review.topics import Topic
from minesweeper_tui.engine.wording import clock_face, seconds
from minesweeper_tui.solver.proof.patterns import Pattern
from minesweeper_tui.styled import Tone, styled
from minesweeper_tui.tui.kit.footer import Shortcut
from minesweeper_tui.tui.kit.header import Heading, counters
from minesweeper_tui.tui.review.playhead import Playhead
from minesweeper_tui.tui.review.reviewing import Reviewing

ShortcutFor = Callable[..., Shortcut]


def heading(
    reviewing: Reviewing, head: Playhead, move: TimedMove | None, topic: Topic | None
) -> Heading:
    # In playback the count is of moves made; otherwise it is the move about to be made.
    number = head.move if head.in_playback else min(head.move + 1, head.moves)
    facts = {"Move": f"{number}/{head.moves}"}
    if head.in_playback:
        facts["Speed"] = f"{head.speed:g}x"
    elif move:
        facts["Wait"] = seconds(move.wait_ms)
        if isinstance(topic, Pattern):
            facts["Missed" if move.missed else "Pattern"] = topic.label
        else:
            facts["Grade"] = move.judgement.grade.in_words
    clock = styled(clock_face(head.ms), Tone.STRONG)
    return Heading([*reviewing.titles, ""], [counters(facts)], [clock])


def between_moves(reviewing: Reviewing, head: Playhead) -> str:
    if head.playing:
        return MINES_COULD_MOVE if reviewing.record.mines_could_move else ""
    if head.in_playback:
        return f"Paused at {seconds(head.ms)}."
    summary = reviewing.summary
    return f"The end. {ending(summary)} {overall(summary)}" if summary else reviewing.not_ready


def shortcuts(
    item: ShortcutFor, head: Playhead, summary: Summary | None, topic: Topic | None
) -> list[Shortcut]:
    """The keys that lead somewhere in this game."""
    if head.in_playback:
        return playback_shortcuts(item, head)
    jumps = []
    if summary and summary.pace.mistakes:
        jumps += _pair(item, "mistake", "mistakes", 2, 4)
    if summary and summary.pace.pauses:
        jumps += _pair(item, "pause", "pauses", 2, 4)
    if summary and summary.click_losses:
        jumps.append(item("next_click_loss", "clicks", 5))
    learning = [item("lesson", rank=1), item("practise", rank=6)]
    return [
        *_pair(item, "move", "move", 0, 0),
        *jumps,
        item("odds", rank=3),
        item("play", "replay", rank=4),
        item("retry", "try again", rank=1),
        *(learning if topic else map(_blank, learning)),
        item("help", rank=1),
        item("back"),
    ]


def playback_shortcuts(item: ShortcutFor, head: Playhead) -> list[Shortcut]:
    return [
        *_pair(item, "move", "move", 1, 1),
        item("play", "pause" if head.playing else "play "),
        item("slower"),
        item("faster"),
        item("help", rank=2),
        item("back"),
    ]


def _pair(item: ShortcutFor, name: str, label: str, rank: int, back_rank: int) -> list[Shortcut]:
    back = item(f"previous_{name}", rank=back_rank)._replace(label="")
    return [back, item(f"next_{name}", label, rank)]


def _blank(shortcut: Shortcut) -> Shortcut:
    """Hide a shortcut but keep its room, so that no other slips from under the pointer."""
    return shortcut._replace(
        action="", key=" " * len(shortcut.key), label=" " * len(shortcut.label)
    )
