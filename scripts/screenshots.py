"""Draws `screenshots/` from the installed game, played in a pseudo-terminal: `make screenshots`."""

from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from minesweeper_tui import LEVELS, Move, Square, deal
from minesweeper_tui.game.game_store import GameStore
from minesweeper_tui.solver.counting.chances import solve
from minesweeper_tui.storage.store import Store
from scripts.render import render
from scripts.simulated_player import play_for_weeks, play_until_stuck
from tests.terminal import ESC, Terminal, walk

FOLDER = Path(__file__).parents[1] / "screenshots"


@contextmanager
def game(*args, settings="", until="quit", before=None):
    with TemporaryDirectory() as home:
        Path(home, "settings.toml").write_text(settings)
        if before:
            with closing(Store(Path(home, "games.sqlite3"))) as store:
                before(GameStore(store))
        with Terminal(*args, env={"MINESWEEPER_HOME": home}) as terminal:
            yield terminal.wait_for(until)


def careful_play(name, seed):
    """The keys for each move of a player who never guesses, with the board and cursor after it."""
    cursor = LEVELS[name].centre
    board = deal(LEVELS[name], cursor, seed, no_guess=True).apply(Move.dig(cursor))
    yield " ", board, cursor
    while not board.over:
        odds = solve(board.position)
        unflagged = (odds.mines - board.flags) & board.opened.spread()
        square = min(odds.safe | unflagged, key=cursor.distance)
        keys = walk(cursor, square) + ("f" if square in unflagged else " ")
        board = board.apply(Move.flag(square) if square in unflagged else Move.dig(square))
        cursor = square
        yield keys, board, cursor


def seeded(name, seed):
    return "--level", name, "--seed", seed, "--no-guess"


def save(terminal, name):
    render(terminal.settle(0.4)).quantize(256, dither=Image.Dither.NONE).save(
        FOLDER / f"{name}.png"
    )


def play_at_pace(terminal, moves, seconds_each):
    """So that the clock shows a time that a person might take."""
    for keys, *_ in moves:
        terminal.send(keys)
        terminal.settle(seconds_each)


def expert():
    moves = list(islice(careful_play("expert", 12), 170))
    _, board, cursor = moves[-1]
    with game(*seeded("expert", 12)) as terminal:
        play_at_pace(terminal, moves, 0.25)
        save(terminal, "expert")
        terminal.send("oo")
        save(terminal.wait_for("%"), "odds")
        risky = (board.mines - solve(board.position).mines) & board.opened.spread()
        terminal.send(walk(cursor, min(risky, key=cursor.distance)) + " ")
        save(terminal.wait_for("why"), "lost")


def proof():
    """A step in the middle of a hint, where a hard board first needs three numbers."""
    with game(before=play_until_stuck, until="Paused") as terminal:
        terminal.send("pii")
        terminal.wait_for("1 of").send("ii")
        save(terminal.wait_for("3 of"), "hint")


def progress():
    with game(before=play_for_weeks, until="Settings") as terminal:
        terminal.send("t")
        save(terminal.wait_for("last 50 unaided"), "progress")
        terminal.send(ESC)
        terminal.wait_for("Settings").send("y\r")
        save(terminal.wait_for("Par is"), "review")


def others():
    with game(until="Settings") as terminal:
        save(terminal, "levels")
        terminal.send("e24\r\r\r")
        save(terminal.wait_for("safe square."), "lesson")
    with game(*seeded("small", 3), settings='theme = "light"') as terminal:
        play_at_pace(terminal, careful_play("small", 3), 0.6)
        save(terminal.wait_for("cleared"), "won")


def recording():
    frames, lengths = [], []

    def press(keys, ms):
        terminal.send(keys)
        frames.append(render(terminal.settle(min(ms / 1000, 0.6))))
        lengths.append(ms)

    with game(*seeded("medium", 9)) as terminal:
        press("", 900)
        for number, (keys, _, cursor) in enumerate(careful_play("medium", 9)):
            if number == 7:
                for key, ms in (("ii", 2000), ("i", 3200)):
                    press(key, ms)
                # The hint has moved the cursor, and the next keys start from where it was.
                keys = ESC + "[H" + ESC + "[5~" + walk(Square(0, 0), cursor) + keys[-1]
            press(keys, 280)
        terminal.wait_for("cleared")
        press("", 3500)
    frames[0].save(
        FOLDER / "demo.gif", save_all=True, append_images=frames[1:], duration=lengths, loop=0
    )


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    expert()
    proof()
    progress()
    others()
    recording()
