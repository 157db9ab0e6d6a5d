from contextlib import suppress

import pytest

from minesweeper_tui import LEVELS, IllegalMove, Level, Move, Square, deal
from minesweeper_tui.cli.named_game import named_game
from minesweeper_tui.engine.level import Dealing
from minesweeper_tui.engine.record import EventKind
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.game.starting import Launch
from minesweeper_tui.storage import rows
from tests.boards import drawn, squares
from tests.games import WIN, finish, play, small_game

EXPERT = LEVELS["expert"]


def test_the_first_dig_deals_and_keeps_earlier_flags(game_store, time):
    game = play(Game(Setup(EXPERT, seed=7), game_store, time.clock), time, "f A1", "D4")
    assert game.board.mines == deal(EXPERT, Square.parse("D4"), 7).mines
    assert game.board.flags == squares("A1")


def test_only_digs_and_chords_are_moves_but_everything_is_a_click(game_store, time):
    game = small_game(game_store, time, "C5", "f F4", "E4")
    for refused in ("C5", "G9"):
        with pytest.raises(IllegalMove):
            game.play(Move.parse(refused))
    assert (game.moves, game.score.clicks) == (2, 4)


def test_the_clock_runs_from_the_first_dig_to_the_result(game_store, time):
    game = small_game(game_store, time, "f A3", "C5")
    assert game.ms == 0
    time.wait(2.5)
    assert game.ms == 2500
    play(game, time, "F3", "F2", "F1")
    time.wait(60)
    assert game.ms == 5500
    assert str(game.score) == "3BV 4, 0.73 3BV/s, 80% efficiency"


def test_the_clock_stops_while_paused_suspended_or_closed(game_store, time):
    game = small_game(game_store, time, "C5", "F3")
    game.pause()
    time.wait(60)
    game.resume()
    with time.clock.suspended():
        time.wait(60)
    time.wait(2)
    game.close()
    time.wait(days=1)
    again = Launch(resume=True).game(game_store, time.clock)
    assert (again.ms, again.paused, again.board) == (3000, True, game.board)


def test_a_finished_game_is_not_resumed(game_store, time):
    small_game(game_store, time, "C5", "F3").close()
    small_game(game_store, time, *WIN)
    assert Launch(resume=True).game(game_store, time.clock) is None


def test_only_the_first_assist_is_asked_for_twice(game_store, time):
    game = small_game(game_store, time, "C5", "F3", "F2")
    assert (game.assist(EventKind.UNDO), game.assisted, game.moves) == (False, False, 3)
    assert (game.assist(EventKind.UNDO), game.assisted, game.moves) == (True, True, 2)
    assert game.assist(EventKind.HINT)


def test_a_move_or_another_assist_in_between_asks_again(game_store, time):
    game = small_game(game_store, time, "C5")
    game.assist(EventKind.HINT)
    play(game, time, "F3")
    assert [game.assist(EventKind.HINT), game.assist(EventKind.ODDS), game.assisted] == [False] * 3


def test_undoing_a_loss_starts_the_clock_again(game_store, time):
    game = small_game(game_store, time, "C5", "E1")
    time.wait(60)
    game.accept_assist(EventKind.UNDO)
    time.wait(1)
    assert (game.board.status, game.ms) == ("playing", 2000)
    assert Game.resumed(game.id, game_store, time.clock).board == game.board


def test_undoing_the_first_dig_keeps_the_layout_and_its_safe_start(game_store, time):
    game = play(Game(Setup(EXPERT), game_store, time.clock), time, "D4")
    opened = game.board.opened
    game.accept_assist(EventKind.UNDO)
    assert (game.can_undo, game.board.start) == (False, Square.parse("D4"))
    assert play(game, time, "D4").board.opened == opened


def test_a_win_stands(game_store, time):
    assert not small_game(game_store, time, *WIN).can_undo


def test_a_best_time_is_for_each_level_and_mode(game_store, time):
    def new_best(seconds, level="small", no_guess=False):
        game = Game(Setup(LEVELS[level], Dealing.of(no_guess)), game_store, time.clock)
        return finish(game, time, seconds=seconds).rank == 1

    assert [new_best(20), new_best(30), new_best(20), new_best(19)] == [True, False, False, True]
    assert new_best(40, "medium")
    assert new_best(40, no_guess=True)


def test_boards_that_could_have_been_seen_and_assisted_games_set_no_best(game_store, time):
    helped = play(Game(Setup(LEVELS["small"]), game_store, time.clock), time, "A1")
    helped.accept_assist(EventKind.HINT)
    games = [
        helped,
        small_game(game_store, time, "C5"),
        Game(Setup(LEVELS["small"], seed=1), game_store, time.clock),
        Game(Setup.of_day(time.clock.today()), game_store, time.clock),
        Game.retry(helped.record, 0, game_store, time.clock),
    ]
    assert [finish(game, time).rank for game in games] == [None] * 5
    assert game_store.store.best_games(LEVELS["small"], Dealing.CLASSIC) == []


def test_a_game_left_after_its_first_dig_is_dropped_but_one_quit_is_kept(game_store, time):
    small_game(game_store, time, "C5").leave()
    assert game_store.store.count() == 0
    small_game(game_store, time, "C5", "f A3").leave()
    small_game(game_store, time, "E1").leave()
    small_game(game_store, time, "C5").close()
    assert game_store.store.count() == 3


def test_a_dropped_game_still_sets_the_last_level(game_store, time):
    play(Game(Setup(EXPERT), game_store, time.clock), time, "D4").leave()
    assert game_store.last_level() == EXPERT


def test_a_retry_is_a_new_assisted_game_from_before_the_move(game_store, time):
    lost = small_game(game_store, time, "C5", "F2", "f A3")
    lost.accept_assist(EventKind.UNDO)
    play(lost, time, "E1")
    original = game_store.store.load(lost.id)
    retry = play(Game.retry(original, 4, game_store, time.clock), time, "F3", "F1")
    assert (retry.board.status, retry.assisted, retry.moves) == ("won", True, 4)
    assert (game_store.store.count(), game_store.store.load(lost.id)) == (2, original)


def test_a_size_that_cannot_be_dealt_is_played_again_as_it_is():
    tiny = Setup.of(drawn("*. .."))
    assert tiny.again(Dealing.CLASSIC, None) == tiny
    assert Setup(EXPERT, seed=3).again(Dealing.HARD, None) == Setup(EXPERT, Dealing.HARD)


def test_a_retry_is_stored_by_its_first_move_and_a_peek_does_not_make_a_game_the_latest(
    game_store, time
):
    old = small_game(game_store, time, "C5", "F3")
    retry = Game.retry(old.record, 1, game_store, time.clock)
    assert retry.id is None
    play(retry, time, "f A3")
    old.accept_assist(EventKind.PEEK)
    assert game_store.unfinished_latest() == retry.id == 2


def test_a_refused_click_is_logged_only_if_it_is_on_the_board_of_a_game_in_play(game_store, time):
    game = small_game(game_store, time, "C5")
    for move in ("B5", "G9", "E1", "F1"):
        with suppress(IllegalMove):
            game.play(Move.parse(move))
    assert [(event.kind, str(event.square)) for event in game.record.events] == [
        ("dig", "C5"),
        ("wasted", "B5"),
        ("dig", "E1"),
    ]


def test_a_hint_starts_a_paused_clock_but_a_peek_does_not(game_store, time):
    game = small_game(game_store, time, "C5")
    game.pause()
    game.accept_assist(EventKind.PEEK)
    assert not game.ticking
    game.accept_assist(EventKind.HINT)
    assert game.ticking


def test_leaving_a_saved_game_writes_nothing(game_store, time, monkeypatch):
    game = small_game(game_store, time, *WIN)
    monkeypatch.setattr(game_store.store, "extend", lambda *_, **__: pytest.fail("saved again"))
    game.leave()


def test_flags_placed_at_one_stroke_are_a_click_each(game_store, time):
    game = small_game(game_store, time, "C5")
    assert not game.flag_around(Square.parse("E3"))
    assert game.flag_around(Square.parse("D1")) == game.board.flags == squares("E1 E2")
    assert (game.score.clicks, game_store.store.load(game.id)) == (3, game.record)


def test_flags_placed_at_one_stroke_are_one_undo_even_after_a_resume(game_store, time):
    game = small_game(game_store, time, "C5", "f A3")
    game.flag_around(Square.parse("D1"))
    game = Game.resumed(game.id, game_store, time.clock)
    game.accept_assist(EventKind.UNDO)
    assert game.board.flags == squares("A3")
    assert game_store.replayed(game.id)[1].board == game.board


def test_flags_placed_apart_are_undone_apart_even_in_one_millisecond(game_store, time):
    game = small_game(game_store, time, "C5")
    for move in ("f E1", "f E2"):
        game.play(Move.parse(move))
    game.accept_assist(EventKind.UNDO)
    assert game.board.flags == squares("E1")


def test_a_win_knows_the_best_time_before_it(game_store, time):
    games = (Game(Setup(EXPERT), game_store, time.clock) for _ in range(3))
    wins = [finish(game, time, seconds=s) for game, s in zip(games, (20, 9, 30), strict=True)]
    assert [win.times_to_beat for win in wins] == [[], [20_000], [9000, 20_000]]


def test_the_custom_size_is_remembered_apart_from_the_last_level(game_store):
    assert game_store.last_custom_level() is None
    game_store.remember_custom_level(Level(7, 8, 9))
    game_store.remember_level(EXPERT)
    assert game_store.last_custom_level() == Level(7, 8, 9)


def test_a_board_won_by_its_first_dig_counts_but_sets_no_best_time(game_store, time):
    game = Game(Setup(Level(4, 4, 1)), game_store, time.clock)
    game.play(Move.parse("A1"), drawn(".... .... .... ...*"))
    assert (game.board.status, game.rank) == ("won", None)
    assert game_store.store.outcomes(game.board.level, Dealing.CLASSIC) == ["won"]
    assert game_store.store.best_games(game.board.level, Dealing.CLASSIC) == []


def test_each_grade_of_logic_has_its_own_best_time(game_store, time):
    for seconds, dealing in enumerate(Dealing, 1):
        game = Game(Setup(LEVELS["medium"], dealing), game_store, time.clock)
        game.play(Move.parse("E5"), deal(LEVELS["medium"], Square(4, 4), 1))
        assert finish(game, time, seconds=seconds).rank == 1
        assert game_store.store.load(game.id).dealing is dealing
    best = [game_store.best_times(LEVELS["medium"], dealing) for dealing in Dealing]
    assert best == [[1000], [2000], [3000], [4000], [5000]]


@pytest.mark.parametrize("dealing", Dealing)
def test_the_grade_is_remembered_and_dealt(dealing, game_store, time):
    game_store.remember_dealing(dealing)
    game = Game(Setup(EXPERT, game_store.last_dealing(), seed=1), game_store, time.clock)
    assert game.prepare(Move.parse("D4")) == deal(EXPERT, Square(3, 3), 1, logic=dealing.logic)


def test_a_game_has_figures_in_the_store_only_while_it_is_over(game_store, time):
    game = small_game(game_store, time, "C5", "F3", "E1")
    assert game_store.store.entry(game.id).score == game.score == (2000, 3, 4, 2)
    game.accept_assist(EventKind.UNDO)
    assert game_store.store.entry(game.id).score is None


def test_a_command_loads_a_stored_game_once(game_store, time, monkeypatch):
    game, load, loads = small_game(game_store, time, "C5"), rows.load_record, []
    monkeypatch.setattr(rows, "load_record", lambda *args: loads.append(args) or load(*args))
    assert named_game(str(game.id), game_store).state().assisted
    assert len(loads) == 1


def test_figures_of_a_shorter_log_are_not_shown(game_store, time):
    game = small_game(game_store, time, "C5", "E1")
    with game_store.store.database.writing() as db:
        db.execute("UPDATE games SET events = events + 1")
    assert game_store.store.entry(game.id).score is None
