"""What the typed game asks of the coach. It is slow to load, so it waits until it is needed."""

from functools import partial

from minesweeper_tui.coach.hints.odds import working
from minesweeper_tui.coach.hints.pages import hint_pages
from minesweeper_tui.coach.page import Page, Told
from minesweeper_tui.coach.review.move_review import MoveReview
from minesweeper_tui.coach.review.pace import TimedMove, pace
from minesweeper_tui.coach.review.topics import Loss
from minesweeper_tui.console.terminal import patiently, say
from minesweeper_tui.dealer.rating import rate
from minesweeper_tui.engine.move import Move
from minesweeper_tui.engine.square import Namer, Square
from minesweeper_tui.game.captions import figures
from minesweeper_tui.game.game import Game
from minesweeper_tui.solver.analysis import Analysis


class TypedCoach:
    def __init__(self, game: Game, name: Namer) -> None:
        self._game, self._name = game, name

    def analysis(self) -> Analysis:
        return patiently(partial(Analysis.patient, self._game.board.position, None), working)

    def hint(self, near: Square | None, told: Told) -> list[Page]:
        game, flags = self._game, self._game.board.flags
        no_guess, fair = game.setup.dealing.no_guess, game.guesses_are_protected
        return hint_pages(
            self.analysis(), flags, near, self._name, no_guess=no_guess, fair=fair, told=told
        )

    def explain_the_end(self) -> None:
        """Say why a game was lost, and give its figures."""
        game, record = self._game, self._game.record
        if game.board.exploded:
            paced = patiently(partial(pace, record, None), lambda share: f"Reviewing: {share:.0%}.")
            assert paced.losing_move
            self._explain_loss(paced.losing_move)
        say(f"{figures(game)} {rate(record.mines, record.first_dig).sentence}")

    def _explain_loss(self, fatal: TimedMove) -> None:
        review = MoveReview(self._game.before_last_move, Move.dig(fatal.square), fatal.judgement)
        for sentence in (review.verdict(self._name), *review.reasons(self._name)):
            say(sentence)
        if fatal.judgement.loss is Loss.BAD_LUCK:
            say("Type fair for a game in which a forced guess is never a mine.")
