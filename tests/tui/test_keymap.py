import pytest
from textual.events import Key

from minesweeper_tui.tui.input.keymap import ACTIONS, Keymap, Where


async def test_every_action_is_performed_by_the_screen_that_it_is_for(playing):
    async with playing() as player:
        declared = {Where.GAME: player.app.screen.actions()}
        await player.play("E1")
        await player.press("r")
        # Where a screen can go back, the menu key does that.
        declared[Where.REVIEW] = {*player.app.screen.actions(), "menu"}
    for action in ACTIONS:
        assert all(action.name in declared[where] for where in action.where), action.name


def test_a_chosen_key_is_taken_from_the_action_that_had_it():
    keymap = Keymap({"up": ("Z",), "left": ("q", ","), "quit": ("Ctrl + Q",)})
    actions = [keymap.action(Where.GAME, Key(key, key)) for key in "zq,w"]
    assert (actions, keymap.problems) == (["up", "left", "left", None], [])
    assert Keymap({"flag": ("d",)}).keys("right") == ["right", "l"]


@pytest.mark.parametrize(
    ("chosen", "words"),
    [
        ({"flag": ("spcae",)}, 'Did you mean "space"?'),
        ({"flag": ("",)}, "one character"),
        ({"flag": ("\x1b",)}, 'no key is called "?"'),
        ({"flag": ("ctrl+c",)}, "always quits"),
        ({"dig": ("x",), "flag": ("X",)}, "given to dig too"),
    ],
)
def test_a_bad_key_is_explained_and_the_action_keeps_its_own(chosen, words):
    keymap = Keymap(chosen)
    assert words in str(keymap.problems[0])
    assert keymap.keys("flag") == ["f"]
