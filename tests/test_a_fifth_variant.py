"""A new neighbourhood takes one table entry. This one exists only here."""

import pytest

from minesweeper_tui import LEVELS, Board, Move, Square, deal, hint, mine_chances, parse_position
from minesweeper_tui.engine.variants import VARIANTS, Neighbourhood
from minesweeper_tui.formats.boards.board_file import parse_board, write_board
from minesweeper_tui.formats.boards.share_code import write_code
from minesweeper_tui.formats.given import read_paste
from minesweeper_tui.formats.replays.game_json import parse_game, write_game
from minesweeper_tui.game.starting import Launch
from tests.boards import squares
from tests.command import run
from tests.tui.conftest import clipboard, frames, playing, utf8_terminal

__all__ = ["clipboard", "frames", "playing", "utf8_terminal"]

SIDES = Neighbourhood(
    offsets=((-1, 0), (0, -1), (0, 1), (1, 0)),
    preset_mines=(7, 15, 22, 46, 86),
    letter="s",
    counts="in the four squares that share a side with it",
)


@pytest.fixture(autouse=True)
def level(monkeypatch):
    monkeypatch.setitem(VARIANTS, "sides", SIDES)
    return LEVELS["medium"].with_variant("sides")


def test_its_numbers_count_its_neighbours(level):
    assert level.neighbours(Square.parse("B1")) == squares("A1 C1 B2")
    board = deal(level, level.centre, 1).apply(Move.dig(level.centre))
    for at in board.opened:
        assert board.number(at) == sum(mine.distance(at) == 1 for mine in board.mines)


@pytest.mark.parametrize("logic", ["easy", "normal", "hard"])
def test_hints_clear_its_no_guess_boards(level, logic):
    board = deal(level, level.centre, 1, logic=logic).apply(Move.dig(level.centre))
    while not board.over:
        square = hint(board.position).square
        assert mine_chances(board.position)[square] == 0
        board = board.apply(Move.dig(square))
    assert board.status == "won"


def test_files_and_codes_hold_it(level):
    board = Board.laid(deal(level, level.centre, 1).mines, level.centre)
    assert parse_board(write_board(board)).board == read_paste(write_code(board)).board == board
    begun = board.apply(Move.dig(level.centre))
    assert parse_position(str(begun)) == begun.position


def test_it_is_typed_stored_resumed_and_reviewed(level, game_store):
    mine = deal(level, level.centre, 1).mines.first()
    out = run("--plain", "--variant", "sides", "--level", "medium", "--seed", 1, typed="E5\n").out
    assert SIDES.rule in out
    assert "Boom!" in run("--plain", "--resume", typed=f"{mine}\n").out
    assert run("review", "last").out.startswith("Medium sides (9x9, 15 mines)")
    assert parse_game(write_game(game_store.store.load(1))).level == level


async def test_it_is_in_the_menu_and_plays_on_the_screen(level, playing, time):
    async with playing(Launch(seed=1)) as player:
        await player.click("sides")
        await player.press("2")
        assert SIDES.rule in player.text
        assert player.app.screen.view.grid.scene.counted == squares("E4 D5 F5 E6")
        await player.win(time)
        assert (player.screen, player.game.board.level) == ("ResultModal", level)
