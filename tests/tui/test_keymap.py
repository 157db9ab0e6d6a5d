import pytest
from textual.events import Key

from minesweeper_tui.tui.input.keymap import ACTIONS, Keymap, Where
from minesweeper_tui.tui.screens.game import GameScreen
from minesweeper_tui.tui.screens.playable import STEPS
from minesweeper_tui.tui.screens.review import ReviewScreen


def test_every_action_keeps_its_keys_and_has_a_screen_that_performs_it():
    keymap = Keymap({})
    for name, keys, _, where in ACTIONS:
        assert len(keymap.keys(name)) == len(keys.split())
        screen = GameScreen if Where.GAME in where else ReviewScreen
        assert name in STEPS or hasattr(screen, f"do_{name}")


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
