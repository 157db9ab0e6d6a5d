"""A game from the middle of another. It is played over the review, which Esc goes back to."""

from minesweeper_tui.engine.record import Record
from minesweeper_tui.engine.square import Square
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.level_menu import LevelMenu
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.game.starting import Launch
from minesweeper_tui.tui.base_app import BaseApp
from minesweeper_tui.tui.play.screen import GameScreen


class RetryScreen(GameScreen):
    """This plays a retry. If the player asks for any other game, it closes with that one."""

    CAN_GO_BACK = True

    def __init__(self, game: Game, played: Square) -> None:
        """`played` is the square of the move that is being tried again."""
        super().__init__(game, LevelMenu(game.game_store, Launch()))
        self._played = played

    @classmethod
    def of(cls, record: Record, place: int, app: BaseApp) -> "RetryScreen":
        """Make a retry that starts just before the move at this place in the log."""
        square = record.events[place].square
        assert square
        return cls(Game.retry(record, place, app.game_store, app.clock), square)

    def on_mount(self) -> None:
        self.view.go_to(self._played)
        self.call_next(
            self.tell, "Your move again: try another square. Esc goes back to the review."
        )

    def load(self, choice: Setup | Game | None) -> None:
        if choice or self.board.over:
            self.close(choice)

    def close(self, result: Setup | Game | None = None) -> None:
        self.game.set_aside()
        super().close(result)
