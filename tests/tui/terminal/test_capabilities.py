from pathlib import Path

import pytest

import minesweeper_tui
from minesweeper_tui.tui.terminal.capabilities import in_ascii, on_the_console

BOXES_AND_BLOCKS = "".join(map(chr, range(0x2500, 0x25A0)))
BRAILLE = "".join(map(chr, range(0x2800, 0x2900)))


def our_glyphs():
    files = Path(minesweeper_tui.__file__).parent.rglob("*.py")
    source = "".join(path.read_text("utf-8") for path in files if "formats" not in path.parts[-3:])
    return "".join({char for char in source if not (char.isascii() or char.isalpha())})


@pytest.mark.parametrize("convert", [in_ascii, on_the_console])
def test_every_glyph_that_we_or_a_chart_may_draw_has_one_stand_in(convert):
    glyphs = our_glyphs() + BOXES_AND_BLOCKS + BRAILLE
    missing = [old for old, new in zip(glyphs, convert(glyphs), strict=True) if new == "?"]
    assert missing == []


@pytest.mark.parametrize("convert", [in_ascii, on_the_console])
@pytest.mark.parametrize("glyphs", ["▢⚑✱∙✓✗▁▃▅▇", "▢∙░▒▓", "◂▸▴▾"])
def test_glyphs_that_are_seen_together_stay_apart(convert, glyphs):
    assert len(set(convert(glyphs))) == len(glyphs)


def test_a_players_text_keeps_its_width_and_on_the_console_its_letters():
    assert (in_ascii("é 雷"), on_the_console("é ж")) == ("? ??", "é ж")
