from itertools import combinations, product
from unicodedata import east_asian_width

import pytest
from rich.color import Color, ColorSystem

from minesweeper_tui.engine.picture import Face
from minesweeper_tui.tui.board.painters import paint
from minesweeper_tui.tui.board.scene import Mark, State, Tile
from minesweeper_tui.tui.board.viewport import SCALES
from minesweeper_tui.tui.look import Look
from minesweeper_tui.tui.terminal.capabilities import in_ascii
from minesweeper_tui.tui.themes import PALETTES

FIXED = [name for name, palette in PALETTES.items() if palette.fixed]
LOOKS = [Look("dark", False, "auto"), Look("terminal", False, "auto"), Look("dark", True, "auto")]
KINDS = [
    *(Tile(face) for face in [*Face, *"12345678"]),
    *(Tile(Face.HIDDEN, mark=mark) for mark in Mark if mark not in (Mark.EVIDENCE, Mark.MINE)),
    Tile(Face.HIDDEN, played=True),
    Tile("1", played=True),
    Tile("1", mark=Mark.EVIDENCE),
    *(Tile(Face.HIDDEN, risk=risk) for risk in (0.03, 0.2, 0.4, 0.8)),
]
PROVED_MINES = [Tile(Face.HIDDEN, mark=Mark.MINE), Tile(Face.HIDDEN, risk=1)]
BUTTONS = [
    kind._replace(state=state, shaded=shaded)
    for kind, state, shaded in product(KINDS + PROVED_MINES, State, (False, True))
]


def contrast(one, other, system=ColorSystem.TRUECOLOR):
    """As WCAG 2 defines it."""

    def luminance(colour):
        channels = colour.downgrade(system).get_truecolor().normalized
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
        return sum(c * weight for c, weight in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))

    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def segments(button, scale, look):
    return [segment for line in paint(button, scale, look) for segment in line]


def test_the_contrast_formula():
    assert contrast(Color.parse("#000000"), Color.parse("#ffffff")) == pytest.approx(21)
    assert contrast(Color.parse("#777777"), Color.parse("#ffffff")) == pytest.approx(4.48, abs=0.01)


@pytest.mark.parametrize("system", [ColorSystem.TRUECOLOR, ColorSystem.EIGHT_BIT])
@pytest.mark.parametrize("theme", FIXED)
def test_every_digit_and_mark_has_a_contrast_of_4_5(theme, system):
    written = {
        (text.strip(), style)
        for button, scale, ascii_only in product(BUTTONS, SCALES.values(), (False, True))
        for text, style, _ in segments(button, scale, Look(theme, ascii_only, "auto"))
        if any(c != " " and not "▀" <= c <= "▟" for c in text)
    }
    assert {text for text, _ in written} >= {*"12345678X⚑✱✓", "⚑✗"}
    faint = {
        (s.color.name, s.bgcolor.name)
        for _, s in written
        if contrast(s.color, s.bgcolor, system) < 4.5
    }
    assert faint == set()


@pytest.mark.parametrize("theme", FIXED)
def test_words_have_it_too(theme):
    p = PALETTES[theme]
    pairs = product((p.text, p.muted, p.accent, p.good, p.bad), (p.background, p.panel))
    assert [pair for pair in pairs if contrast(*map(Color.parse, pair)) < 4.5] == []


@pytest.mark.parametrize("theme", PALETTES)
def test_nothing_is_told_by_colour_alone(theme):
    """Two squares that mean different things differ in shape, or plainly in lightness."""

    def alike(one, other, scale, look):
        drawn = [segments(button, scale, look) for button in (one, other)]
        texts = ["".join(segment.text for segment in square) for square in drawn]
        styles = [paint(b, scale, look)[(scale.height - 1) // 2][0].style for b in (one, other)]
        if look.ascii:
            texts = list(map(in_ascii, texts))
        if texts[0] != texts[1] or len({(s.reverse or 0, s.underline or 0) for s in styles}) > 1:
            return False
        return not look.palette.fixed or contrast(*(style.bgcolor for style in styles)) < 1.5

    cursors = [Tile(face, State.CURSOR) for face in (Face.HIDDEN, Face.EMPTY, "1", Face.FLAG)]
    for scale, ascii_only in product(SCALES.values(), (False, True)):
        look = Look(theme, ascii_only, "auto")
        assert [
            pair for pair in combinations(KINDS + cursors, 2) if alike(*pair, scale, look)
        ] == []


@pytest.mark.parametrize("look", LOOKS)
def test_every_button_fills_its_square_with_glyphs_of_one_column(look):
    for button, scale in product(BUTTONS, SCALES.values()):
        lines = ["".join(segment.text for segment in line) for line in paint(button, scale, look)]
        assert [len(line) for line in lines] == [scale.width] * scale.height
        for glyph in "".join(lines):
            assert east_asian_width(glyph) in ("N", "Na") or "─" <= glyph <= "▟"
            assert glyph == "?" or in_ascii(glyph) != "?"


def drawn_text(button, scale, look):
    return "".join(segment.text for segment in segments(button, scale, look))


@pytest.mark.parametrize("look", LOOKS)
def test_in_the_smallest_squares_only_clues_are_digits(look):
    others = [button for button in BUTTONS if not button.face.isdigit()]
    assert not any(map(str.isdigit, "".join(drawn_text(b, SCALES["small"], look) for b in others)))


@pytest.mark.parametrize("look", LOOKS)
def test_a_proved_mine_has_one_mark(look):
    for scale in SCALES.values():
        assert len({drawn_text(button, scale, look) for button in PROVED_MINES}) == 1


def test_in_16_colours_black_is_never_bold():
    styles = {
        s.style
        for b, scale in product(BUTTONS, SCALES.values())
        for s in segments(b, scale, LOOKS[1])
    }
    black = [style for style in styles if style.color.name == "black"]
    assert black
    assert not any(style.bold for style in black)


@pytest.mark.parametrize("theme", FIXED)
def test_in_256_colours_like_squares_look_alike(theme):
    look = Look(theme, False, "auto", true_colour=False)
    for button in KINDS + PROVED_MINES:
        shaded = button._replace(shaded=True)
        assert paint(shaded, SCALES["small"], look) == paint(button, SCALES["small"], look)
