"""Fair games, through saving, a second window, undo, retry and sharing."""

import sqlite3
from contextlib import closing

import pytest

from minesweeper_tui import LEVELS, IllegalMove, Level, Move, Square, deal
from minesweeper_tui.engine.errors import Cancelled
from minesweeper_tui.engine.level import Dealing
from minesweeper_tui.engine.record import EventKind
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.game_store import GameStore
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.solver.analysis import Analysis
from minesweeper_tui.storage.store import Store
from tests.boards import drawn, squares
from tests.games import finish, play

DENSE = Level(8, 8, 22)
# After A5, the two ends are each a 50/50.
TWO_PAIRS = "*. .. .. .. .. .. .. .. *."


@pytest.fixture
def game(game_store, time):
    setup = Setup.of(drawn(TWO_PAIRS, start="A5"), fair=True)
    return play(Game(setup, game_store, time.clock), time, "A5")


@pytest.fixture
def other_window(game_store):
    with closing(Store(game_store.store.path)) as store:
        yield GameStore(store)


def unlucky_move(board):
    """A safe square if there is one, and otherwise a guess that holds a mine."""
    analysis = Analysis(board.position)
    unsure = board.hidden - analysis.mines
    return Move.dig((analysis.safe or unsure & board.mines or unsure).first())


def play_unluckily(game, time, moves=1000):
    game.begun or game.play(Move.dig(game.board.start or game.board.level.centre))
    while moves and not game.board.over:
        time.wait(1)
        game.play(unlucky_move(game.board))
        moves -= 1
    return game


def test_forced_guesses_and_rescues_are_counted(game, time):
    record = play(game, time, "B1", "A9").record
    assert game.board.status == "won"
    assert (set(record.forced), set(record.rescued)) == (squares("B1 A9"), squares("A9"))


def test_the_same_guess_loses_a_classic_game(game_store, time):
    game = play(Game(Setup.of(drawn(TWO_PAIRS)), game_store, time.clock), time, "A5", "A1")
    assert (game.board.status, game.record.forced) == ("lost", ())


def test_the_history_tells_of_rescues_only_when_the_game_is_over(game, game_store, time):
    assert game_store.store.entry(play(game, time, "A1").id).rescues is None
    assert game_store.store.entry(finish(game, time).id).rescues == 1


def test_with_no_start_square_the_first_dig_is_a_forced_guess(game_store, time):
    game = play(Game(Setup.of(drawn(TWO_PAIRS), fair=True), game_store, time.clock), time, "A1")
    assert (game.record.rescues, game_store.store.load(game.id)) == (1, game.record)
    assert game.record.shared_board == drawn(TWO_PAIRS)


def test_a_seed_begins_with_its_classic_board(game_store, time):
    game = play_unluckily(Game(Setup(DENSE, Dealing.FAIR, 1), game_store, time.clock), time)
    assert game.record.shared_board.mines == deal(DENSE, DENSE.centre, 1).mines != game.board.mines


def test_a_resume_at_every_move_gives_the_same_game(game_store, other_window, time):
    setup = Setup(DENSE, Dealing.FAIR, 2)
    whole = play_unluckily(Game(setup, game_store, time.clock), time)
    friend = Game(Setup.of(whole.record.shared_board, fair=True), game_store, time.clock)
    while not play_unluckily(friend, time, 1).board.over:
        assert other_window.store.load(friend.id) == friend.record
        friend = Game.resumed(friend.id, game_store, time.clock)
    assert whole.record.rescues > 2
    assert (friend.board, friend.record.rescued) == (whole.board, whole.record.rescued)


def test_a_dig_and_its_layout_are_stored_together_or_not_at_all(game, game_store, time):
    before = game_store.store.load(game.id)
    with closing(sqlite3.connect(game_store.store.path, isolation_level=None)) as db:
        db.execute(
            "CREATE TRIGGER no BEFORE UPDATE ON layouts BEGIN SELECT raise(ABORT, 'no'); END"
        )
        assert game_store.store.load(play(game, time, "A1").id) == before
        db.execute("DROP TRIGGER no")
    assert game_store.store.load(play(game, time, "f A9").id) == game.record


def test_two_windows_that_guess_differently_each_keep_their_layout(game, other_window, time):
    second = Game.resumed(game.id, other_window, time.clock)
    play(game, time, "A1")
    play(second, time, "A9")
    assert [other_window.replayed(one.id)[1].board for one in (game, second)] == [
        game.board,
        second.board,
    ]
    assert other_window.store.entry(second.id).forked_from == game.id


def test_help_in_a_window_that_has_the_old_layout_still_counts(game, other_window, time):
    second = Game.resumed(game.id, other_window, time.clock)
    play(game, time, "A1")
    second.accept_assist(EventKind.HINT)
    assert play(game, time, "B9").assisted


def test_an_undo_keeps_the_rescue_and_what_it_showed(game, game_store, time):
    assert play(game, time, "A1").guesses_are_protected
    game.accept_assist(EventKind.UNDO)
    assert not game.guesses_are_protected
    assert play(game, time, "B1").board.status == "lost"
    assert game_store.replayed(game.id)[1].board == game.board


def test_a_mine_that_has_exploded_stays_a_mine(game_store, time):
    setup = Setup.of(drawn("... ... ... .*. ..."), fair=True)
    game = play(Game(setup, game_store, time.clock), time, "A5", "B4")
    assert game.board.status == "lost"  # The far squares were safe.
    for _ in range(2):
        game.accept_assist(EventKind.UNDO)
    assert play(game, time, "B4").board.status == "lost"


@pytest.mark.parametrize("seed", range(4))
def test_no_number_ever_changes_and_the_log_replays_through_undos(seed, game_store, time):
    game, shown = Game(Setup(Level(12, 12, 42), Dealing.FAIR, seed), game_store, time.clock), {}
    for moves, undos in [(40, 36), (5, 2), (30, 9), (1000, 0)]:
        for _ in range(moves):
            if game.begun and game.board.over:
                break
            if undos == 2:  # Take another way than before.
                game.play(Move.dig(max(game.board.hidden - game.board.mines)))
            else:
                play_unluckily(game, time, 1)
            for square, number in game.board.position.numbers.items():
                assert shown.setdefault(square, number) == number
        for _ in range(undos):
            if game.can_undo and game.moves > 1:
                game.accept_assist(EventKind.UNDO)
                assert game.board.mines == game.record.mines
    assert game.record.rescues
    assert game_store.replayed(game.id)[1].board == game.board


def test_a_retry_is_fair_and_counts_only_the_guesses_before_it(game, game_store, time):
    original = play(game, time, "A1", "B9").record
    retry = play(Game.retry(original, 2, game_store, time.clock), time, "A9")
    assert (retry.board.status, retry.record.forced) == ("won", tuple(sorted(squares("A1 A9"))))
    assert game_store.load(retry.id).shared_board == original.shared_board


def test_both_layouts_of_a_fair_game_are_seen(game, game_store, time):
    record = play(game, time, "A1", "B9").record
    assert all(game_store.known_board(mines).seen for mines in (record.first_mines, record.mines))


def test_fair_games_have_their_own_statistics_and_best_times(game_store, time):
    level = LEVELS["intermediate"]
    game = play_unluckily(Game(Setup(level, Dealing.FAIR), game_store, time.clock), time)
    assert game.rank == 1
    assert [game_store.store.outcomes(level, kind) for kind in (Dealing.FAIR, Dealing.CLASSIC)] == [
        ["won"],
        [],
    ]


def test_a_guess_may_be_slow_whether_or_not_it_holds_a_mine(game):
    moves = ("A1", "B1", "f A1", "A5", "Z9")
    assert [game.may_be_slow(Move.parse(move)) for move in moves] == [True, True] + [False] * 3


def test_preparing_changes_nothing_and_can_be_cancelled(game):
    def cancel(_share):
        raise Cancelled

    before, move = game.record, Move.parse("A1")
    prepared = game.prepare(move)
    with pytest.raises(Cancelled):
        game.prepare(move, cancel)
    assert game.record == before
    assert Square.parse("A1") in game.play(move, prepared).opened


def test_a_refused_dig_moves_no_mine(game, time):
    with pytest.raises(IllegalMove):
        play(game, time, "f A1", "A1")
    assert game.record.first_mines is None
