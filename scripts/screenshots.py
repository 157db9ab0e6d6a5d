"""Takes `screenshots/` from the installed game, played in real terminals: `make screenshots`."""

from contextlib import closing, contextmanager
from itertools import islice, pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageOps

from minesweeper_tui import LEVELS, Move, Square, deal
from minesweeper_tui.game.game_store import GameStore
from minesweeper_tui.solver.counting.chances import solve
from minesweeper_tui.storage.store import Store
from scripts.desktop import lxterminal, virtual_display, window, xterm
from scripts.simulated_player import play_for_weeks, play_until_stuck, travel

FOLDER = Path(__file__).parents[1] / "screenshots"
FILM_SIZE, LAST_FRAME_MS = (90, 36), 2500
MARGIN = 10
NO_SLIP = 0.5  # seconds


@contextmanager
def game(*args, settings="", before=None, size=(120, 36), terminal=xterm):
    with TemporaryDirectory() as home:
        Path(home, "settings.toml").write_text(settings)
        if before:
            with closing(Store(Path(home, "games.sqlite3"))) as store:
                before(GameStore(store))
        with window(terminal, size, home, *args) as shown:
            yield shown


def walk(start, end):
    down, across = end.row - start.row, end.col - start.col
    return ["Down"] * down + ["Up"] * -down + ["Right"] * across + ["Left"] * -across


def careful_play(name, seed, variant=None):
    """The keys for each move of a player who never guesses, with the board and cursor after it."""
    level = LEVELS[name].with_variant(variant)
    cursor = level.centre
    board = deal(level, cursor, seed, no_guess=True).apply(Move.dig(cursor))
    yield ["space"], board, cursor
    while not board.over:
        odds = solve(board.position)
        unflagged = (odds.mines - board.flags) & board.opened.spread()
        square = min(odds.safe | unflagged, key=cursor.distance)
        keys = [*walk(cursor, square), "f" if square in unflagged else "space"]
        board = board.apply(Move.flag(square) if square in unflagged else Move.dig(square))
        cursor = square
        yield keys, board, cursor


def seeded(name, seed):
    return "--level", name, "--seed", seed, "--no-guess"


def framed(picture):
    """Give it a margin, in the commonest colour of its bottom line."""
    bottom = picture.crop((0, picture.height - 3, picture.width, picture.height - 2))
    return ImageOps.expand(picture, MARGIN, max(bottom.getcolors(picture.width))[1])


def save(shown, name):
    shown.press([], 2)
    framed(shown.picture()).save(FOLDER / f"{name}.png", optimize=True)


def tap(shown, keys):
    """Slowly, since a quick second press of a key that changed the screen is dropped as a slip."""
    for key in keys.split():
        shown.press([key], NO_SLIP)
    return shown


def play_at_pace(shown, moves, seconds_each):
    """So that the clock shows a time that a person might take."""
    for keys, *_ in moves:
        shown.press(keys, seconds_each)


def expert():
    moves = list(islice(careful_play("expert", 12), 170))
    for name, size, terminal in (
        ("expert", (126, 38), xterm),
        ("characters", (126, 38), lxterminal),
        ("small-window", (80, 24), xterm),
    ):
        with game(*seeded("expert", 12), size=size, terminal=terminal) as shown:
            play_at_pace(shown, moves, 0.2)
            save(shown, name)


def odds_and_loss():
    moves = list(islice(careful_play("medium", 9), 4))
    _, board, cursor = moves[-1]
    with game(*seeded("medium", 9)) as shown:
        play_at_pace(shown, moves, 0.8)
        save(tap(shown, "o o"), "odds")
        risky = (board.mines - solve(board.position).mines) & board.opened.spread()
        shown.press([*walk(cursor, min(risky, key=cursor.distance)), "space"], 0)
        save(shown, "lost")


def proof():
    """A step in the middle of a hint, where a hard board first needs three numbers."""
    with game(before=play_until_stuck) as shown:
        save(tap(shown, "p i i i i"), "hint")


def after_some_weeks():
    with game(before=play_for_weeks) as shown:
        save(shown, "menu")
        save(tap(shown, "y Return"), "review")
        save(tap(shown, "Escape Right Right"), "progress")


def journey():
    with game("journey", before=travel) as shown:
        save(shown, "journey")


def hexagons():
    moves = islice(careful_play("medium", 7, "hexagons"), 6)
    with game(*seeded("medium", 7), "--variant", "hexagons") as shown:
        play_at_pace(shown, moves, 0.8)
        save(shown, "hexagons")


def others():
    with game("train") as shown:
        save(shown, "training")
    with game(*seeded("medium", 9), settings='theme = "classic"') as shown:
        play_at_pace(shown, careful_play("medium", 9), 0.6)
        save(shown, "won")


def recording():
    """Filmed as it plays, so the motion has its real speed."""
    with game(*seeded("medium", 9), size=FILM_SIZE) as shown, shown.filming() as frames:
        shown.press([], 0.6)
        for number, (keys, _, cursor) in enumerate(careful_play("medium", 9)):
            if number == 7:
                for seconds in (NO_SLIP, 0.8, 1.4, 2.6):
                    shown.press(["i"], seconds)
                # The hint has moved the cursor, and the next keys start from where it was.
                keys = ["Home", "Prior", *walk(Square(0, 0), cursor), keys[-1]]
            shown.press(keys[:-1], 0.12)
            shown.press(keys[-1:], 0.2 if number else 0.8)
        shown.press([], 2)
    lasting = [round(1000 * (end - start), -1) for (_, start), (_, end) in pairwise(frames)]
    first, *rest = in_one_palette([framed(picture) for picture, _ in frames])
    timing = {"duration": [*lasting, LAST_FRAME_MS], "loop": 0}
    first.save(FOLDER / "demo.gif", save_all=True, append_images=rest, **timing)


def in_one_palette(pictures):
    """A pixel that stays the same then keeps its colour, and costs the film nothing."""
    samples, (width, height) = pictures[::4], pictures[0].size
    strip = Image.new("RGB", (width, height * len(samples)))
    for number, sample in enumerate(samples):
        strip.paste(sample, (0, number * height))
    palette = strip.quantize(255)
    return [picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture in pictures]


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    with virtual_display():
        for take in (
            expert,
            odds_and_loss,
            proof,
            after_some_weeks,
            journey,
            hexagons,
            others,
            recording,
        ):
            take()
