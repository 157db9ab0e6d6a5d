from datetime import date, timedelta

import pytest

from minesweeper_tui import LEVELS, Square
from minesweeper_tui.dealer.daily import daily_board
from minesweeper_tui.dealer.stream import Stream, random_layouts
from tests.boards import squares
from tests.dealer.by_counting import unsettled_by_counting

START = Square.parse("I9")
# Players compare these boards with each other. If one changes, mend the code and not the answer.
KNOWN = {
    "2024-02-29": """
        N2 K3 B4 E4 H4 I4 E5 F5 J5 A6 K6 A7 B7 I7 N7 F8 L8 O8 D9 M9
        O9 I11 M11 B12 I12 J12 B13 C13 D13 M13 D14 G14 J14 L14 A15 P15 B16 F16 M16 N16
    """,
    "2026-12-25": """
        J1 O1 A2 N2 A3 I3 C4 A5 E5 H5 J5 F6 J6 B7 D7 M7 D8 E8 G8 D9
        O10 C11 G11 I11 F12 I12 G13 I13 J13 D14 N14 O14 P14 A15 C15 E15 J15 F16 H16 N16
    """,
    "2027-01-01": """
        A1 M1 B2 D2 K2 B3 F3 I3 H5 J5 D6 I6 J6 O6 A7 E7 H7 L7 P7 B8
        L10 J11 O11 A12 C12 L12 B13 B14 K14 M14 B15 G15 K15 N15 A16 C16 G16 J16 K16 N16
    """,
    "2040-07-04": """
        B1 G1 I1 K1 L1 P1 M2 I3 J3 K3 P3 F4 L4 D5 F5 H5 P5 L6 O6 A7
        J7 K7 L7 P8 E9 G11 C12 E12 I12 K12 N12 H13 F14 I14 L14 D15 H15 D16 H16 I16
    """,
}


@pytest.mark.parametrize("day", KNOWN)
def test_known_answers(day):
    assert daily_board(date.fromisoformat(day)).mines == squares(KNOWN[day])


@pytest.mark.parametrize("day", [date.min, *(date(2027, 3, n) for n in range(1, 9)), date.max])
def test_it_is_the_first_layout_of_the_day_that_counting_clears(day):
    layouts = random_layouts(LEVELS["intermediate"], START, Stream(f"daily {day}"))
    expected = next(mines for mines in layouts if not unsettled_by_counting(mines, START))
    assert daily_board(day).mines == expected


def test_each_day_has_its_own_intermediate_board_with_the_same_start():
    boards = [daily_board(date(2027, 1, 1) + timedelta(days)) for days in range(365)]
    assert len({board.mines for board in boards}) == 365
    for board in boards:
        assert (board.level, board.start) == (LEVELS["intermediate"], START)
        assert not board.opened
