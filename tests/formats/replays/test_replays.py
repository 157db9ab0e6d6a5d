from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

import pytest

from minesweeper_tui import BadInput, Square
from minesweeper_tui.engine.record import Origin, Result
from minesweeper_tui.formats.files import read_game
from minesweeper_tui.formats.given import read_given
from minesweeper_tui.formats.replays.evf_writer import write_evf
from tests.boards import SMALL, drawn, mines_in
from tests.formats.replay_files import LOSS, WIN, avf, evf, mvf, rawvf, rmv

EVERY_KIND = {
    **{f"evf{version}": partial(evf, version=version) for version in range(5)},
    "avf": avf,
    "old avf": partial(avf, version=46, padding=b"\5\3\3\t\3\4"),
    "freesweeper": partial(avf, version=0),
    "rmv1": partial(rmv, version=1),
    "rmv2": rmv,
    **{f"mvf{version}": partial(mvf, version=version) for version in (97, 2006, 2007)},
    "rawvf": partial(rawvf, header="Status: won\n", place="({x} {y})"),
}
# The oldest MVF has no signature, and holds only the three classic levels.
BEGINNER = " ".join(["**.*.*.*", "..*****.", *["." * 8] * 6])
every_kind = pytest.mark.parametrize("make", EVERY_KIND.values(), ids=EVERY_KIND)


@pytest.fixture
def read(saved):
    return lambda data: read_game(saved(data))


def log(record):
    return [str(event.move or event.kind) for event in record.events]


def result(record):
    return Result.of(record.state().board)


@every_kind
def test_a_win_is_played_through_the_engine(read, make):
    record = read(make())
    assert record.mines == mines_in(SMALL)
    assert log(record) == ["C5", "f A3", "F3", "F2", "F1"]
    assert [event.ms for event in record.events] == [0, 1000, 2000, 3000, 4000]
    assert (result(record), record.ms, record.player) == (Result.WON, 4000, "Ada")
    assert (record.origin, record.start) == (Origin.FILE, Square.parse("C5"))


@every_kind
def test_a_replay_gives_its_layout_and_first_dig_as_a_board(saved, make):
    assert read_given(saved(make())).board == drawn(SMALL, start="C5")


@every_kind
def test_a_cut_replay_is_refused_wherever_it_is_cut(saved, make):
    data = make()
    names = {b"*": "game.rmv", b"\x11": "game.mvf", b"R": "game.rawvf"}
    name = names.get(data[:1], "game.avf" if b"cs=" in data else "game.evf")
    # Only the program's name, at the very end of an AVF file, can go unnoticed.
    for length in range(len(data.removesuffix(b"Arbiter"))):
        with pytest.raises(BadInput, match=name):
            read_game(saved(data[:length], name))


@pytest.mark.parametrize(
    "data",
    [evf(LOSS), avf(LOSS), rmv(LOSS, end=15), mvf(LOSS), mvf(LOSS, version=97), rawvf(LOSS)],
    ids=len,
)
def test_a_loss(read, data):
    assert (result(read(data)), read(data).ms) == (Result.LOST, 1000)


@pytest.mark.parametrize("data", [evf(WIN[:3], ms=2000), rmv(WIN[:3], end=17)], ids=len)
def test_an_unfinished_game(read, data):
    assert (result(read(data)), read(data).ms) == (Result.UNFINISHED, 2000)


def test_an_arbiter_game_may_run_out_of_time(read):
    assert result(read(avf(["left C5"] + ["move A1"] * 998))) is Result.UNFINISHED


@pytest.mark.parametrize("gesture", ["middle", "both", "right-first", "either", "middle?"])
def test_each_way_to_chord_chords_once(read, gesture):
    record = read(evf(["left F3", "right F4", "left E3", "right E2", f"{gesture} F3"]))
    assert log(record) == ["F3", "f F4", "E3", "f E2", "c F3"]


def test_shift_and_the_left_button_chord_in_arbiter(read):
    record = read(avf(["left C5", "right F4", "right E2", "shift E3", "left F1"]))
    assert log(record) == ["C5", "f F4", "f E2", "c E3", "F1"]


def test_buttons_with_no_direction_go_down_then_up(read):
    assert log(read(evf(["left? C5", "right? A3", "left? F3"]))) == ["C5", "f A3", "F3"]


def test_refused_clicks_are_wasted_and_a_left_click_never_chords(read):
    script = ["left C5", "right F4", "right E2", "left E3", "left F4", "right C5", "middle F1"]
    assert log(read(evf(script))) == ["C5", "f F4", "f E2", *["wasted"] * 4]


def test_clicks_off_the_board_are_wasted_once_the_game_is_on_unless_they_chord(read):
    script = ["left G7", "left C5", "right A9", "left G1", "both G1", "right-first G1"]
    record = read(evf(script))
    assert log(record) == ["C5", "wasted", "wasted"]
    assert [event.square for event in record.events[1:]] == [None, None]


def test_clicks_after_the_end_are_left_out(read):
    assert log(read(evf([*LOSS, "left F1"], ms=1000))) == ["C5", "E1"]


def test_the_clock_starts_at_the_first_dig(read):
    record = read(evf(["early A3", "right F4", "left F4", *LOSS], ms=1000))
    assert log(record) == ["f A3", "f F4", "wasted", "C5", "E1"]
    assert ([event.ms for event in record.events], record.ms) == ([0, 0, 0, 0, 1000], 1000)


@pytest.mark.parametrize(
    ("before", "clicks"),
    [
        (["right A3"], 1),
        (["right A3", "right A3"], 0),
        (["right A3", "right A3", "right F4"], 1),
        (["right A3", "right F4", "right F4"], 3),
        (["middle B3"], 0),
        (["right A3", "middle B3"], 2),
        (["right A3", "left G7"], 2),
    ],
)
def test_clicks_before_the_start_count_from_the_first_flag_that_stays(read, before, clicks):
    assert read(evf([*before, "left C5"])).state().clicks == clicks + 1


def test_with_superclick_a_left_click_on_a_number_chords(read):
    script = ["left C5", "right F4", "right E2", "left E3", "left A2", "left F1"]
    record = read(rawvf(script, header="SuperClick: On\nStatus: won\n"))
    assert log(record) == ["C5", "f F4", "f E2", "c E3", "wasted", "F1"]


@pytest.mark.parametrize(
    ("data", "assisted"),
    [
        (evf(summary=0xA0), False),
        (evf(summary=0x80), True),
        (evf(summary=0x80, version=3), True),
        (evf(LOSS), False),
        *((make(mode=mode), True) for make in (evf, rmv) for mode in (1, 2)),
        *((mvf(mode=mode), mode > 2) for mode in (1, 2, 3, 4)),
        *((rawvf(header=f"Mode: {mode}\n"), True) for mode in ("UPK", "Cheat (hinted)")),
        *((rawvf(header=f"Mode: {mode}\n"), False) for mode in ("Classic NG", "Eff Boards")),
    ],
    ids=lambda value: value if isinstance(value, bool) else "",
)
def test_help_cheating_or_a_known_board_is_assisted_and_is_exported_so(read, data, assisted):
    record = read(data)
    assert record.state().assisted == read(write_evf(record)).state().assisted == assisted


def test_rawvf_modes_are_known_by_their_words(read):
    assert read(rawvf(header="Mode: Classic NG\n")).dealing.no_guess
    assert read(rawvf(header="Mode: Lucky\n")).mines_could_move


def test_viennas_flood_takes_wrong_flags_off(read):
    record = read(rmv(WIN, early=["A6", "F4"]))
    assert log(record)[:4] == ["f A6", "f F4", "f A6", "C5"]
    assert result(record) is Result.WON
    assert record.state().clicks == 2 + len(WIN)


@pytest.mark.parametrize("make", [avf, evf])
def test_other_floods_stop_at_flags_unless_only_the_other_rule_gives_the_result(read, make):
    assert log(read(make(["right A6", *LOSS], **({"ms": 1000} if make is evf else {})))) == [
        "f A6",
        "C5",
        "E1",
    ]
    won = make(["right A6", *WIN], **({"summary": 0xA0} if make is evf else {}))
    assert log(read(won))[:3] == ["f A6", "f A6", "C5"]


@pytest.mark.parametrize(
    "make", [partial(avf, marks=True), partial(rmv, marks=True), partial(evf, summary=0xA0)]
)
def test_question_marks_take_a_third_click(read, make):
    record = read(make([*WIN[:-1], *["right F1"] * 3, "left F1"]))
    assert log(record)[-4:] == ["f F1", "? F1", "? F1", "F1"]


def test_an_arbiter_game_may_start_on_the_right_of_a_wide_board(read):
    record = read(avf(["left T1", "left A1"], "." + "*" + "." * 18))
    assert (log(record), result(record)) == (["T1", "A1"], Result.WON)


def test_version_4_events_that_are_not_presses_only_pass_time(read):
    extra = b"\x64\1\0\0" + b"\xc8\1\0\0" + bytes(8) + b"\xc9\1\0\0fast\0" + b"\x51\1"
    assert read(evf(extra=extra)) == read(evf())


@pytest.mark.parametrize("make", [evf, rmv])
@pytest.mark.parametrize(("mode", "start"), [(0, "C5"), (1, "None"), (4, "C5"), (5, "C5")])
def test_the_mode_says_if_the_first_dig_was_protected(read, make, mode, start):
    record = read(make(mode=mode))
    assert (str(record.start), record.dealing.no_guess) == (start, mode == 5)
    assert record.started == datetime(2023, 11, 14, 22, 13, 20, tzinfo=UTC)


def test_a_first_dig_on_a_mine_is_no_start(saved):
    path = saved(evf(["left E1"]))
    assert read_game(path).start is read_given(path).board.start is None


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (
            evf(WIN[:-1], mode=11, summary=0xA0),
            "Its mode, 11, has other rules",
        ),
        (evf(mode=6), "should be lost or unfinished, but they leave it won"),
        (mvf(WIN[:-1]), "should be won or lost, but they leave it unfinished"),
        (mvf([*LOSS, "move A1"], version=97), "should be won, but they leave it lost"),
        (rawvf(WIN[:-1], header="Time: 9.5\n"), "but they leave it unfinished"),
        (evf(LOSS, summary=0xA0), "should be won, but they leave it lost"),
        (rmv(WIN, end=15), "should be lost, but they leave it won"),
        (avf(WIN[:-1]), "should be won or lost, but they leave it unfinished"),
        (avf([*LOSS, *WIN]), "hit a mine after 1 s of a 6 s game"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_game_that_we_cannot_reproduce_says_so_but_still_has_a_board(saved, data, message):
    with pytest.raises(BadInput, match=message):
        read_game(saved(data))
    assert read_given(saved(data)).board == drawn(SMALL, start="C5")


@pytest.mark.parametrize("make", [evf, avf, rmv, mvf, EVERY_KIND["rmv1"], EVERY_KIND["evf3"]])
@pytest.mark.parametrize(
    ("raw", "name"),
    [
        (b"a:b:c #1", "a:b:c #1"),
        ("Zoë".encode(), "Zoë"),
        ("Jürgen".encode("cp1252"), "Jürgen"),
        ("Pää".encode("cp1252"), "Pää"),
        ("扫雷".encode("gbk"), "扫雷"),
        ("陈玥".encode("gbk"), "陈玥"),
        ("李喆".encode("gbk"), "李喆"),
        (b"\x1b[2J\x81\n", "?[2J\ufffd"),
        (b"", ""),
    ],
)
def test_any_name_is_read_as_plain_text(read, make, raw, name):
    assert read(make(name=raw)).player == name


def test_a_converted_replay_states_its_encoding(read):
    assert read(evf(summary=0x08, name="踩地雷".encode("big5"))).player == "踩地雷"


def test_too_many_events_are_refused(read, monkeypatch):
    for module in ("evf", "avf", "rmv", "mvf", "rawvf"):
        monkeypatch.setattr(f"minesweeper_tui.formats.replays.{module}.MOST_REPLAY_EVENTS", 50)
    for make in (
        evf,
        EVERY_KIND["evf3"],
        avf,
        rmv,
        mvf,
        partial(mvf, drawing=BEGINNER, version=96),
        rawvf,
    ):
        with pytest.raises(BadInput, match=r"more than 50 (events|lines)"):
            read(make(WIN * 20))


@pytest.mark.parametrize("mode", [*range(17), 0xFFFF])
def test_any_mode_is_read_if_it_ends_as_it_says(read, mode):
    for data in (evf(mode=mode, summary=0xA0), evf(LOSS, mode=mode), rmv(mode=mode % 256)):
        assert read(data).mines_could_move == (mode > 5)


@pytest.mark.parametrize(
    ("data", "zone"),
    [
        (evf(), UTC),
        (rmv(), UTC),
        (rawvf().replace(b"14 22:13:20", b"15T00:13:20+02:00"), UTC),
        (rawvf().replace(b"2023-11-14 22:13:20", b"1700000000000"), UTC),
        (evf(version=3, software=b"Viennasweeper", start=1_700_000_000), UTC),
        (mvf(), None),
        (mvf(version=97), None),
        (rawvf(), None),
        (evf(software=b"Arbiter"), None),
        (evf(software=b"0.97 beta"), None),
        (evf(version=3, software=b"Arbiter", start="14.11.2023.22:13:20:5503"), None),
    ],
    ids=lambda value: len(value) if isinstance(value, bytes) else "",
)
def test_a_replay_keeps_its_date_with_a_zone_only_if_it_has_one(read, data, zone):
    assert read(data).started == datetime(2023, 11, 14, 22, 13, 20, tzinfo=zone)


def test_an_arbiter_replay_keeps_its_date(read):
    assert read(avf()).started == datetime(2020, 1, 2, 10)


@pytest.mark.parametrize(
    ("stamp", "day"),
    [
        ("17.4.2018.19:45:57:5503", "2018-04-17"),
        ("2021-10-16T16:06:24", "2021-10-16"),
        ("2010-07-?? 19:58:48", "2010-07-01"),
        ("1700000000", "2023-11-14"),
        ("2021-13-16 16:06:24", None),
        ("17.19:45:57", None),
    ],
)
def test_rawvf_dates_as_each_program_writes_them(read, stamp, day):
    started = read(rawvf().replace(b"2023-11-14 22:13:20", stamp.encode())).started
    assert (started and str(started.date())) == day


@pytest.mark.parametrize("key", [0, 1, 999, 65535])
@pytest.mark.parametrize("version", [97, 2007])
def test_mvf_bits_are_put_back_in_order_for_any_key(read, key, version):
    script = ["left C5", "right F4", "right E2", "both E3", "middle A1", "left F1"]
    moves = log(read(mvf(script, version=version, key=key)))
    assert moves == ["C5", "f F4", "f E2", "c E3", "wasted", "F1"]


def test_clones_stated_time_stands_if_it_is_one_tick_from_the_last_event(read):
    assert read(mvf(version=97, ms=4010)).ms == 4010
    assert read(mvf(version=97, ms=4500)).ms == 4000


def test_the_oldest_mvf_is_read_with_each_of_its_endings(read):
    data = mvf(["left H8", "right A1", "middle C3", "left B1"], BEGINNER, version=96)
    for ending, name in ((data, "Ada"), (data[:-12], "Ada"), (data[:-122] + b"1234567890", "")):
        record = read(ending)
        assert log(record) == ["H8", "f A1", "wasted", "B1"]
        assert (record.ms, record.player, record.started) == (3000, name, None)


def test_the_oldest_mvf_is_refused_if_cut_before_its_time(saved):
    data = mvf(["left H8", "right A1", "left B1"], BEGINNER, version=96)
    for length in range(len(data) - 122):
        with pytest.raises(BadInput, match=r"game\.mvf"):
            read_game(saved(data[:length], "game.mvf"))


@pytest.mark.parametrize(
    "data",
    [
        rawvf(place="{col} {row}"),
        rawvf(place="({x} {y}) (l)"),
        rawvf().replace(b"RawVF_Version: Rev5\n", b"").replace(b"Events:\n", b""),
        rawvf().replace(b"\n", b"\r\n\r\n"),
        rawvf().replace(b".00 ", b",00\t"),
        rawvf().decode().encode("utf-16"),
        rawvf(header="SquareSize: 160\n", place="({x}0 {y}0)"),
    ],
    ids=len,
)
def test_rawvf_as_each_program_writes_it(read, data):
    assert read(data) == replace(read(evf()), started=datetime(2023, 11, 14, 22, 13, 20))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (b"Width: 6", b"Width: six", 'Width must be a whole number above 0, not "six"'),
        (b"Width: 6", b"Width: 256", "from 1 to 255 columns"),
        (b"Width: 6\n", b"", 'no "Width:" line'),
        (b"Width: 6", b"Width: 7", "line 8, column 7: This row has 6 squares"),
        (b"Height: 6", b"Height: 5", "line 13: This is row 6, but the Height is 5"),
        (b"Mines: 4", b"Mines: 5", "says 5 mines, but its board has 4"),
        (b"1.00 rc 1 3 (3 35)", b"1.00 rc 1", 'line 20: "1.00 rc 1" is not an event'),
    ],
)
def test_a_fault_in_rawvf_is_named(read, old, new, message):
    with pytest.raises(BadInput, match=message):
        read(rawvf().replace(old, new))
