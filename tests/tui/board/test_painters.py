from itertools import combinations, product
from unicodedata import east_asian_width, lookup

import pytest
from PIL import ImageChops
from rich.color import Color, ColorSystem
from textual.geometry import Size

from minesweeper_tui.engine.picture import Face
from minesweeper_tui.tui.board.design import design_of
from minesweeper_tui.tui.board.painters import paint
from minesweeper_tui.tui.board.pixels import sextants
from minesweeper_tui.tui.board.scene import Effect, Mark, State, Tile, Triumph
from minesweeper_tui.tui.board.viewport import SCALES
from minesweeper_tui.tui.look import Look
from minesweeper_tui.tui.terminal.capabilities import in_ascii
from minesweeper_tui.tui.terminal.pictures import picture_in
from minesweeper_tui.tui.themes import PALETTES
from tests.tui.board.tiles import KINDS, OTHERS, scales_of

FIXED = [name for name, palette in PALETTES.items() if palette.fixed]
LOOKS = {
    **{name: Look(name, False, "auto") for name in PALETTES},
    "sextants": Look("dark", False, "auto", sextants=True),
    "sextants in 16 colours": Look("terminal", False, "auto", "standard", sextants=True),
    "ascii": Look("dark", True, "auto", blocks=False),
    "no colour": Look("terminal", False, "auto", colours=None),
    "console": Look("terminal", False, "auto", "standard", blocks=False),
}
ALL_SCALES = scales_of(LOOKS["dark"])
CELL = Size(9, 18)
PICTURED = {name: Look(name, False, "auto", cell=CELL) for name in PALETTES}
CURSORS = [Tile(face, State.CURSOR) for face in (Face.HIDDEN, Face.EMPTY, "1", Face.FLAG)]
TILES = [
    kind._replace(state=state, shade=shade)
    for kind, state, shade in product(KINDS + OTHERS, State, (0, 1))
]
SYSTEMS = [ColorSystem.TRUECOLOR, ColorSystem.EIGHT_BIT]


def contrast(one, other, system=ColorSystem.TRUECOLOR):
    """As WCAG 2 defines it."""

    def luminance(colour):
        channels = colour.downgrade(system).get_truecolor().normalized
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
        return sum(c * weight for c, weight in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))

    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def segments(tile, scale, look):
    return [segment for line in paint(tile, scale, look) for segment in line]


def text_of(tile, scale, look):
    return "".join(segment.text for segment in segments(tile, scale, look))


def image_of(tile, scale, look):
    text, style, _ = segments(tile, scale, look)[0]
    return picture_in(text, style).image(look.cell).convert("RGB")


def is_sextant(glyph):
    return "\U0001fb00" <= glyph <= "\U0001fb3b"


def test_the_contrast_formula():
    assert contrast(Color.parse("#000000"), Color.parse("#ffffff")) == pytest.approx(21)
    assert contrast(Color.parse("#777777"), Color.parse("#ffffff")) == pytest.approx(4.48, abs=0.01)


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("theme", FIXED)
def test_every_digit_and_mark_has_a_contrast_of_4_5(theme, system):
    look = LOOKS[theme]._replace(colours="256" if system is ColorSystem.EIGHT_BIT else "truecolor")
    looks = look, look._replace(blocks=False), look._replace(sextants=True)
    still = [tile for tile in TILES if not tile.effect]
    written = {
        (text.strip(), style)
        for tile, size, look in product(still, ("small", "medium"), looks)
        for text, style, _ in segments(tile, SCALES[size], look)
        if any(c != " " and not "▀" <= c <= "▟" for c in text)
    }
    assert {text for text, _ in written} >= {*"12345678X⚑✱✓", "⚑✗"}
    assert any(is_sextant(glyph) for text, _ in written for glyph in text)
    faint = {
        (s.color.name, s.bgcolor.name)
        for _, s in written
        if contrast(s.color, s.bgcolor, system) < 4.5
    }
    assert faint == set()


@pytest.mark.parametrize("theme", PICTURED)
def test_every_digit_and_mark_of_a_picture_has_it_too(theme):
    inks = {design_of(tile, PICTURED[theme]).ink for tile in TILES if not tile.effect}
    assert {ink for ink in inks if contrast(*map(Color.parse, ink)) < 4.5} == set()


@pytest.mark.parametrize("theme", FIXED)
def test_words_have_it_too(theme):
    p = PALETTES[theme]
    pairs = [*product((p.text, p.muted, p.accent, p.good, p.bad, p.gold), (p.background, p.panel))]
    assert [pair for pair in [*pairs, p.face] if contrast(*map(Color.parse, pair)) < 4.5] == []


@pytest.mark.parametrize("page", ["#000000", "#ffffff"])
def test_the_terminal_themes_words_can_be_read_on_black_and_on_white(page):
    xterm = {"bright_blue": "#5c5cff", "bright_red": "#ff0000", "magenta": "#cd00cd"}
    p = PALETTES["terminal"]
    for name in (p.accent, p.good, p.bad, p.gold):
        assert contrast(Color.parse(xterm[name]), Color.parse(page)) > 3.9


@pytest.mark.parametrize("theme", FIXED)
def test_a_number_can_be_read_while_an_opening_ripples(theme):
    looks = LOOKS[theme], PICTURED[theme]
    for digit, effect, look in product("12345678", (Effect.WET, Effect.DRYING), looks):
        design = design_of(Tile(digit, effect=effect), look)
        assert design.emblem == digit
        assert contrast(*map(Color.parse, design.ink)) > 3


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("theme", FIXED)
def test_hidden_and_open_ground_differ_plainly_in_lightness(theme, system):
    p = PALETTES[theme]
    assert contrast(Color.parse(p.tile.on), Color.parse(p.ground), system) > 1.8


@pytest.mark.parametrize("name", LOOKS)
def test_nothing_is_told_by_colour_alone(name):
    """Two squares that mean different things differ in shape, or plainly in lightness."""
    look = LOOKS[name]

    def shape(tile, scale):
        """Its characters and effects, and which of its cells share a background."""
        cells = [(c, style) for text, style, _ in segments(tile, scale, look) for c in text]
        grounds = list(dict.fromkeys(style.bgcolor for _, style in cells))
        return [
            (
                in_ascii(c) if look.ascii else c,
                *map(bool, (s.reverse, s.underline, s.strike, s.dim)),
            )
            + ((grounds.index(s.bgcolor),) if look.sprites else ())
            for c, s in cells
        ]

    def as_light(one, other):
        grounds = (segments(tile, scale, look)[0].style.bgcolor for tile in (one, other))
        return not look.colours or contrast(*grounds) < 1.5

    for scale in ALL_SCALES:
        shapes = {tile: shape(tile, scale) for tile in KINDS + CURSORS}
        pairs = combinations(shapes, 2)
        assert [(a, b) for a, b in pairs if shapes[a] == shapes[b] and as_light(a, b)] == [], scale


@pytest.mark.parametrize("theme", PICTURED)
def test_no_two_pictures_look_alike_in_grey(theme):
    """At least a fiftieth of their pixels differ by an eighth of the way from black to white."""
    look = PICTURED[theme]

    def alike(one, other):
        return sum(ImageChops.difference(one, other).histogram()[32:]) < one.width * one.height / 50

    for scale in scales_of(look):
        greys = {tile: image_of(tile, scale, look).convert("L") for tile in KINDS + CURSORS}
        assert [(a, b) for a, b in combinations(greys, 2) if alike(greys[a], greys[b])] == [], scale


@pytest.mark.parametrize("cell", [Size(6, 13), Size(17, 31)], ids=str)
def test_every_picture_fills_exactly_its_cells(cell):
    look = PICTURED["dark"]._replace(cell=cell)
    for tile, scale in product(KINDS + OTHERS + CURSORS, scales_of(look)):
        widths = [sum(part.cell_length for part in line) for line in paint(tile, scale, look)]
        assert widths == [scale.width] * scale.height
        if tile in CURSORS or scale.height == 1:
            pixels = scale.width * cell.width, scale.height * cell.height
            assert image_of(tile, scale, look).size == pixels


@pytest.mark.parametrize("name", ["dark", "sextants", "terminal", "ascii", "no colour"])
def test_every_tile_fills_its_square_with_glyphs_of_one_column(name):
    glyphs = set()
    for tile, scale in product(TILES[::2], ALL_SCALES):
        lines = ["".join(text for text, *_ in line) for line in paint(tile, scale, LOOKS[name])]
        assert [len(line) for line in lines] == [scale.width] * scale.height
        glyphs.update(*lines)
    assert [
        g for g in glyphs if east_asian_width(g) not in ("N", "Na") and not "─" <= g <= "▟"
    ] == []
    assert any(map(is_sextant, glyphs)) == LOOKS[name].sextants
    assert [g for g in glyphs if in_ascii(g) == "?" and not is_sextant(g)] == ["?"]


def test_each_sextant_is_the_one_that_unicode_names():
    older = {"": " ", "135": "▌", "246": "▐", "123456": "█"}
    for pixels in product((False, True), repeat=6):
        lit = "".join(str(place) for place, on in enumerate(pixels, 1) if on)
        expected = older.get(lit) or lookup(f"BLOCK SEXTANT-{lit}")
        assert sextants([pixels[:2], pixels[2:4], pixels[4:]]) == [expected]


@pytest.mark.parametrize("name", LOOKS)
def test_in_the_smallest_squares_a_blank_parts_each_sign_from_the_next(name):
    seconds = {text_of(tile, SCALES["small"], LOOKS[name])[1] for tile in TILES}
    # With no near shade, the terminal's own colours make their chequer with a texture.
    assert seconds - {"░"} == {" "}
    assert "░" not in seconds or not LOOKS[name].palette.fixed


@pytest.mark.parametrize("name", LOOKS)
def test_in_the_smallest_squares_only_clues_are_digits(name):
    others = (text_of(t, SCALES["small"], LOOKS[name]) for t in TILES if not t.face.isdigit())
    assert not any(map(str.isdigit, "".join(others)))


@pytest.mark.parametrize("name", LOOKS)
def test_a_percentage_shows_wherever_there_is_room(name):
    for tile, scale in product(TILES, ALL_SCALES[:-1]):
        if tile.risk == 0.25 and tile.state is not State.PRESSED:
            assert "25" in text_of(tile, scale, LOOKS[name]), (tile, scale)


@pytest.mark.parametrize("cell", [Size(7, 15), CELL], ids=str)
def test_the_smallest_picture_has_each_percentage_in_sharp_pixels(cell):
    look = PICTURED["dark"]._replace(cell=cell)
    tiles = [Tile(Face.HIDDEN, risk=n / 100) for n in range(1, 100)]
    inks = {
        image_of(tile, SCALES["small"], look).convert("L").point(lambda v: v > 250).tobytes()
        for tile in tiles
    }
    assert len(inks) == 99
    assert min(map(sum, inks)) > 15


@pytest.mark.parametrize("theme", ["dark", "classic"])
def test_a_picture_with_a_percentage_keeps_its_lip(theme):
    look = PICTURED[theme]
    image = image_of(Tile(Face.HIDDEN, risk=0.25), SCALES["large"], look).convert("L")
    face, lip = (image.getpixel((image.width // 2, y)) for y in (9, image.height - 4))
    assert lip < face - 20


def test_in_16_colours_black_is_never_bold():
    look = LOOKS["console"]
    styles = {
        s.style for t, scale in product(TILES, ALL_SCALES[-4:]) for s in segments(t, scale, look)
    }
    black = [style for style in styles if style.color.name == "black"]
    assert black
    assert not any(style.bold for style in black)


@pytest.mark.parametrize("theme", FIXED)
def test_in_256_colours_only_plain_squares_are_shaded(theme):
    """A shade of any other colour could round to one that means something else."""
    look, small = Look(theme, False, "auto", "256"), SCALES["small"]
    for tile in KINDS:
        if design_of(tile, look).ink.on not in (look.palette.tile.on, look.palette.ground):
            assert paint(tile._replace(shade=1), small, look) == paint(tile, small, look)


@pytest.mark.parametrize("face", [Face.HIDDEN, "1"])
@pytest.mark.parametrize("theme", FIXED)
def test_the_chequers_shades_differ_a_little_among_256_colours(theme, face):
    look = Look(theme, False, "auto", "256")
    tiles = Tile(face), Tile(face, shade=1)
    plain, shaded = (segments(tile, SCALES["small"], look)[0].style.bgcolor for tile in tiles)
    assert 1.02 < contrast(plain, shaded, ColorSystem.EIGHT_BIT) < 1.5


@pytest.mark.parametrize("theme", FIXED)
def test_a_win_looks_like_neither_a_flag_nor_a_loss(theme):
    p = PALETTES[theme]
    won, best = (design_of(Tile(Face.FLAG, triumph=kind), LOOKS[theme]).ink.on for kind in Triumph)
    assert len({won, best, p.flag.on, p.fatal.on, p.mine.on}) == 5


@pytest.mark.parametrize("mark", [Mark.EVIDENCE, Mark.BROKEN, Mark.BETTER_CLICK])
def test_a_marked_picture_keeps_its_number(mark):
    look = PICTURED["dark"]
    for scale in scales_of(look):
        images = {image_of(Tile(digit, mark=mark), scale, look).tobytes() for digit in "12345678"}
        assert len(images) == 8


@pytest.mark.parametrize("mark", [Mark.START, Mark.GROUP, Mark.MINE, Mark.GUESS, Mark.RIVAL])
def test_a_mark_never_hides_a_flag_or_a_number(mark):
    for face, sign in ((Face.FLAG, "⚑"), ("3", "3")):
        assert sign in text_of(Tile(face, mark=mark), SCALES["small"], LOOKS["dark"])
