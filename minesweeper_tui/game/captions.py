"""What both front ends say about a game."""

from datetime import date

from minesweeper_tui.engine.board import Status
from minesweeper_tui.engine.level import Dealing, Level
from minesweeper_tui.engine.race import Finish, Race, Verdict
from minesweeper_tui.engine.record import Origin, Record, Result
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
_VERDICTS: dict[Verdict | None, str] = {
    Verdict.WON: "you win",
    Verdict.LOST: "they win",
    Verdict.TIE: "a tie",
    Verdict.NEITHER: "no winner",
}


def dealing_name(dealing: Dealing) -> str:
    names = {Dealing.CLASSIC: "", Dealing.FAIR: "fair", Dealing.NORMAL: "no-guess"}
    return names.get(dealing, f"{dealing} no-guess")


def title(level: Level, dealing: Dealing, origin: Origin, daily: date | None = None) -> str:
    if daily:
        names = {Origin.DAILY: "Daily", Origin.LATE: "Late daily"}
        return f"{names.get(origin, 'Practice')} {daily}"
    mode = f" {dealing_name(dealing)}".rstrip()
    return level.name.capitalize() + mode + (" retry" if origin is Origin.RETRY else "")


def title_of(game: Game) -> str:
    return title(game.setup.level, game.setup.dealing, game.origin, game.setup.daily)


def headline(game: Game, name: Namer = str) -> str:
    """How a finished game ended."""
    if game.board.status is Status.WON:
        return f"Board cleared in {counted(game.moves, 'move')} and {exact_time(game.ms)}!"
    exploded = game.board.exploded
    were = "was a mine" if len(exploded) == 1 else "were mines"
    chorded = game.last_move.square if game.last_move else exploded.first()
    wrong = game.board.level.neighbours(chorded) & game.board.flags - game.board.mines
    why = (
        f": the flag at {name(wrong.first())} was wrong"
        if wrong and chorded not in exploded
        else ""
    )
    return f"Boom! {listed(map(name, exploded))} {were}{why}."


def forced_guesses(game: Game) -> str:
    """What fair rules did in a finished game. Nothing, for any other kind."""
    if not game.setup.dealing.fair:
        return ""
    record = game.record
    forced, rescues = len(record.forced), record.rescues
    if not forced:
        return "No guess was forced."
    if forced == 1:
        return (
            f"1 guess was forced, and it would{'' if rescues else ' not'} have lost a classic game."
        )
    return f"{forced} guesses were forced, and {rescues or 'none'} would have lost a classic game."


def introduction(game: Game) -> str:
    """What to know before playing a board that was shared, or seen before. Often nothing."""
    if news := race_news(game):
        return news
    return "You have seen this board before, so a win won't count." * (game.origin is Origin.RETRY)


def race_news(game: Game) -> str:
    """About the latest message that shared this board, and a tally if there were more."""
    if not (races := game.races):
        return ""
    news = race_line(races[-1], first_try=not game.origin.is_replayed)
    if len(races) == 1:
        return news
    if races[-1].yours:
        won = sum(race.verdict is Verdict.WON for race in races)
        return f"{news} You won {won} of {len(races)} races on this board."
    return race_line(min(races, key=lambda race: (not race.theirs.clean_win, race.theirs.ms)))


def race_line(race: Race, *, first_try: bool = True) -> str:
    theirs, yours = race
    time = exact_time(theirs.ms)
    if yours is None:
        return f"The time to beat is {time}." if theirs.clean_win else f"They {_did(theirs)}."
    if not first_try:
        verdict = _VERDICTS[race.verdict]
        return f"On your first try you {_did(yours)}, and they {_did(theirs)}: {verdict}."
    if race.verdict is Verdict.WON:
        return f"You beat their {time}!" if theirs.clean_win else f"They {_did(theirs)}: you win!"
    if race.verdict is Verdict.LOST:
        return f"They were faster: {time}." if yours.clean_win else f"They won in {time}, unaided."
    return "A tie: they took the same." if theirs.clean_win else f"They {_did(theirs)}: no winner."


def _did(finish: Finish) -> str:
    if finish.clean_win:
        return f"took {exact_time(finish.ms)}"
    return "needed help" if finish.result is Result.WON else "hit a mine"


def share_message(record: Record) -> str:
    """One line for a chat, which the game can read back."""
    from minesweeper_tui.formats.boards.share_message import write_message

    # The message says for itself that a game was fair, or a retry.
    dealing = record.dealing.logic or Dealing.CLASSIC
    origin = Origin.DEALT if record.origin is Origin.RETRY else record.origin
    return write_message(record, title(record.level, dealing, origin, record.daily))


def share_code(record: Record) -> str:
    """The code for this board, from the square that this game started on."""
    from minesweeper_tui.formats.boards.share_code import write_code

    return write_code(record.shared_board)
