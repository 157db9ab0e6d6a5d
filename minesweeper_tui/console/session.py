"""The typed game, from the menu to goodbye."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date

from minesweeper_tui.console import menu
from minesweeper_tui.console.journey import choose_stage
from minesweeper_tui.console.notation import Notation
from minesweeper_tui.console.terminal import Quit, ask, print_warnings, say, show
from minesweeper_tui.console.typed_game import TypedGame
from minesweeper_tui.game.clock import Clock
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.game_store import GameStore
from minesweeper_tui.game.level_menu import LevelMenu
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.game.starting import Launch, Training, start


class TypedSession:
    def __init__(
        self, game_store: GameStore, clock: Clock, notation: Notation, brief: bool
    ) -> None:
        self._game_store = game_store
        self._clock = clock
        self._notation = notation
        self._brief = brief
        self._game: Game | None = None

    def run(self, opening: Launch | Training) -> None:
        try:
            with self._minding_signals():
                self._game = self._first_game(opening)
                while self._game:
                    self._game = self._start(self._play(self._game))
        except Quit:
            pass
        except KeyboardInterrupt:
            show("")
        finally:
            if self._game:
                self._game.close()
        print_warnings(self._game_store)
        if self._game and self._game.paused and not self._game_store.trouble:
            say("Saved. minesweeper --plain --resume carries on.")

    def _first_game(self, opening: Launch | Training) -> Game | None:
        launch = opening if isinstance(opening, Launch) else Launch()
        self._levels = LevelMenu(self._game_store, launch)
        if game := launch.game(self._game_store, self._clock):
            return game
        if launch.resume:
            say("There is no unfinished game to resume.")
        if isinstance(opening, Training):
            setup = self._train(opening.day)
        else:
            setup = (self._journey() if launch.journey else None) or self._choose()
        return self._start(setup) if setup else None

    def _play(self, game: Game) -> Setup:
        """Play this game until the player wants another."""
        self._levels.follow(game)
        typed = TypedGame(game, self._game_store, self._clock, self._notation, self._brief)
        typed.introduce()
        while True:
            print_warnings(self._game_store)
            over = game.board.over
            onward = "Next stage?" if game.stars else "Play again?"
            line = ask(f"{onward} (y/n) " if over else "Move> ")
            word = line.lower()
            if word == "new" or (over and word in ("y", "yes")):
                return self._levels.again(game)
            if word == "again" and game.setup.stage:
                return self._levels.stage(game.setup.stage)
            if word == "fair":
                return self._levels.fair_again(game)
            if word in ("m", "menu"):
                game.pause()
                if chosen := self._choose() or self._levels.redealt(game):
                    return chosen
            elif over and word in ("n", "no"):
                raise Quit
            elif over and not typed.knows(line):
                say(f"Type y, n, or menu for another level{'; or undo' if game.can_undo else ''}.")
            else:
                typed.obey(line)

    def _choose(self) -> Setup | None:
        """Show the menu. Return None if the player goes back to the game."""
        print_warnings(self._game_store)
        doors: menu.Doors = {"train": self._train, "journey": self._journey}
        return menu.choose(self._levels, self._clock.now(), doors, may_go_back=bool(self._game))

    def _journey(self) -> Setup | None:
        stage = choose_stage(self._game_store.journey())
        return self._levels.stage(stage) if stage else None

    def _train(self, day: date | None = None) -> Setup | None:
        from minesweeper_tui.console.training import train

        return train(self._game_store, self._clock, self._notation, self._brief, day)

    def _start(self, setup: Setup) -> Game:
        if self._game:
            self._game.leave()
        return start(setup, self._game_store, self._clock)

    @contextmanager
    def _minding_signals(self) -> Iterator[None]:
        """In this block, a signal to end saves the clock, and a suspension stops it."""
        handlers = {signal.SIGTERM: _quit}
        if sys.platform != "win32":
            handlers |= {signal.SIGHUP: _quit, signal.SIGTSTP: self._suspend}
        before = {number: signal.signal(number, handler) for number, handler in handlers.items()}
        try:
            yield
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)

    def _suspend(self, *_: object) -> None:
        if sys.platform != "win32":
            with self._clock.suspended():
                os.kill(os.getpid(), signal.SIGSTOP)


def _quit(*_: object) -> None:
    raise Quit
