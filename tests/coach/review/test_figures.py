import pytest

from minesweeper_tui import Square
from minesweeper_tui.coach.review.figures import NARROWEST, figures, time_table
from minesweeper_tui.coach.review.pace import pace
from minesweeper_tui.coach.review.summary import Summary
from minesweeper_tui.styled import action_at
from tests.boards import SMALL, recorded
from tests.coach.paced_games import NOTHING_SAFE, ONE_ONE, slip, slow_at_patterns, with_pauses
from tests.games import WIN


def rows_of(record, width=76):
    return [" ".join(line.plain.split()) for line in figures(Summary.of(record), width)]


def test_each_figure_of_a_win_has_its_meaning_beside_it():
    assert rows_of(recorded(SMALL, *WIN, start=Square.parse("C5"))) == [
        "3BV 4 the fewest digs that clear this board",
        "Speed 1.00 3BV a second",
        "Efficiency 80% 3BV a click",
        "Clicks 5 4 digs, 1 flag, 0 chords, 0 wasted",
        "Par 4 clicks, for a player who knows the mines",
    ]


def test_a_loss_has_no_par_and_says_how_much_of_the_3bv_was_done():
    rows = rows_of(recorded(SMALL, "C5", "E1"))
    assert rows[0].startswith("3BV 1 of 4 ")
    assert not any(row.startswith("Par") for row in rows)


def test_accuracy_and_luck_come_with_a_guess():
    assert rows_of(recorded(NOTHING_SAFE, "A1", "A4", start=Square(0, 0)))[-2:] == [
        "Accuracy 1 of 1 hard moves and guesses were right",
        "Luck 80% was the chance of surviving your guess",
    ]


def test_only_a_long_game_has_a_table_of_times():
    assert time_table(pace(recorded(ONE_ONE, "A1", "A3")), 76, 16) == []
    assert "Where the time went" in time_table(pace(with_pauses()), 76, 16)[0].plain


def test_a_short_table_still_accounts_for_every_move():
    record = slow_at_patterns()
    _, *rows = (line.plain for line in time_table(pace(record), 76, 2, bars=False))
    assert rows[-1].startswith("Everything else")
    assert sum(int(row[18:].split()[0]) for row in rows) == len(record.events) - 1


def test_a_row_of_the_table_leads_to_its_slowest_move():
    assert action_at(time_table(pace(with_pauses(move_9=7000)), 76, 16)[1], 0) == "move 9"


@pytest.mark.parametrize("width", [NARROWEST, 76, 110])
@pytest.mark.parametrize("game", [slow_at_patterns, slip])
def test_no_line_is_wider_than_its_room_and_no_word_is_lost(game, width):
    record = game()
    summary = Summary.of(record)
    lines = [*figures(summary, width), *time_table(summary.pace, width, 16)]
    assert max(line.cell_len for line in lines) <= width
    assert " ".join(rows_of(record, width)) == " ".join(rows_of(record, 200))
