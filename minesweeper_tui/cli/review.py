"""`minesweeper review`."""

import json
from argparse import Namespace

from minesweeper_tui.cli.games import named_game, open_game_store
from minesweeper_tui.coach.move_review import MoveReview
from minesweeper_tui.coach.review import GradedMove, review, tally
from minesweeper_tui.console.terminal import say
from minesweeper_tui.engine.playback import Playback
from minesweeper_tui.engine.record import Record, Result
from minesweeper_tui.engine.score import Score
from minesweeper_tui.engine.wording import exact_time, printable
from minesweeper_tui.game.captions import title


def run(args: Namespace) -> None:
    with open_game_store() as game_store:
        record = named_game(args.games[0], game_store)
    state, moves = record.state(), list(review(record))
    result, score = Result.of(state.board), Score.of(state, record.ms)
    if args.json:
        print(json.dumps(_described(record, result, score, moves)))
        return
    name = title(record.level, record.dealing, record.origin, record.daily)
    player = f", played by {printable(record.player)}" if record.player else ""
    assisted = ", assisted" if state.assisted else ""
    say(
        f"{name} ({record.level.description}){player}: {result}{assisted}, {exact_time(record.ms)}."
    )
    say(f"{score}.")
    say(f"{tally(moves)}.")
    _print_turning_points(record, moves)


def _print_turning_points(record: Record, moves: list[GradedMove]) -> None:
    if not any(move.judgement.grade.is_mistake for move in moves):
        say("No mistakes found.")
    playback = Playback(record)
    for number, move in enumerate(moves, 1):
        played = record.events[move.place].move
        if played and (move.fatal or move.judgement.grade.is_mistake):
            found = MoveReview(playback.board(move.place), played)
            print()
            say(f"Move {number}, {move.square}, {move.judgement.grade}. {found.verdict()}")
            for reason in found.reasons():
                say(reason)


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
                "square": str(move.square),
                "grade": move.judgement.grade,
                "chance": None if move.judgement.chance is None else float(move.judgement.chance),
                "better": move.judgement.better and str(move.judgement.better),
            }
            for move in moves
        ],
    }
