"""What each writer sends is decoded, and compared with the pictures that it was given."""

from functools import partial
from random import Random

import pytest
from PIL import Image
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Size
from textual.strip import Strip

from minesweeper_tui.tui.terminal import placeholders
from minesweeper_tui.tui.terminal.konsole import KonsoleWriter
from minesweeper_tui.tui.terminal.link import Link
from minesweeper_tui.tui.terminal.output import Stretch
from minesweeper_tui.tui.terminal.pictures import LONGEST_SIDE, Picture
from minesweeper_tui.tui.terminal.placeholders import PlaceholderWriter
from minesweeper_tui.tui.terminal.sixel import SixelWriter
from tests.graphics import GraphicsScreen, GraphicsStream, decode_sixel
from tests.tui.terminal.conftest import CELL, wrong_cells

WRITERS = {"xterm": SixelWriter, "Konsole": KonsoleWriter, "kitty": PlaceholderWriter}
WIDTH, HEIGHT = 24, 9
GROUND, BARE = Style(color="red", bgcolor="#102030"), Style(color="default", bgcolor="default")
each_writer = pytest.mark.parametrize("kind", WRITERS)


def speckled(seed, size):
    """It has runs of one colour, for a sixel to count, among pixels that all differ."""

    def draw(seed, width, height):
        image = Image.frombytes("RGB", (width, height), Random(seed).randbytes(3 * width * height))
        image.paste((seed % 256, 90, 200), (2, 1, width - 1, height // 2))
        return image

    return Picture(partial(draw, seed), Size(*size), "#102030")


PICTURES = [speckled(seed, size) for seed, size in enumerate([(2, 1), (3, 2), (3, 2), (6, 3)])]


class Rig:
    """A writer, the lines that it is given, and the screen at the other end of its link."""

    def __init__(self, kind, cell=CELL, colours="truecolor", writer=None):
        self.link = Link(lambda: 0)
        self.writer = (writer or WRITERS[kind])(colours, self.link, cell)
        self.screen = GraphicsScreen((WIDTH, HEIGHT), kind, cell)
        self.lines = [Strip([Segment("." * WIDTH, GROUND)])] * HEIGHT
        self._stream, self._spans, self._unanswered = GraphicsStream(self.screen), [], 0
        self.show(self.whole_frame())

    def put(self, rows, x, y):
        """Lay a picture or some words over the lines. The last line is left clear."""
        for at, row in enumerate(rows, y):
            if 0 <= at < HEIGHT - 1:
                new, line, left = Strip(row).crop(max(0, -x), WIDTH - x), self.lines[at], max(0, x)
                right = left + new.cell_length
                self.lines[at] = Strip.join([line.crop(0, left), new, line.crop(right)])
                self._spans.append((at, range(left, right)))
        return self

    def whole_frame(self):
        return self.writer.frame(Stretch(y, 0, s, range(WIDTH)) for y, s in enumerate(self.lines))

    def frame(self):
        spans, self._spans = self._spans, []
        return self.show(self.writer.frame(Stretch(y, 0, self.lines[y], xs) for y, xs in spans))

    def show(self, codes):
        self._stream.feed(codes.encode())
        self._unanswered += codes.count("\x1b[c")
        return codes

    def answer(self):
        self._unanswered -= 1
        self.link.answered()
        self.show(self.writer.more())

    def catch_up(self):
        self.frame()
        while self._unanswered:
            self.answer()
        return self

    def fill(self, picture):
        for y in range(0, HEIGHT - 1, picture.size.height):
            for x in range(0, WIDTH, picture.size.width):
                self.put(picture.lines, x, y)
        return self

    @property
    def wrong_cells(self):
        return wrong_cells(self.screen, self.lines)


def words(text, style=GROUND, rows=1):
    return [[Segment(text, style)]] * rows


def test_the_sixel_decoder_reads_a_picture_that_was_worked_out_from_the_manual():
    image = decode_sixel('0;1q"1;1;4;7#1;2;100;0;0#2;2;0;0;100#1!3@$#2?A-#1???@')
    drawn = {(x, y): image.getpixel((x, y)) for x in range(4) for y in range(12)}
    red, blue = (255, 0, 0, 255), (0, 0, 255, 255)
    expected = {(0, 0): red, (1, 0): red, (2, 0): red, (1, 1): blue, (3, 6): red}
    assert {at: colour for at, colour in drawn.items() if colour[3]} == expected


@each_writer
@pytest.mark.parametrize("cell", [Size(5, 9), Size(9, 18), Size(10, 20), Size(17, 31)], ids=str)
def test_a_picture_arrives_pixel_for_pixel_and_spares_the_words_around_it(kind, cell):
    rig = Rig(kind, cell).put(PICTURES[1].lines, 4, 2).catch_up()
    assert rig.screen.pictured == {(x, y) for x in (4, 5, 6) for y in (2, 3)}
    assert rig.wrong_cells == []


@each_writer
def test_the_widest_picture_arrives(kind):
    rig = Rig(kind).put(speckled(9, (LONGEST_SIDE, 6)).lines, 1, 1).catch_up()
    assert rig.wrong_cells == []


@each_writer
def test_a_picture_arrives_in_a_terminal_of_256_colours(kind):
    assert Rig(kind, colours="256").put(PICTURES[3].lines, 0, 0).catch_up().wrong_cells == []


def test_plain_sixel_would_spoil_the_words_beside_and_under_a_picture_in_konsole():
    rig = Rig("Konsole", writer=SixelWriter).put(PICTURES[0].lines, 4, 2).catch_up()
    assert {(6, 2), (4, 3)} <= set(rig.wrong_cells)


def test_plain_sixel_would_leave_a_picture_showing_through_blanks_in_konsole():
    rig = Rig("Konsole", writer=SixelWriter).put(PICTURES[0].lines, 4, 2).catch_up()
    assert (4, 2) in rig.put(words("  ", BARE), 4, 2).catch_up().screen.pictured


@each_writer
@pytest.mark.parametrize("style", [GROUND, BARE], ids=["coloured", "bare"])
def test_words_cover_the_middle_of_a_picture_and_then_uncover_it(kind, style):
    picture = PICTURES[3]
    rig = Rig(kind).put(picture.lines, 3, 1).put(words("a ", style), 5, 2).catch_up()
    assert (len(rig.screen.pictured), rig.wrong_cells) == (16, [])
    rig.put(picture.lines, 3, 1).catch_up()
    assert (len(rig.screen.pictured), rig.wrong_cells) == (18, [])
    rig.put(words("  ", style, rows=3), 5, 1).catch_up()
    assert (len(rig.screen.pictured), rig.wrong_cells) == (12, [])


@each_writer
@pytest.mark.parametrize("corner", [(-2, -1), (WIDTH - 2, 0)])
def test_a_picture_is_cut_off_at_the_edge(kind, corner):
    rig = Rig(kind).put(PICTURES[3].lines, *corner).catch_up()
    assert rig.wrong_cells == []


@each_writer
@pytest.mark.parametrize("seed", range(3))
def test_a_run_of_partial_frames_ends_as_one_full_frame_does(kind, seed):
    """Answers come late, so many a picture is covered or replaced while it is still owed."""
    random, rig = Random(seed), Rig(kind)
    things = [*(p.lines for p in PICTURES * 2), words("ab  "), words(" c ", BARE, rows=2)]
    for _ in range(8):
        for _ in range(5):
            for thing in random.choices(things, k=random.choice([1, 2, 12])):
                rig.put(thing, random.randrange(-1, WIDTH), random.randrange(-1, HEIGHT))
            rig.frame()
        assert rig.catch_up().wrong_cells == []
    fresh = Rig(kind)
    fresh.lines = rig.lines
    fresh.show(fresh.whole_frame())
    assert fresh.catch_up().wrong_cells == []


@each_writer
def test_a_frame_that_has_not_changed_sends_no_picture_again(kind):
    rig = Rig(kind).fill(PICTURES[1]).catch_up()
    assert len(rig.whole_frame()) < 10


@each_writer
def test_clearing_leaves_no_picture_and_the_next_frame_has_them_all_again(kind):
    rig = Rig(kind).fill(PICTURES[1]).catch_up()
    rig.show(rig.writer.clear())
    assert (rig.screen.pictured, rig.screen.images) == (set(), {})
    rig.show(rig.whole_frame())
    assert rig.catch_up().wrong_cells == []


@pytest.mark.parametrize("kind", ["xterm", "Konsole"])
class TestOnASlowLink:
    @pytest.fixture
    def rig(self, kind):
        rig = Rig(kind, Size(14, 26)).fill(PICTURES[1])
        rig.frame()
        assert rig.writer.owes
        return rig

    def test_no_more_pictures_go_until_the_terminal_answers(self, rig):
        assert rig.writer.more() == ""

    def test_words_go_at_once(self, rig):
        rig.put(words("boom"), 3, 7).frame()
        assert rig.screen.display[7][3:7] == "boom"

    def test_a_keys_answer_overtakes_the_pictures_that_are_owed(self, rig):
        rig.put(PICTURES[2].lines, WIDTH - 3, 6).frame()
        rig.answer()
        assert (WIDTH - 1, 7) not in rig.wrong_cells
        assert (WIDTH - 4, 7) in rig.wrong_cells

    def test_a_picture_that_was_covered_while_it_was_owed_never_arrives(self, rig):
        rig.put(words(" " * WIDTH, BARE, rows=HEIGHT), 0, 0).catch_up()
        assert rig.screen.pictured == set()


def test_kitty_is_sent_each_picture_once_however_often_it_shows():
    rig = Rig("kitty")
    frames = [rig.fill(picture).frame() for picture in PICTURES[1:3] * 2]
    assert [frame.count("a=T") for frame in frames] == [1, 1, 0, 0]


def test_kitty_is_left_holding_only_so_many_pictures_and_loses_none_that_shows(monkeypatch):
    monkeypatch.setattr(placeholders, "_MOST_KEPT", 10)
    rig, many = Rig("kitty").put(PICTURES[3].lines, 8, 0), [speckled(n, (2, 1)) for n in range(25)]
    for picture in many * 2:
        rig.put(picture.lines, 0, 0).catch_up()
        assert len(rig.screen.images) <= 10
        assert rig.wrong_cells == []
