import re

import pytest

from minesweeper_tui import hint, parse_position
from minesweeper_tui.coach.hints.odds import Risks
from minesweeper_tui.coach.hints.pages import pages_of
from minesweeper_tui.console import terminal
from minesweeper_tui.console.odds import odds_map
from minesweeper_tui.solver.analysis import Analysis
from tests.command import run

GUESS = "Mines: 2\n1##\n###\n###\n"
WALL = "Mines: 2\n#####\n11211\n.....\n"


def test_the_board_shows_clues_odds_and_the_best_guess():
    lines = run("analyze", "-", typed=GUESS).out.splitlines()
    assert lines[:2] == ["     A   B   C", "  1  1  33%>20%"]
    assert "#: 20% each" in lines[4]
    assert "Hint: guess C1." in lines


def test_the_hints_squares_are_marked_and_its_steps_are_a_hints():
    out, best = run("analyze", "-", typed=WALL).out, hint(parse_position(WALL))
    rows = out.splitlines()[1:4]
    cells = {
        (row, col): line[3 + 4 * col : 7 + 4 * col].strip()
        for row, line in enumerate(rows)
        for col in range(5)
    }
    assert [square for square, cell in cells.items() if cell == ">ok"] == [best.square]
    assert {square for square, cell in cells.items() if "(" in cell} == {*best.numbers, *best.mines}
    assert out.endswith("".join(f"{page.text}\n" for page in pages_of(best)))


def test_json_has_the_proof():
    (found,) = run("analyze", "-", "--json", typed=WALL).objects
    assert {"pattern", "numbers", "mines", "steps", "reason", "because"} <= found["hint"].keys()
    assert found["hint"]["square"] in found["hint"]["steps"][-1]["squares"]


def test_another_notation_is_explained_on_standard_error_and_gives_the_same_answer():
    ours = run("analyze", "-", "--json", typed=WALL)
    other = run("analyze", "-", "--json", typed=WALL.replace("#", "x"))
    assert (other.out, ours.err) == (ours.out, "")
    assert other.err.startswith('standard input: Read as 3 rows of 5 squares, with "x" as hidden')


@pytest.mark.parametrize("width", [20, 80, 200])
def test_a_wide_board_is_cut_to_fit_and_colour_changes_no_text(width, monkeypatch):
    position = parse_position("Mines: 9\n1" + "#" * 29 + "\n" + "#" * 30)
    risks = Risks.from_analysis(Analysis(position))
    plain = odds_map(position, risks, width=width)
    *rows, _legend = plain.splitlines()
    assert max(map(len, rows)) < width
    assert "".join(rows).count("#") == 56
    monkeypatch.setattr(terminal, "in_colour", lambda: True)
    coloured = odds_map(position, risks, width=width)
    assert coloured != plain
    assert re.sub(r"\x1b\[[0-9;]*m", "", coloured).split() == plain.split()


def test_a_guess_is_taught_and_its_json_has_the_rule_and_the_rivals():
    assert "The rule: Take the square with the lowest risk." in run("analyze", "-", typed=GUESS).out
    (found,) = run("analyze", "-", "--json", typed=GUESS).objects
    assert found["hint"]["rule"] == "lowest-risk"
    assert [rival["chance"] for rival in found["hint"]["compared"]] == [1 / 3, 1 / 5]
    for rival in found["hint"]["compared"]:
        assert found["chances"][rival["square"]] == rival["chance"]


def test_with_no_total_it_gives_what_the_numbers_alone_prove():
    position = WALL.removeprefix("Mines: 2\n")
    (found,) = run("analyze", "-", "--json", typed="#####\n" + position).objects
    assert found["exact"] is False
    assert found["chances"] == {"A2": 0, "B2": 1, "C2": 0, "D2": 1, "E2": 0}
    assert found["hint"]["kind"] == "safe"


def test_with_no_total_and_nothing_safe_it_says_that_odds_need_the_total():
    out = run("analyze", "-", typed=GUESS.removeprefix("Mines: 2\n")).out
    assert "odds need the mine total" in out
    assert "tangled" not in out
