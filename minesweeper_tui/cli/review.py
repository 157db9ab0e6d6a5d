"""`minesweeper review`."""

import json
from argparse import Namespace

from minesweeper_tui.cli import complain
from minesweeper_tui.cli.named_game import named_game
from minesweeper_tui.cli.waiting import Waiting
from minesweeper_tui.coach.review.figures import NARROWEST, figures, tally, time_table
from minesweeper_tui.coach.review.moments import ending, overall
from minesweeper_tui.coach.review.move_review import verdict
from minesweeper_tui.coach.review.pace import TimedMove
from minesweeper_tui.coach.review.story import MoveStory
from minesweeper_tui.coach.review.summary import Summary
from minesweeper_tui.console import terminal
from minesweeper_tui.console.terminal import say, show
from minesweeper_tui.engine.errors import BadInput, MinesweeperError
from minesweeper_tui.engine.playback import Playback
from minesweeper_tui.engine.wording import printable
from minesweeper_tui.formats.suffixes import games_at
from minesweeper_tui.game.captions import title
from minesweeper_tui.game.game_store import open_game_store

_WIDEST = 79
_MOST_PATTERNS, _MOST_PAUSES, _MOST_EXPLAINED = 16, 3, 5


def run(args: Namespace) -> int:
    """Review each game that is named. One that can't be read is reported, and the rest go on."""
    status, gap = 0, ""
    with open_game_store() as game_store:
        for given in args.games:
            names, problems = _games_named(given)
            labelled = len(args.games) > 1 or names != [given]
            status = max([status, *map(complain, problems)])
            for name in names:
                try:
                    record = named_game(name, game_store)
                except MinesweeperError as error:
                    status = max(status, complain(error))
                    continue
                with Waiting("Reviewing") as waiting:
                    summary = Summary.of(record, waiting, waiting)
                    summary = summary if args.json else summary.with_click_losses(waiting)
                if args.json:
                    show(json.dumps(({"game": name} if labelled else {}) | _described(summary)))
                    continue
                if labelled:
                    show(f"{gap}== {printable(name)}")
                _print_summary(summary)
                with Waiting("Explaining") as waiting:
                    _print_moves(summary, waiting)
                gap = "\n"
    return status


def _games_named(name: str) -> tuple[list[str], list[BadInput]]:
    """A folder's games, or else the name itself. An id or `last` is never taken for a folder."""
    if name.isdigit() or name.lower() == "last":
        return [name], []
    files, problems = games_at(name)
    return files, list(map(BadInput, problems.values()))


def _print_summary(summary: Summary) -> None:
    record, pace = summary.record, summary.pace
    name = title(record.level, record.dealing, record.origin, record.daily, record.stage)
    player = f", played by {printable(record.player)}" if record.player else ""
    say(f"{name} ({record.level.description}){player}: {tally(pace.moves)}.")
    width = max(NARROWEST, min(_WIDEST, (terminal.width() or _WIDEST + 1) - 1))
    say(f"{ending(summary)} {overall(summary)}")
    if summary.advice:
        say(f"Next: {summary.advice.step}.")
    for part in (figures(summary, width), time_table(pace, width, _MOST_PATTERNS, bars=False)):
        for line in ("", *part) if part else ():
            show(str(line).rstrip())


def _print_moves(summary: Summary, waiting: Waiting) -> None:
    """Explain the moves that went wrong or lost clicks, and the longest pauses."""
    pace, playback = summary.pace, Playback(summary.record)
    wrong = [move for move in pace.moves if move.went_wrong]
    # Each explanation solves its position again, so only the first mistakes and the last get one.
    explained = {*wrong[:_MOST_EXPLAINED], *wrong[-1:], *pace.pauses[:_MOST_PAUSES]}
    losses = {loss.move: loss for loss in summary.click_losses}
    for move in sorted({*wrong, *explained, *losses}, key=lambda move: move.number):
        told = [verdict(move.judgement, move.fatal)] if move.went_wrong else []
        if move in explained:
            story = MoveStory(playback.board(move.place), move, pace, waiting)
            told = [page.text for page in story.pages()]
        if move in losses:
            told.append(losses[move].page().text)
        waiting.clear()
        show("")
        say(f"Move {move.number}, {move.square}. {told[0]}")
        for text in told[1:]:
            say(text)


def _described(summary: Summary) -> dict[str, object]:
    record, score, assessment = summary.record, summary.score, summary.assessment
    return {
        "rows": record.level.rows,
        "cols": record.level.cols,
        "mines": record.level.mines,
        "result": summary.result,
        "seconds": record.ms / 1000,
        "bbbv": score.bbbv,
        "bbbv_solved": score.bbbv_done,
        "bbbv_per_second": score.per_second,
        "efficiency": score.efficiency,
        "par": summary.par,
        "clicks": summary.clicks._asdict(),
        "player": record.player,
        "mines_could_move": record.mines_could_move,
        "luck": assessment.luck,
        "survival": assessment.survival,
        "accuracy": assessment.accuracy,
        "loss": assessment.loss,
        "fair": record.dealing.fair,
        "rescues": record.rescues,
        "variant": record.level.variant,
        "moves": list(map(_described_move, summary.pace.moves)),
    }


def _described_move(move: TimedMove) -> dict[str, object]:
    judgement = move.judgement
    return {
        "square": str(move.square),
        "grade": judgement.grade,
        "chance": None if judgement.chance is None else float(judgement.chance),
        "better": judgement.better and str(judgement.better),
        "at": move.at_ms / 1000,
        "wait": move.wait_ms / 1000,
        "pattern": move.pattern,
        "repeat": move.repeat,
        "undone": move.undone,
    }
