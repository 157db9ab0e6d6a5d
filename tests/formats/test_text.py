import pytest

from minesweeper_tui.formats.text import decode_text

TEXT = "Café\n..*\n"


@pytest.mark.parametrize(
    "data",
    [
        *(TEXT.encode(name) for name in ("utf-8", "cp1252", "utf-16-le", "utf-16-be")),
        *(
            f"\ufeff{TEXT}".encode(name)
            for name in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
        ),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
        TEXT.encode() + b"\x1a",
    ],
)
def test_text_reads_the_same_however_it_was_saved(data):
    assert decode_text(data) == TEXT


def test_bytes_that_mean_nothing_are_replaced():
    assert decode_text(b"a\x81") == decode_text(b"\xff\xfea\0b") == "a\ufffd"
