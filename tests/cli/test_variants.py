"""`--variant`, and the typed game on a variant."""

import re

import pytest

from minesweeper_tui import LEVELS, Square
from minesweeper_tui.engine.variants import VARIANTS
from minesweeper_tui.formats.boards.share_code import write_code
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.setup import Setup
from tests.boards import SMALL, drawn
from tests.command import run
from tests.games import finish
from tests.neighbours import around, each_variant

KNIGHT_CODE = write_code(drawn(SMALL, variant="knight"))


def typed(options, *lines):
    ran = run("--plain", *options.split(), typed="".join(f"{line}\n" for line in lines))
    assert (ran.status, ran.err) == (0, "")
    return ran.out


@pytest.mark.parametrize(
    ("args", "words"),
    [
        ("--variant spiral", "Choose hexagons, torus, knight or cross."),
        ("--variant torus --daily", "the daily board is ordinary"),
        ("--variant knight --rows 4 --cols 9 --mines 3", "from 5 to 255 for the knight variant"),
        (f"--variant cross --board {KNIGHT_CODE}", "can't change the rules of a given board"),
        (f"--variant ordinary --board {KNIGHT_CODE}", "can't change the rules of a given board"),
        ("generate --variant spiral", "No variant is called"),
    ],
)
def test_bad_arguments_are_refused(args, words):
    ran = run(*args.split())
    assert (ran.status, ran.out, words in ran.err) == (2, "", True)


@each_variant
def test_look_names_every_neighbour_and_no_direction(variant):
    level = LEVELS["medium"].with_variant(variant)
    answer = typed(f"--level medium --variant {variant}", "look A2").partition("> look A2\n")[2]
    _, *named = map(Square.parse, re.findall(r"\b[A-I]\d\b", answer))
    assert named == sorted(around(level, Square.parse("A2")))
    assert f"It has {len(named)} neighbours." in answer
    assert not re.search("Above|Below|Left|Right", answer)


@each_variant
def test_the_introduction_and_the_help_give_the_variants_own_rule(variant):
    out = " ".join(typed(f"--level small --variant {variant}", "help").split())
    assert (out.count(VARIANTS[variant].rule), "eight" in out) == (2, False)


def test_hexagons_are_printed_in_offset_rows():
    rows = typed("--level small --variant hexagons").splitlines()
    assert [row for row in rows if "#" in row][:2] == [" 1  # # # # # #", " 2   # # # # # #"]


def test_the_typed_menu_turns_the_variant_for_presets_and_custom_sizes():
    out = typed("", "9", "variant", "variant", "5", "menu", "6", "4", "5", "6", "7")
    assert "The variant is now knight. A number counts the mines a knight's move from it." in out
    assert "Expert knight (16x30, 130 mines)" in out
    assert "Rows must be from 5 to 255 for the knight variant, not 4." in out
    assert "5x6/7 knight (5x6, 7 mines)" in out


def test_variant_alone_opens_the_menu_on_it_and_ordinary_leaves_it():
    assert "Medium cross (9x9, 16 mines)" in typed("--variant cross", "2", "E5")
    assert "Medium cross (9x9, 16 mines)" in typed("", "")
    assert "Medium (9x9, 10 mines)" in typed("--variant ordinary", "")


def test_every_command_tells_a_games_variant(game_store, time):
    finish(Game(Setup(LEVELS["large"].with_variant("torus")), game_store, time.clock), time)
    for command in (["history"], ["stats"], ["review", "last"]):
        assert [found["variant"] for found in run(*command, "--json").objects] == ["torus"]
        assert "Large torus" in run(*command).out
    assert run("history", "--csv").out.splitlines()[1].endswith(",torus")
    assert run("progress", "--level", "large", "--variant", "torus").out.startswith("Large torus.")
    assert "You can choose large --variant torus." in run("progress", "--level", "large").out
