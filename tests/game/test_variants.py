"""What a variant's games count for, and how they are chosen and stored."""

import pytest

from minesweeper_tui import LEVELS, Level, Move, deal
from minesweeper_tui.engine.level import Dealing
from minesweeper_tui.engine.race import Finish
from minesweeper_tui.engine.record import EventKind, Result
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.level_menu import LevelMenu
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.game.starting import Launch, start
from minesweeper_tui.history.progress import recent_costs
from minesweeper_tui.history.stats import level_stats
from minesweeper_tui.history.study import catch_up
from minesweeper_tui.learn.drills import drill_puzzle
from minesweeper_tui.solver.analysis import Analysis
from minesweeper_tui.storage.history_view import HistoryView
from minesweeper_tui.storage.training import TrainingStore
from tests.boards import drawn
from tests.games import finish, play
from tests.neighbours import NAMES, around, each_variant

MINES = "*...*. ..*.*. *..... .*...* ...... *....*"


def given(variant, rival=None):
    return Setup.of(drawn(MINES, start="C5", variant=variant), rival)


@each_variant
@pytest.mark.parametrize("dealing", [Dealing.CLASSIC, Dealing.FAIR, Dealing.HARD])
def test_a_game_is_stored_resumed_and_undone_under_its_own_rules(
    variant, dealing, game_store, time
):
    level = LEVELS["large"].with_variant(variant)
    game = play(Game(Setup(level, dealing, seed=1), game_store, time.clock), time, "F5")
    opening = game.board
    game.play(Move.dig((opening.hidden - opening.mines).first()))
    resumed = Launch(resume=True).game(game_store, time.clock)
    assert (resumed.board, resumed.setup.dealing) == (game.board, dealing)
    resumed.accept_assist(EventKind.UNDO)
    assert (resumed.board.level, resumed.board.opened) == (level, opening.opened)


def test_each_variant_has_statistics_best_times_and_a_filter_of_its_own(game_store, time):
    levels = [Level(9, 9, 20, variant) for variant in (None, *sorted(NAMES))]
    for seconds, level in enumerate(levels, 1):
        game = Game(Setup(level), game_store, time.clock)
        game.play(Move.dig(level.centre), deal(level, level.centre, 1))
        assert finish(game, time, seconds=seconds).rank == 1
        assert game_store.store.count(HistoryView(level)) == 1
    rows = [(row.subject.level, row.won, row.top[0].ms) for row in level_stats(game_store.store)]
    assert rows == [(level, 1, 1000 * seconds) for seconds, level in enumerate(levels, 1)]


def test_the_same_mines_under_other_rules_have_not_been_seen(game_store, time):
    def origins():
        games = (start(given(variant), game_store, time.clock) for variant in (None, *NAMES))
        return {finish(game, time).origin for game in games}

    assert (origins(), origins()) == ({"file"}, {"retry"})


def test_ending_a_game_shows_nothing_of_the_same_mines_under_other_rules(game_store, time):
    knight = play(Game(given("knight"), game_store, time.clock), time, "C5", "f A1")
    finish(Game(given("cross"), game_store, time.clock), time)
    assert not finish(knight, time).assisted


def test_a_race_is_only_on_the_friends_own_variant(game_store, time):
    game = start(given("torus", Finish(Result.WON, 20_000)), game_store, time.clock)
    assert [race.verdict for race in finish(game, time).races] == ["won"]
    assert finish(start(given(None), game_store, time.clock), time).races == []


def blunder(variant, game_store, time):
    """Lose by digging a mine while another square is provably safe."""
    level = Level(8, 8, 12, variant)
    game = play(Game(Setup(level, Dealing.EASY, seed=1), game_store, time.clock), time, "D4")
    finish(game, time, win=False)
    catch_up(game_store.store)
    return game


@pytest.mark.parametrize("variant", [None, *NAMES])
def test_only_ordinary_games_weigh_on_the_patterns_to_practise(variant, game_store, time):
    blunder(variant, game_store, time)
    assert bool(recent_costs(game_store.store)) == (variant is None)


@each_variant
def test_a_mistake_returns_in_training_turned_only_in_ways_that_keep_it(variant, game_store, time):
    game = blunder(variant, game_store, time)
    (drill,) = TrainingStore(game_store.store.database).waiting_drills(time.clock.today(), 8)
    played, turned = game.before_last_move, set()
    for tries in range(9):
        puzzle, question = drill_puzzle(drill._replace(tries=tries), game.record)
        board = puzzle.board
        numbers = [len(around(board.level, at) & board.mines) for at in board.opened]
        assert sorted(numbers) == sorted(played.position.numbers.values())
        assert len(Analysis(board.position).safe) == len(Analysis(played.position).safe)
        assert board.level.shape.neighbourhood.rule in question.text
        turned.add(board.mines)
    assert len(turned) == (2 if variant == "hexagons" else 8)


def test_the_menu_keeps_the_variant_of_the_last_game(game_store, time):
    level = LEVELS["medium"].with_variant("knight")
    play(Game(Setup(level), game_store, time.clock), time, "E5")
    assert LevelMenu(game_store, Launch()).waiting().level == level
    assert LevelMenu(game_store, Launch(variant="ordinary")).waiting().level == LEVELS["medium"]


def test_a_variant_that_the_last_size_does_not_suit_starts_from_small(game_store):
    game_store.remember_level(Level(4, 4, 2))
    waiting = LevelMenu(game_store, Launch(variant="knight")).waiting()
    assert waiting.level == LEVELS["small"].with_variant("knight")
