import random
from collections import Counter

import pytest

from minesweeper_tui import LEVELS
from minesweeper_tui.engine.level import Dealing
from minesweeper_tui.engine.record import EventKind
from minesweeper_tui.history.luck import LuckReport
from minesweeper_tui.history.study import catch_up
from minesweeper_tui.storage.trends import Luck, Subject
from tests.coach.paced_games import ONE_ONE
from tests.games import play
from tests.history.dealt_games import COIN_TOSS, dealt

SMALL = Subject(LEVELS["small"], Dealing.CLASSIC)


def report(losses=(), guesses=0, luck=0, variance=0):
    by_level = {SMALL: Luck(guesses, luck, variance, Counter())}
    return LuckReport(by_level, list(losses), [])


def studied(game_store):
    catch_up(game_store.store)
    return LuckReport.read(game_store.store)


def toss(game_store, time, square):
    return dealt(game_store, time, "A1", square, mines=COIN_TOSS)


@pytest.mark.parametrize(
    ("own", "unlucky", "verdict"),
    [
        (0, 0, "No losses."),
        (9, 0, "Of your last 9 losses, 9 came from a mistake or a poor guess, and 0 from"),
        (8, 2, "Of your last 10 losses, 8 came"),
        (9, 1, "You mostly lose by your own errors."),
        (17, 33, "You mostly lose by bad luck."),
        (500, 50, "You mostly lose by bad luck."),  # Only the last 50 are judged.
    ],
)
def test_losses_get_a_verdict_only_when_there_are_enough(own, unlucky, verdict):
    assert report(["mistake"] * own + ["bad-luck"] * unlucky).on_losses().startswith(verdict)


@pytest.mark.parametrize(
    ("luck", "variance", "verdict"),
    [
        (-8.5, 4.9, "In 50 guesses, you hit 8.5 more mines than the odds predict."),
        (-6, 9, "Your luck has been ordinary."),
        (-6.1, 9, "You have been unlucky."),
        (6.1, 9, "You have been lucky."),
    ],
)
def test_luck_gets_a_verdict_only_beyond_chance(luck, variance, verdict):
    assert report(guesses=50, luck=luck, variance=variance).on_luck().startswith(verdict)


@pytest.mark.parametrize("risk", [0.05, 0.2, 0.5])
def test_under_one_player_in_twenty_is_called_unlucky_by_chance(risk):
    chance, guesses = random.Random(1), int(5 / (risk * (1 - risk))) + 1
    verdicts = Counter(
        report(
            guesses=guesses,
            luck=sum(risk - (chance.random() < risk) for _ in range(guesses)),
            variance=guesses * risk * (1 - risk),
        )
        .on_luck()
        .partition(".")[0]
        for _ in range(2000)
    )
    assert 0 < verdicts["You have been unlucky"] < 100
    assert 0 < verdicts["You have been lucky"] < 100


def test_bars_end_at_the_latest_game():
    size, stacks = report(["mistake", None, *[None] * 3, "bad-luck", "poor-guess"]).bars()
    assert (size, stacks) == (5, [[1, 0, 0], [0, 1, 1]])


def test_no_bar_is_of_fewer_games_than_the_others():
    size, stacks = report(["mistake"] * 123).bars()
    assert (size, [stack[0] for stack in stacks]) == (10, [10] * 12)


def test_luck_and_losses_add_up_over_games(game_store, time):
    toss(game_store, time, "A4")
    toss(game_store, time, "A4")
    dealt(game_store, time, "C5", "F3", "E1")
    assert studied(game_store).total == (2, -1, 0.5, {"bad-luck": 2, "mistake": 1})


def test_a_guess_after_an_undo_is_no_luck_and_the_loss_still_counts(game_store, time):
    game = toss(game_store, time, "A4")
    game.accept_assist(EventKind.UNDO)
    assert studied(game_store).total == (1, -0.5, 0.25, {"bad-luck": 1})
    play(game, time, "B4")
    assert studied(game_store).total == (1, -0.5, 0.25, {"bad-luck": 1})


def test_an_abandoned_game_adds_its_luck_and_gives_nothing_away(game_store, time):
    left = dealt(game_store, time, "A1", "B3", mines=ONE_ONE)  # a needless guess
    assert studied(game_store).total.guesses == 0  # It is still being played.
    toss(game_store, time, "B4")
    assert studied(game_store).total.guesses == 2
    assert game_store.store.entry(left.id).score is None
    with game_store.store.database.reading() as db:
        assert db.execute("SELECT * FROM drills").fetchall() == []
