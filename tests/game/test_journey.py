"""The journey's stages, its stars, and what its games count for."""

import sqlite3
from contextlib import closing

import pytest

from minesweeper_tui import BadInput
from minesweeper_tui.engine.record import EventKind
from minesweeper_tui.game import assists, captions
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.journey import CHAPTERS, LAST_STAGE, STAGES, Progress, stage_of
from minesweeper_tui.game.level_menu import LevelMenu
from minesweeper_tui.game.stages import deal_stage
from minesweeper_tui.game.starting import Launch
from minesweeper_tui.history.luck import LuckReport
from minesweeper_tui.history.outcome import standing
from minesweeper_tui.history.progress import Costs, Wins, recent_costs
from minesweeper_tui.history.stats import level_stats
from minesweeper_tui.history.study import catch_up
from minesweeper_tui.learn.lessons import LESSONS, lesson_on
from minesweeper_tui.learn.topics import TOPICS
from minesweeper_tui.storage import database
from minesweeper_tui.storage.training import TrainingStore
from minesweeper_tui.storage.trends import Subject
from tests.game.stages import ONE_ONE_STAGE, by_proof, won
from tests.games import finish, play


@pytest.fixture
def begun(game_store, time):
    return play(Game(ONE_ONE_STAGE, game_store, time.clock), time, "A1")


def test_every_lesson_stands_once_on_the_path():
    on_the_path = [stage.lesson for stage in STAGES if stage.lesson]
    assert on_the_path == [lesson.id for lesson in LESSONS]


def test_stages_keep_the_numbers_that_stars_are_stored_under():
    assert [(name, stages[0].number) for name, stages in CHAPTERS.items()] == [
        ("First steps", 1),
        ("Along a wall", 6),
        ("Corners and holes", 15),
        ("Saving clicks", 23),
        ("Deeper logic", 26),
        ("Guessing", 34),
        ("Hexagons", 41),
        ("Torus", 46),
        ("Knight", 51),
        ("Cross", 56),
    ]
    assert len(STAGES) == 60


def test_every_stage_has_a_lesson_and_a_topic_that_exist():
    for stage in map(stage_of, range(1, 120)):
        assert lesson_on(stage.taught_by)
        assert stage.need.topic in (None, *TOPICS)


def test_a_stage_follows_the_lesson_on_its_pattern():
    for stage in STAGES[:33]:
        teaches = lesson_on(stage.taught_by).teaches
        assert teaches in (stage.need.pattern, None, "clicks")


def test_the_stages_without_end_are_mixed_and_grow():
    first, later = ([stage_of(n).level for n in range(start, start + 9)] for start in (61, 151))
    assert len({level.variant for level in first}) == 5
    assert all(after.mines > before.mines for before, after in zip(first, later, strict=True))


@pytest.mark.parametrize("number", [0, -1, LAST_STAGE + 1])
def test_there_is_no_stage_outside_them(number):
    with pytest.raises(BadInput, match=f"there is no stage {number}"):
        stage_of(number)


def test_a_newcomer_may_start_any_chapter_and_nothing_else():
    progress = Progress({})
    firsts = [stages[0].number for stages in CHAPTERS.values()]
    assert [stage.number for stage in progress.stages if progress.is_open(stage)] == [*firsts, 61]


def test_a_win_opens_the_next_stage_alone():
    progress = Progress({6: 1})
    assert [progress.is_open(stage_of(number)) for number in (6, 7, 8)] == [True, True, False]


@pytest.mark.parametrize(
    ("wins", "current"),
    [
        ([], 1),
        ([1, 2], 3),
        ([41, 1], 2),
        ([1, 41], 42),
        ([2, 3, 1], 4),
        ([60], 61),
        ([LAST_STAGE], 1),
    ],
)
def test_the_current_stage_is_the_first_to_win_after_the_latest_win(wins, current):
    progress = Progress(dict.fromkeys(wins, 1))
    assert progress.current.number == current
    assert progress.current in progress.stages


@pytest.mark.parametrize(("late", "stars"), [(0, 3), (0.01, 2)])
def test_the_third_star_is_for_the_target_time(game_store, time, late, stars):
    assert won(game_store, time, 6, stage_of(6).target_seconds + late).stars == stars
    assert game_store.journey().stars == {6: stars}


@pytest.mark.parametrize("help_taken", [EventKind.HINT, EventKind.ODDS, EventKind.UNDO])
def test_help_leaves_one_star(begun, time, help_taken):
    play(begun, time, "f A3")
    assert assists.request(begun, help_taken, "Ask").endswith("a win will earn only one star.")
    begun.accept_assist(help_taken)
    assert by_proof(begun, time).stars == 1


def test_a_lucky_dig_leaves_one_star_and_is_named(begun, time):
    game = by_proof(play(begun, time, "B3"), time)
    assert game.stars == 1
    assert standing(game, time.clock.now()).startswith("That was lucky: B3 wasn't proved safe")


def test_a_chord_on_a_lucky_flag_is_a_lucky_dig(begun, time):
    assert by_proof(play(begun, time, "f A3", "A2"), time).stars == 1


def test_a_forced_guess_on_a_fair_stage_costs_no_star(game_store, time):
    game = won(game_store, time, 34)
    assert (bool(game.record.forced), game.stars) == (True, 3)


def test_a_loss_earns_nothing_even_if_it_is_undone(begun, game_store, time):
    play(begun, time, "A3")
    assert (begun.award, standing(begun, time.clock.now())) == (None, "")
    assert assists.request(begun, EventKind.UNDO, "Ask").endswith("a win will earn no star.")
    begun.accept_assist(EventKind.UNDO)
    assert (by_proof(begun, time).board.status, game_store.journey().stars) == ("won", {})
    assert LevelMenu(game_store, Launch()).again(begun).stage == 6


def test_a_look_at_the_mines_from_another_window_earns_nothing(begun, game_store, time):
    Game.resumed(begun.id, game_store, time.clock).accept_assist(EventKind.PEEK)
    assert (by_proof(begun, time).stars, game_store.journey().stars) == (0, {})


def test_a_retry_from_the_review_earns_nothing(begun, game_store, time):
    retry = Game.retry(play(begun, time, "A3").record, 1, game_store, time.clock)
    assert (by_proof(retry, time).board.status, game_store.journey().stars) == ("won", {})


def test_the_best_stars_are_kept(game_store, time):
    kept = []
    for seconds in (100, 1, 100):
        won(game_store, time, 1, seconds)
        kept.append(game_store.journey().stars[1])
    assert kept == [2, 3, 3]


def test_a_resumed_stage_is_still_that_stage_and_keeps_its_time(begun, game_store, time):
    time.wait(100)
    begun.close()
    resumed = Launch(resume=True).game(game_store, time.clock)
    assert (captions.title_of(resumed), by_proof(resumed, time).stars) == ("Stage 6", 2)


def test_stars_show_during_an_outage_and_are_stored_after_it(game_store, time, monkeypatch):
    monkeypatch.setattr(database, "_WAIT_FOR_LOCK_MS", 0)
    monkeypatch.setattr(database, "_WAIT_FOR_LOCK_AGAIN_MS", 0)
    for number in (1, 2, 3, 4):
        won(game_store, time, number)
    with closing(sqlite3.connect(game_store.store.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        games = [won(game_store, time, 5), won(game_store, time, 1, 100)]
        during = game_store.journey()
        assert (games[0].finishes_chapter, 5 in game_store.store.stars()) == (True, False)
    game_store.save_unsaved()
    assert list(during.stars.items()) == list(game_store.store.stars().items())
    assert during.stars == dict.fromkeys(range(1, 6), 3)


def test_a_chapter_is_celebrated_once_when_its_last_gap_is_filled(game_store, time):
    news = [captions.chapter_news(won(game_store, time, number)) for number in (23, 25, 24, 24)]
    assert news == ["", "", "Chapter complete: Saving clicks!", ""]


def test_a_win_leads_to_the_next_stage_and_a_loss_to_a_fresh_board(game_store, time):
    levels = LevelMenu(game_store, Launch())
    assert levels.again(won(game_store, time, 5)).stage == 6
    lost = finish(Game(levels.stage(5), game_store, time.clock), time, win=False)
    again = levels.again(lost)
    assert (again.stage, again.given.mines == lost.board.mines) == (5, False)


def test_a_stocked_board_is_given_out_only_once(game_store):
    levels = LevelMenu(game_store, Launch())
    stocked = levels.stock(3)
    assert [levels.stage(3) is stocked for _ in range(2)] == [True, False]


def test_a_stage_leaves_the_menus_level_kind_and_variant_alone(game_store, time):
    levels = LevelMenu(game_store, Launch())
    before = levels.waiting()
    levels.follow(won(game_store, time, 51))
    assert levels.waiting() == LevelMenu(game_store, Launch()).waiting() == before


def test_journey_games_stay_out_of_every_statistic(game_store, time):
    store, setup = game_store.store, deal_stage(1, 1)
    by_proof(Game(setup, game_store, time.clock), time)
    play(Game(ONE_ONE_STAGE, game_store, time.clock), time, "A1", "A3")
    catch_up(store)
    subject = Subject(setup.level, setup.dealing)
    assert (level_stats(store), store.best_games(*subject[:2])) == ([], [])
    assert not Wins.read(store, subject).games
    assert not Costs.read(store, subject).totals
    assert not LuckReport.read(store).levels
    assert not recent_costs(store)


def test_their_mistakes_come_back_in_training(begun, game_store, time):
    play(begun, time, "A3")
    catch_up(game_store.store, own=True)
    drills = TrainingStore(game_store.store.database).waiting_drills(time.clock.today(), 8)
    assert [(drill.game, drill.cause) for drill in drills] == [(begun.id, "mistake")]


def test_the_menu_says_where_the_player_is(game_store, time):
    won(game_store, time, 5)
    assert LevelMenu(game_store, Launch()).journey_note == "stage 6, Along a wall; 3 stars"
