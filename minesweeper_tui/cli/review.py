"""`minesweeper review`."""

import json
from argparse import Namespace

from minesweeper_tui.cli.games import named_game, open_library
from minesweeper_tui.console.terminal import say
from minesweeper_tui.engine.record import Record, Result
from minesweeper_tui.engine.wording import printable
from minesweeper_tui.play.captions import title
from minesweeper_tui.play.clock import exact_time
from minesweeper_tui.play.review import GradedMove, proofs, review, tally, verdict
from minesweeper_tui.play.score import Score
from minesweeper_tui.play.tape import Tape


def run(args: Namespace) -> None:
    with open_library() as library:
        record = named_game(args.game, library)
    progress, moves = record.progress(), list(review(record))
    result, score = Result.of(progress.board), Score.of(progress, record.ms)
    if args.json:
        print(json.dumps(_described(record, result, score, moves)))
        return
    name = title(record.level, record.no_guess, record.origin, record.daily)
    player = f", played by {printable(record.player)}" if record.player else ""
    assisted = ", assisted" if progress.assisted else ""
    say(
        f"{name} ({record.level.description}){player}: {result}{assisted}, {exact_time(record.ms)}."
    )
    say(f"{score}.")
    say(f"{tally(moves)}.")
    _print_turning_points(record, moves)


def _print_turning_points(record: Record, moves: list[GradedMove]) -> None:
    if not any(move.judgement.grade.is_mistake for move in moves):
        say("No mistakes found.")
    tape = Tape(record)
    for number, (place, square, judgement, fatal) in enumerate(moves, 1):
        if fatal or judgement.grade.is_mistake:
            print()
            say(f"Move {number}, {square}, {judgement.grade}. {verdict(judgement, fatal)}")
            for proof in proofs(tape.board(place).position, judgement):
                say(proof.reason)


def _described(
    record: Record, result: Result, score: Score, moves: list[GradedMove]
) -> dict[str, object]:
    return {
        "rows": record.level.rows,
        "cols": record.level.cols,
        "mines": record.level.mines,
        "result": result,
        "seconds": record.ms / 1000,
        "bbbv": score.bbbv,
        "bbbv_solved": score.bbbv_done,
        "player": record.player,
        "moves": [
            {
                "square": str(square),
                "grade": judgement.grade,
                "chance": None if judgement.chance is None else float(judgement.chance),
                "better": judgement.better and str(judgement.better),
            }
            for _, square, judgement, _ in moves
        ],
    }
