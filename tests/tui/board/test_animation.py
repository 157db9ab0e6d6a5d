"""Motion is a function of time, over a board that has already changed."""

import asyncio

import pytest

from minesweeper_tui import LEVELS, Move, Square, deal
from minesweeper_tui.engine.picture import Face
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.tui.board.animation import after, win
from minesweeper_tui.tui.board.scene import Effect, Scene, Triumph
from minesweeper_tui.tui.board.viewport import SCALES, Viewport
from tests.boards import SMALL, drawn
from tests.games import WIN

EXPERT = LEVELS["expert"]
VIEW = Viewport.fit(EXPERT, SCALES["large"], 200, 55)
DEALT = deal(EXPERT, EXPERT.centre, 3)
OPENED = DEALT.apply(Move.dig(EXPERT.centre))
MOMENTS = [step / 100 for step in range(130)]


def first_moment(animation, square, effect):
    return next(t for t in MOMENTS if animation.at(t).get(square) is effect)


def won():
    board = OPENED
    while not board.over:
        board = board.apply(Move.dig((board.hidden - board.mines).first()))
    return board


def test_an_opening_ripples_outward_and_never_hides_a_number():
    ripple = after(EXPERT.centre, DEALT, OPENED, VIEW)
    assert ripple.seconds == pytest.approx(0.15)
    outward = sorted(OPENED.opened, key=lambda at: (at.row - 8) ** 2 + (at.col - 15) ** 2)
    drying = [first_moment(ripple, square, Effect.DRYING) for square in outward]
    assert drying == sorted(drying)
    assert drying[0] < drying[-1]
    for moment in MOMENTS[:16]:
        scene = Scene(OPENED.faces(), effects=ripple.at(moment))
        assert all(scene.tile(at).face == scene.faces[at.row][at.col] for at in OPENED.opened)


def test_a_lone_number_is_not_animated():
    square = next(at for at in OPENED.hidden - OPENED.mines if OPENED.number(at))
    assert after(square, OPENED, OPENED.apply(Move.dig(square)), VIEW).at(0) == {}


def test_a_loss_sets_off_the_mines_outward_from_the_fatal_one():
    fatal = OPENED.mines.first()
    lost = OPENED.apply(Move.dig(fatal))
    loss = after(fatal, OPENED, lost, VIEW)
    at_first = Scene(lost.faces(), effects=loss.at(0))
    others = sorted(
        lost.mines - {fatal}, key=lambda at: (at.row - fatal.row) ** 2 + (at.col - fatal.col) ** 2
    )
    assert {at_first.tile(mine).face for mine in others} == {Face.HIDDEN}
    assert at_first.tile(fatal).face == Face.FATAL
    blasts = [first_moment(loss, mine, Effect.BLAST) for mine in others]
    assert blasts == sorted(blasts)
    assert blasts[-1] < loss.seconds <= 1


@pytest.mark.parametrize("best", [False, True])
def test_a_win_raises_every_flag_and_a_best_adds_stars(best):
    board = won()
    sweep = win(board, VIEW, best=best)
    hoisted = [first_moment(sweep, mine, Effect.HOIST) for mine in board.mines]
    assert max(hoisted) - min(hoisted) > 0.4
    assert any(Effect.GLITTER in sweep.at(t).values() for t in MOMENTS) == best
    assert sweep.seconds <= 1.1
    assert sweep.at(sweep.seconds) == {}


def scene(player):
    return player.app.screen.view.grid.scene


async def test_the_next_move_is_played_at_once_and_ends_a_ripple(playing):
    async with playing() as player:
        player.app.animation_level = "full"
        await player.play("C5")
        assert scene(player).effects
        await player.play("f A3")
        assert (scene(player).faces[2][0], scene(player).effects) == (Face.FLAG, {})


async def test_a_loss_runs_on_in_the_result_and_then_nothing_is_drawn(playing, time):
    async with playing() as player:
        player.app.animation_level = "full"
        await player.play("C5", "E1")
        assert player.screen == "ResultModal"
        far = Square.parse("A3")
        assert scene(player).effects[far] is Effect.STILL_HIDDEN
        await player.until(lambda: time.wait(0.05) or not scene(player).effects)
        assert scene(player).tile(far).face == Face.MINE
        still = scene(player)
        await asyncio.sleep(0.1)
        assert scene(player) is still


async def test_the_result_can_be_answered_while_a_win_sweeps_the_board(playing):
    async with playing() as player:
        player.app.animation_level = "full"
        await player.play(*WIN)
        assert scene(player).effects
        await player.press("n")
        assert (player.screen, scene(player).effects, scene(player).triumph) == (
            "GameScreen",
            {},
            None,
        )


async def test_a_best_stays_gold_when_the_board_is_shown_again(playing, time):
    async with playing(Setup(LEVELS["intermediate"])) as player:
        await player.win(time)
        assert scene(player).triumph is Triumph.BEST
        await player.press("m", "escape")
        await player.resize(100, 30)
        assert scene(player).triumph is Triumph.BEST


async def test_frames_are_dropped_while_the_terminal_is_behind(playing, time, monkeypatch):
    monkeypatch.setattr("minesweeper_tui.tui.app.MinesweeperApp.is_backed_up", True)
    async with playing() as player:
        player.app.animation_level = "full"
        await player.play("C5", "E1")
        first, seen = scene(player).effects, []
        while scene(player).effects:
            seen.append(scene(player).effects)
            time.wait(0.2)
            await asyncio.sleep(0.05)
        assert len(seen) > 2
        assert all(effects is first for effects in seen)


@pytest.mark.parametrize(("level", "setting"), [("none", "true"), ("full", "false")])
async def test_the_setting_or_textuals_variable_turns_it_off(
    playing, write_settings, level, setting
):
    write_settings(f"animations = {setting}")
    async with playing() as player:
        player.app.animation_level = level
        for move in ("C5", "E1"):
            await player.play(move)
            assert scene(player).effects == {}


async def test_a_board_that_no_move_led_to_is_still(playing):
    async with playing() as player:
        player.app.animation_level = "full"
        player.app.screen.view.show_board(drawn(SMALL).apply(Move.parse("C5")))
        assert scene(player).effects == {}
