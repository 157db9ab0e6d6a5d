"""What both front ends say about a game."""

from datetime import date

from minesweeper_tui.engine.board import Status
from minesweeper_tui.engine.level import Dealing, Level
from minesweeper_tui.engine.record import Origin, Record
from minesweeper_tui.engine.square import Namer
from minesweeper_tui.engine.wording import counted, exact_time, listed
from minesweeper_tui.game.game import Game

RULES = (
    "Dig every square that isn't a mine; digging a mine loses. "
    "A number counts the mines in the eight squares around it. "
    "Flags are notes to yourself: winning needs none."
)
FIGURES_EXPLAINED = (
    "3BV is the fewest digs that clear a board without chording, so it measures the board's "
    "length. 3BV/s is your speed. Efficiency is 3BV per click, counting flags and wasted clicks; "
    "good chording takes it past 100%."
)


def dealing_name(dealing: Dealing) -> str:
    return {Dealing.CLASSIC: "", Dealing.NORMAL: "no-guess"}.get(dealing, f"{dealing} no-guess")


def title(level: Level, dealing: Dealing, origin: Origin, daily: date | None = None) -> str:
    if daily:
        return f"{'Daily' if origin is Origin.DAILY else 'Practice'} {daily}"
    mode = f" {dealing_name(dealing)}".rstrip()
    return level.name.capitalize() + mode + (" retry" if origin is Origin.RETRY else "")


def title_of(game: Game) -> str:
    return title(game.setup.level, game.setup.dealing, game.origin, game.setup.daily)


def headline(game: Game, name: Namer = str) -> str:
    """How a finished game ended."""
    moves, time = counted(game.moves, "move"), exact_time(game.ms)
    if game.board.status is Status.WON:
        note = " New best time!" if game.new_best else " (assisted)" if game.assisted else ""
        return f"Board cleared in {moves}, {time}.{note}"
    exploded = game.board.exploded
    were = "was a mine" if len(exploded) == 1 else "were mines"
    chorded = game.last_move.square if game.last_move else exploded.first()
    wrong = game.board.level.neighbours(chorded) & game.board.flags - game.board.mines
    why = (
        f": the flag at {name(wrong.first())} was wrong"
        if wrong and chorded not in exploded
        else ""
    )
    return f"Boom! {listed(map(name, exploded))} {were}{why}. {moves}, {time}."


def share_message(record: Record) -> str:
    """One line for a chat, which the game can read back."""
    from minesweeper_tui.formats.boards.share_message import write_message

    return write_message(record, title(record.level, record.dealing, record.origin, record.daily))


def share_code(record: Record) -> str:
    """The code for this board, from the square that this game started on."""
    from minesweeper_tui.formats.boards.share_code import write_code

    return write_code(record.shared_board)
