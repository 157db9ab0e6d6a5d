"""Variants in files, codes and messages. No format may turn one into another board."""

import random
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import pytest

from minesweeper_tui import BadInput, Board, Level, Move, Square, deal, mine_chances, parse_position
from minesweeper_tui.engine.picture import picture
from minesweeper_tui.engine.record import Origin
from minesweeper_tui.formats.boards.board_file import parse_board, write_board
from minesweeper_tui.formats.boards.share_code import write_code
from minesweeper_tui.formats.files import export_game, read_game
from minesweeper_tui.formats.given import read_given, read_paste
from minesweeper_tui.formats.positions.position_file import parse_view
from minesweeper_tui.formats.replays.game_json import parse_game, write_game
from minesweeper_tui.formats.table import WRITERS
from minesweeper_tui.game.captions import share_message
from tests.boards import drawn, mines_in, recorded
from tests.command import run
from tests.formats.games import random_game
from tests.neighbours import each_variant

MINES = "*...*. ..*.*. *..... .*...* ...... *....*"
# Every later release must open these three, so never regenerate them.
VERSION_2 = (Path(__file__).parent / "replays" / "game-version-2.json").read_text()
RELEASED_CODES = {
    "ms2h6g1jcknv8zjf19eyf3": "hexagons",
    "ms2t6g1jcknv8zjj21bfb3": "torus",
    "ms2k6g1jcknv8zjzpxk7m2": "knight",
    "ms2c6g1jcknv8zj110b7q2": "cross",
}
RELEASED_MESSAGE = (
    "Minesweeper, 6x6/9 knight: I lost after 2.00 s. Same board: "
    "ms2k6g1jcknv8zjzpxk7m2 (paste all this into the game to play it)"
)
GAME = replace(
    recorded(MINES, "C5", "f A3", "E1"),
    mines=mines_in(MINES, "knight"),
    start=Square.parse("C5"),
    origin=Origin.DEALT,
    started=datetime(2027, 1, 2, 9, 30, tzinfo=UTC),
)
ROWS = "\n".join(MINES.split())


def boards(variant, count):
    """Of many sizes, each a few digs in, and with a flag."""
    rng = random.Random(variant)
    while count:
        rows, cols = rng.choice([5, 6, 9, 10, 12]), rng.choice([5, 6, 9, 11, 28])
        level = Level(rows, cols, rows * cols // 5, variant)
        board = deal(level, level.centre, count).apply(Move.dig(level.centre))
        for _ in range(rng.randrange(20)):
            if safe := list(board.hidden - board.mines):
                board = board.apply(Move.dig(rng.choice(safe)))
        if not board.over:
            count -= 1
            yield board.apply(Move.flag(rng.choice(list(board.hidden))))


@pytest.mark.parametrize(("code", "variant"), RELEASED_CODES.items())
def test_released_codes_never_change(code, variant):
    board = drawn(MINES, start="C5", variant=variant)
    assert (read_paste(code).board, write_code(board)) == (board, code)


def test_a_released_message_still_starts_its_race():
    given = read_paste(RELEASED_MESSAGE)
    assert (given.board, given.rival[:2]) == (GAME.shared_board, ("lost", 2000))


def test_a_game_of_version_2_opens_whole():
    assert parse_game(VERSION_2) == GAME
    assert parse_game(VERSION_2).level.variant == "knight"


@each_variant
def test_a_message_may_be_broken_anywhere(variant):
    record = replace(GAME, mines=mines_in(MINES, variant))
    message = share_message(record)
    for place in range(message.index("ms2"), message.index(" (paste")):
        assert read_paste(f"{message[:place]}\n> {message[place:]}").board == record.shared_board


def test_a_code_with_another_variants_letter_or_none_is_refused():
    code = write_code(GAME.shared_board)
    for prefix in ("ms2h", "ms2z", "ms1", "ms1k", "ms2"):
        with pytest.raises(BadInput, match="share code is"):
            read_paste(code.replace("ms2k", prefix))


@each_variant
def test_a_board_file_comes_back_with_or_without_its_start(variant):
    for board in boards(variant, 15):
        for start in (None, board.level.centre):
            laid = Board.laid(board.mines, start)
            assert parse_board(write_board(laid)) == (laid, None, False, "")


@pytest.mark.parametrize(
    "text",
    [
        f"Variant: knight\n{ROWS}",
        f"{ROWS}\nvariant = Knight\n",
        f"```\n{ROWS}\nVariant: knight\n```",
        f"# Variant: knight\n{ROWS}",
    ],
)
def test_the_variants_line_may_be_written_in_several_ways(text):
    assert parse_board(text).board == drawn(MINES, variant="knight")


@pytest.mark.parametrize("spacing", ["", " "])
@pytest.mark.parametrize("indents", [("", " "), (" ", ""), ("    ", "      "), ("", "\t")])
def test_an_indent_makes_no_difference_to_hexagons(indents, spacing):
    def indented(rows):
        lines = (indents[row % 2] + spacing.join(line) for row, line in enumerate(rows))
        return "\n".join(["Variant: hexagons", *lines])

    board = drawn(MINES, variant="hexagons")
    assert parse_board(indented(MINES.split())).board == board
    board = board.apply(Move.parse("C5"))
    assert parse_position(indented(board.faces()), 9) == board.position


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"Variant: spiral\n{ROWS}", 'No variant is called "spiral"'),
        (f"Variant: torus\n{ROWS}\nVariant: cross", "two variants"),
    ],
)
def test_a_wrong_variants_line_is_refused(text, words):
    with pytest.raises(BadInput, match=words):
        parse_board(text)


@each_variant
@pytest.mark.parametrize("options", [{}, {"numbered": True}, {"width": 40}], ids=str)
def test_a_position_as_we_print_it_reads_back_with_no_note(variant, options):
    for board in boards(variant, 20):
        text = picture(board.faces(), board.level, len(board.flags), **options)
        assert parse_view(text) == ((board.position, board.flags, True), ""), text


@each_variant
@pytest.mark.parametrize("options", [(), ("--coords", "numbers")])
def test_a_whole_typed_game_can_be_pasted_into_analyze(variant, options):
    level, dig = Level(7, 9, 14, variant), "3,4" if options else "E4"
    sizes = "--rows", 7, "--cols", 9, "--mines", 14, "--variant", variant, "--seed", 1
    out = run("--plain", *sizes, *options, typed=f"{dig}\nodds\nodds\nhint\n").out
    position = deal(level, level.centre, 1).apply(Move.dig(level.centre)).position
    assert parse_position(out) == position
    (found,) = run("analyze", "-", "--json", typed=out).objects
    assert found["chances"] == {str(at): float(risk) for at, risk in mine_chances(position).items()}


@pytest.mark.parametrize(
    ("first", "last"), [("knight", None), (None, "knight"), ("hexagons", "torus")]
)
def test_of_a_session_only_the_last_boards_variant_counts(first, last):
    earlier, later = (drawn(MINES, "C5", variant=variant) for variant in (first, last))
    assert parse_position(f"{earlier}\nMove> new\n{later}\nMove> ") == later.position


@each_variant
def test_json_holds_a_whole_game_as_version_2(variant):
    record = random_game(1, Level(7, 9, 7, variant))
    text = write_game(record)
    assert '"version": 2' in text
    assert (parse_game(text), parse_game(text).level) == (record, record.level)


def test_an_ordinary_game_is_still_version_1_even_on_the_journey():
    text = write_game(recorded(MINES, "C5", origin=Origin.JOURNEY, stage=1))
    assert ('"version": 1' in text, '"origin": "file"' in text) == (True, True)


@pytest.mark.parametrize("suffix", WRITERS)
def test_a_format_holds_a_variant_or_refuses_it(suffix, tmp_path):
    path = tmp_path / f"game{suffix}"
    if suffix in (".json", ".txt"):
        export_game(GAME, path, force=False)
        assert read_given(str(path)).board == GAME.shared_board
    else:
        with pytest.raises(BadInput, match="can't hold the knight variant"):
            export_game(GAME, path, force=False)
        assert not path.exists()


def test_a_refused_export_leaves_an_unfinished_game_unassisted(tmp_path):
    run("--plain", "--level", "large", "--variant", "cross", "--seed", 1, typed="E5\nf A1\n")
    assert "can't hold the cross variant" in run("export", "last", tmp_path / "game.evf").err
    assert [game["assisted"] for game in run("history", "--json").objects] == [False]


def test_a_variants_game_is_imported_apart_from_the_same_moves_on_the_ordinary_board(tmp_path):
    for name, variant in (("one", "knight"), ("other", None)):
        export_game(
            replace(GAME, mines=mines_in(MINES, variant)), tmp_path / f"{name}.json", force=False
        )
    assert read_game(str(tmp_path / "one.json")).level.variant == "knight"
    run("import", tmp_path / "one.json", tmp_path / "other.json")
    assert {game["variant"] for game in run("history", "--json").objects} == {"knight", None}


@each_variant
@pytest.mark.parametrize("options", [(), ("--json",)])
def test_what_generate_prints_can_be_played(variant, options, tmp_path):
    path, level = tmp_path / "board", Level(9, 9, 10).with_variant(variant)
    path.write_text(run("generate", "--variant", variant, "--seed", 1, *options).out)
    dealt = Board.laid(deal(level, level.centre, 1).mines, level.centre)
    assert read_given(str(path)).board == dealt
