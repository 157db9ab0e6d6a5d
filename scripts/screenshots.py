"""Draws `screenshots/` from the installed game, played in a pseudo-terminal: `make screenshots`."""

import time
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
from tests.emulator import Emulator
from tests.terminal import ESC, RIGHT, Terminal, walk

FOLDER = Path(__file__).parents[1] / "screenshots"
FILM_SIZE, FRAME_MS = (90, 36), 40
NO_SLIP = 0.4  # seconds


@contextmanager
def game(*args, settings="", until="help", before=None, size=(120, 36)):
    with TemporaryDirectory() as home:
        Path(home, "settings.toml").write_text(settings)
        if before:
            with closing(Store(Path(home, "games.sqlite3"))) as store:
                before(GameStore(store))
        with Terminal(*args, size=size, env={"MINESWEEPER_HOME": home}) as terminal:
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


def tap(terminal, keys):
    """Slowly, since a quick second press of a key that changed the screen is dropped as a slip."""
    for key in keys:
        terminal.send(key)
        terminal.settle(NO_SLIP)
    return terminal


def play_at_pace(terminal, moves, seconds_each):
    """So that the clock shows a time that a person might take."""
    for keys, *_ in moves:
        terminal.send(keys)
        terminal.settle(seconds_each)


def expert():
    moves = list(islice(careful_play("expert", 12), 170))
    for name, size in (("expert", (200, 55)), ("small-window", (80, 24))):
        with game(*seeded("expert", 12), size=size) as terminal:
            play_at_pace(terminal, moves, 0.25)
            save(terminal, name)


def odds_and_loss():
    moves = list(islice(careful_play("medium", 9), 4))
    _, board, cursor = moves[-1]
    with game(*seeded("medium", 9)) as terminal:
        play_at_pace(terminal, moves, 0.8)
        save(tap(terminal, "oo").wait_for("%"), "odds")
        risky = (board.mines - solve(board.position).mines) & board.opened.spread()
        terminal.send(walk(cursor, min(risky, key=cursor.distance)) + " ")
        save(terminal.wait_for("Boom", "was safe"), "lost")


def proof():
    """A step in the middle of a hint, where a hard board first needs three numbers."""
    with game(before=play_until_stuck, until="Paused") as terminal:
        tap(terminal, "pii").wait_for("1 of")
        save(tap(terminal, "ii").wait_for("3 of"), "hint")


def after_some_weeks():
    with game(before=play_for_weeks, until="Settings") as terminal:
        save(terminal, "menu")
        terminal.send("y\r")
        save(terminal.wait_for("Next:"), "review")
        terminal.send(ESC)
        terminal.wait_for("Progress").send(RIGHT)
        save(terminal.wait_for("Getting better"), "progress")


def others():
    with game("train", until="1 of 5") as terminal:
        save(terminal, "training")
    with game(*seeded("small", 3), settings='theme = "light"') as terminal:
        play_at_pace(terminal, careful_play("small", 3), 0.6)
        save(terminal.wait_for("cleared"), "won")


def recording():
    """Filmed as it plays, so the motion has its real speed."""
    screens = []

    def press(keys, seconds):
        terminal.send(keys)
        for _ in range(round(seconds * 1000 / FRAME_MS)):
            end = time.monotonic() + FRAME_MS / 1000
            while (left := end - time.monotonic()) > 0:
                terminal.read(left)
            screens.append(len(terminal.output))

    with game(*seeded("medium", 9), size=FILM_SIZE) as terminal:
        press("", 0.6)
        for number, (keys, _, cursor) in enumerate(careful_play("medium", 9)):
            if number == 7:
                for key, seconds in (("i", NO_SLIP), ("i", 0.8), ("i", 1.4), ("i", 2.6)):
                    press(key, seconds)
                # The hint has moved the cursor, and the next keys start from where it was.
                keys = ESC + "[H" + ESC + "[5~" + walk(Square(0, 0), cursor) + keys[-1]
            press(keys[:-1], 0.12)
            press(keys[-1], 0.2 if number else 0.8)
        press("", 3.5)
    # Drawing a frame takes longer than it lasts, so they are drawn afterwards.
    film, frames = Emulator(FILM_SIZE), []
    for length in screens:
        film.output = terminal.output[:length]
        frames.append(render(film))
    first, *rest = frames
    first.save(FOLDER / "demo.gif", save_all=True, append_images=rest, duration=FRAME_MS, loop=0)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for draw in (expert, odds_and_loss, proof, after_some_weeks, others, recording):
        draw()
