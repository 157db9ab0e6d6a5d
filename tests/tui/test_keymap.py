import re
from string import ascii_lowercase

import pytest
from textual.events import Key

from minesweeper_tui.tui.input.keymap import ACTIONS, Keymap, Where


async def test_every_action_is_performed_by_the_screen_that_it_is_for(playing):
    async with playing() as player:
        declared = {Where.GAME: player.app.screen.actions()}
        await player.play("E1")
        await player.press("r")
        on_summary = player.app.screen.actions()
        await player.press("enter")
        # Where a screen can go back, the menu key does that.
        declared[Where.REVIEW] = {*on_summary, *player.app.screen.actions(), "menu"}
    for action in ACTIONS:
        performed = all(action.name in declared[where] for where in action.where)
        assert performed, action.name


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
        ({"flag": tuple(map(chr, range(0x4E00, 0x5000)))}, "more than 40 keys"),
        ({"next_move": ("esc",)}, "always leaves the review"),
        ({"flag": ("ctrl+c",)}, "always quits"),
        ({"dig": ("x",), "flag": ("X",)}, "given to dig too"),
    ],
)
def test_a_bad_key_is_explained_and_the_action_keeps_its_own(chosen, words):
    keymap = Keymap(chosen)
    assert words in str(keymap.problems[0])
    assert keymap.keys("flag") == ["f"]


def actions_for(keymap, keys, where=Where.GAME):
    return [keymap.action(where, Key(key, key)) for key in keys]


def test_by_default_every_action_has_all_its_keys():
    keymap = Keymap({})
    assert keymap.problems == []
    for action in ACTIONS:
        assert len(keymap.keys(action.name)) == len(action.keys.split()), action.name


@pytest.mark.parametrize("where", [Where.GAME, Where.REVIEW])
@pytest.mark.parametrize(
    "letters",
    ["фисвуапршолдьтщзйкыегмцчня", "ФИСВУАПРШОЛДЬТЩЗЙКЫЕГМЦЧНЯ", "αβψδεφγηιξκλμνοπ;ρστθωςχυζ"],
)
def test_russian_and_greek_keys_do_what_the_latin_keys_in_their_places_do(letters, where):
    latin = actions_for(Keymap({}), ascii_lowercase, where)
    assert actions_for(Keymap({}), letters, where) == latin


def test_a_semicolon_quits_only_on_a_greek_layout():
    assert actions_for(Keymap({}), ";φ;f;") == [None, "flag", "quit", "flag", None]


def test_a_letter_that_the_player_has_bound_is_itself():
    keymap = Keymap({"up": ("й",), "flag": ("z",)})
    assert actions_for(keymap, "йqяф") == ["up", "quit", "flag", "left"]
    assert [keymap.key_of(Key(key, key)) for key in "йн"] == ["й", "y"]


@pytest.mark.parametrize("action", ACTIONS, ids=lambda action: action.name)
def test_only_an_action_that_play_needs_is_warned_about_when_it_loses_its_keys(action):
    taker = "quit" if action.name == "help" else "help"
    keymap = Keymap({taker: tuple(action.keys.split())})
    warned = action.name in re.findall(r"\w+", "".join(map(str, keymap.problems)))
    assert warned == (action.name in ("dig", "flag", "up", "down", "left", "right", "menu"))


@pytest.mark.parametrize(
    ("chosen", "warning"),
    [
        ({"flag": ("space",)}, 'dig has no key, since "space" is given to flag. Give it one.'),
        ({"dig": ()}, "dig has no key. Give it one."),
        ({"flag": ("t",), "switch": ()}, ""),
        ({"flag": ("space",), "dig": ("f",)}, ""),
    ],
)
def test_the_warning_says_where_the_key_went_unless_that_was_meant(chosen, warning):
    assert "".join(map(str, Keymap(chosen).problems)) == warning


def test_a_file_older_than_an_action_may_use_its_key_without_a_warning():
    keymap = Keymap({"flag": ("e",), "dig": ("b", "space")})
    assert (keymap.keys("lesson"), keymap.problems) == ([], [])


async def test_the_help_shows_an_action_as_unbound(playing, write_settings):
    write_settings('[keys]\nflag = "e"')
    async with playing(size=(100, 160)) as player:
        await player.press("?")
        assert "unbound Open the lesson" in player.text


@pytest.mark.parametrize("key", ["enter", "escape", "up", "down", "left", "tab", "end", "pageup"])
@pytest.mark.parametrize("action", ["menu", "quit", "dig"])
def test_menus_keep_their_keys_whatever_is_bound(action, key):
    event = Key(key, None)
    assert Keymap({action: (key,)}).in_menu(event) == Keymap({}).in_menu(event) is not None


def test_the_keys_that_make_moves_follow_the_bindings():
    keymap = Keymap({"dig": ("enter",)})
    assert [keymap.makes_a_move(Key(key, None)) for key in ("enter", "f", "space")] == [
        True,
        True,
        False,
    ]
