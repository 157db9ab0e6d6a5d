"""Commands that ask or draw on a terminal, beside a game in another window."""

from minesweeper_tui import LEVELS, Move
from minesweeper_tui.formats.files import export_game, read_game
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.setup import Setup
from tests.boards import SMALL, recorded
from tests.games import WIN, finish, play
from tests.terminal import Terminal


def test_a_flag_placed_while_export_asks_does_not_hide_the_export(game_store, time, tmp_path):
    game = play(Game(Setup(LEVELS["expert"]), game_store, time.clock), time, "D4")
    with Terminal("export", "last", tmp_path / "a.json") as terminal:
        terminal.wait_for("Go on?")
        game.play(Move.flag(game.board.mines.first()))
        terminal.send("y\n")
        assert terminal.wait_for_exit() == 0
    assert read_game(str(tmp_path / "a.json")).state().board == game.board
    assert (finish(game, time).assisted, game.rank) == (True, None)


def test_an_import_leaves_only_its_messages_on_a_terminal(tmp_path):
    for number in range(20):
        game = recorded(SMALL, *WIN, player=str(number))
        export_game(game, tmp_path / f"{number}.evf", force=False)
    (tmp_path / "[b]bad.avf").touch()
    with Terminal("import", ".", cwd=tmp_path) as terminal:
        assert terminal.wait_for_exit() == 2
        assert [line.rstrip() for line in terminal.lines if line.strip()] == [
            "minesweeper: [b]bad.avf: It is empty.",
            "Imported 20 games. Refused: 1.",
        ]
