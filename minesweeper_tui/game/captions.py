"""What both front ends say about a game."""

from datetime import date

from minesweeper_tui.engine.board import Status
from minesweeper_tui.engine.level import PRESETS, Dealing, Level
from minesweeper_tui.engine.race import Finish, Race, Verdict
from minesweeper_tui.engine.record import Origin, Record, Result
from minesweeper_tui.engine.square import Namer
from minesweeper_tui.engine.variants import neighbourhood_of
from minesweeper_tui.engine.wording import counted, exact_time, listed
from minesweeper_tui.formats.boards.share_code import write_code
from minesweeper_tui.formats.boards.share_message import write_message
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.journey import MOST_STARS, stage_of

STAR = "✦"  # The usual star is two cells wide in some terminals.
FIGURES_EXPLAINED = (
    "3BV is the fewest digs that clear a board without chording, so it measures the board's "
    "length. 3BV/s is your speed. Efficiency is 3BV per click, counting flags and wasted clicks; "
    "good chording takes it past 100%."
)
VERDICTS = {
    Verdict.WON: "you win",
    Verdict.LOST: "they win",
    Verdict.TIE: "a tie",
    Verdict.NEITHER: "no winner",
}


def rules(variant: str | None) -> str:
    return (
        "Dig every square that isn't a mine; digging a mine loses. "
        f"{neighbourhood_of(variant).rule} Flags are notes to yourself: winning needs none."
    )


def dealing_name(dealing: Dealing) -> str:
    names = {Dealing.CLASSIC: "", Dealing.FAIR: "fair", Dealing.NORMAL: "no-guess"}
    return names.get(dealing, f"{dealing} no-guess")


def title(
    level: Level,
    dealing: Dealing,
    origin: Origin,
    daily: date | None = None,
    stage: int | None = None,
) -> str:
    if stage:
        return f"Stage {stage}"
    if daily:
        names = {Origin.DAILY: "Daily", Origin.LATE: "Late daily"}
        return f"{names.get(origin, 'Practice')} {daily}"
    mode = f" {dealing_name(dealing)}".rstrip()
    return level.title + mode + (" retry" if origin is Origin.RETRY else "")


def title_of(game: Game) -> str:
    setup = game.setup
    return title(setup.level, setup.dealing, game.origin, setup.daily, setup.stage)


def headline(game: Game, name: Namer = str) -> str:
    """Say how a finished game ended."""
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


def star_marks(stars: int) -> str:
    return STAR * stars + "∙" * (MOST_STARS - stars)


def chapter_news(game: Game) -> str:
    stage = game.setup.stage if game.finishes_chapter else None
    return f"Chapter complete: {stage_of(stage).chapter}!" if stage else ""


def figures(game: Game) -> str:
    """Give a finished game's figures, and after a loss, the time that its pace would have made."""
    ms = game.score.projected_ms if game.board.exploded and game.moves > 1 else None
    return f"{game.score}. That pace would have made {exact_time(ms)}." if ms else f"{game.score}."


def forced_guesses(game: Game) -> str:
    """Say what the fair rules did in a finished game. Any other kind of game gives ""."""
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
    """Say what to know before playing a variant, or a board that was shared or seen before."""
    level = game.setup.level
    rule = level.shape.neighbourhood.rule if level.variant else ""
    return f"{_standing_before_play(game)} {rule}".strip()


def _standing_before_play(game: Game) -> str:
    if game.setup.stage:
        return stage_of(game.setup.stage).task
    if news := race_news(game):
        return news
    if game.origin is Origin.LATE:
        return "This board's day is past, so it earns no streak."
    return (
        "You have seen this board before, so a win won't count."
        if game.origin is Origin.RETRY
        else ""
    )


def race_news(game: Game) -> str:
    """Give the time to beat or the latest race's verdict, or "" if there is no race."""
    if not (races := game.races):
        return ""
    if verdict := races[-1].verdict:
        return f"{VERDICTS[verdict].capitalize()}. {race_times(game)}"
    best = min((race.theirs for race in races), key=lambda end: (not end.clean_win, end.ms))
    return (
        f"The time to beat is {exact_time(best.ms)}." if best.clean_win else f"They {_did(best)}."
    )


def race_times(game: Game) -> str:
    """Say how both players did in the latest race, with a tally if there were more races."""
    races = game.races
    line = race_line(races[-1], later_try=game.origin.is_replayed)
    won = sum(race.verdict is Verdict.WON for race in races)
    return f"{line} You won {won} of {len(races)} races on this board." if races[1:] else line


def race_line(race: Race, *, later_try: bool = False) -> str:
    assert race.yours
    you = "On your first try you" if later_try else "You"
    return f"{you} {_did(race.yours)}, and they {_did(race.theirs)}."


def _did(finish: Finish) -> str:
    if finish.clean_win:
        return f"took {exact_time(finish.ms)}"
    return "needed help" if finish.result is Result.WON else "hit a mine"


def share_message(record: Record, *, streak: int = 0, figures: bool = False) -> str:
    """One line for a chat, which the game can read back. `streak` is the daily board's."""
    # The message says for itself that a game was fair, or a retry.
    dealing = record.dealing.logic or Dealing.CLASSIC
    origin = Origin.DEALT if record.origin is Origin.RETRY else record.origin
    name = title(record.level, dealing, origin, record.daily, record.stage)
    if not (record.daily or record.stage) and record.level.name in PRESETS:
        name += f" ({record.level.description})"
    if streak > 1:
        name += f", {streak}-day streak"
    return write_message(record, name, figures=figures)


def share_code(record: Record) -> str:
    """The code for this board, from the square that this game started on."""
    return write_code(record.shared_board)
