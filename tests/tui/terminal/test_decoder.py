import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from textual import events

from minesweeper_tui.tui.terminal.decoder import Decoder
from minesweeper_tui.tui.terminal.link import Link
from minesweeper_tui.tui.terminal.sequences import LONGEST_PASTE, PASTE_WAIT, SEQUENCE_WAIT
from tests.emulator import ESC
from tests.models import MODELS
from tests.noise import NOISE, PAYLOAD, one_of


def decoded(*pieces, link=None):
    """Strings are reads, and numbers are seconds between them, polled as Textual's drivers do."""
    now, found = 0.0, []
    decoder = Decoder(0.05, lambda: now, link)
    for piece in pieces:
        if isinstance(piece, str):
            found += decoder.feed(piece) + decoder.tick()
            continue
        end = now + piece
        while now + 0.1 <= end + 1e-6:
            now += 0.1
            found += decoder.tick()
        now = end
    return found


def names(*pieces):
    return [getattr(event, "key", type(event).__name__) for event in decoded(*pieces)]


KEYS = {
    "f": "f",
    " ": "space",
    "\x1b[A": "up",
    "\x1bOD": "left",
    "\x1b[1;130B": "shift+down",
    "\x1b[27u": "escape",
    "\x1b[99;69u": "ctrl+c",
    "\x1b[<0;12;5m": "MouseUp",
}
DELAYS = one_of(0, 0.001, 0.04, 0.15, 0.4, 0.9)


def cut_anywhere(draw, stream, after_escape):
    cuts = sorted(draw(st.sets(st.integers(1, len(stream)), max_size=12)) | {len(stream)})
    for start, end in zip([0, *cuts], cuts, strict=False):
        yield stream[start:end]
        yield draw(after_escape if stream[end - 1] == ESC else DELAYS)


@settings(max_examples=300)
@given(st.lists(NOISE | st.sampled_from(list(KEYS)), min_size=1, max_size=6), st.data())
def test_only_keys_and_clicks_come_out_however_the_input_is_cut(parts, data):
    pieces = cut_anywhere(data.draw, "".join(parts), after_escape=one_of(0, 0.04))
    assert names(*pieces, 10) == [KEYS[part] for part in parts if part in KEYS]


@settings(max_examples=200)
@given(NOISE.filter(lambda noise: not noise.startswith("\x1b]]")), DELAYS, st.data())
def test_a_long_pause_after_the_first_byte_lets_through_an_escape_at_most(noise, pause, data):
    rest = cut_anywhere(data.draw, noise[1:], after_escape=DELAYS)
    assert names(noise[0], pause, *rest, "f", 10) in (["f"], ["escape", "f"])


@pytest.mark.parametrize(
    ("sent", "key", "character"),
    [
        ("\x1b[27u", "escape", None),
        ("\x1b[27;129u", "escape", None),
        ("\x1b[99;5u", "ctrl+c", None),
        ("\x1b[122;197u", "ctrl+z", None),
        ("\x1b[1089;5u", "ctrl+c", None),
        ("\x1b[1574::99;5u", "ctrl+c", None),
        ("\x1b[27;5;99~", "ctrl+c", None),
        ("\x1b[91;5u", "ctrl+[", None),
        ("\x1b[110;3u", "alt+n", None),
        ("\x1b[1;129A", "up", None),
        ("\x1b[1;194:2C", "shift+right", None),
        ("\x1b[5;129~", "pageup", None),
        ("\x1b[1;3Q", "alt+f2", None),
        ("\x1b[9;2u", "shift+tab", None),
        ("\x1b[57414u", "enter", None),
        ("\x1b[57419u", "up", None),
        ("\x1b[57413;129u", "+", "+"),
        ("\x1b[57400;129u", "1", "1"),
        ("\x1b[32u", "space", " "),
        ("\x1b[102;65u", "f", "f"),
        ("\x1b[102;2u", "F", "F"),
        ("\x1b[47:63;2u", "?", "?"),
        ("\x1b[47;2;63u", "?", "?"),
        ("\x1b[49;2u", "shift+1", None),
        ("\x1b[[B", "f2", None),
        ("\x1b[Z", "shift+tab", None),
        ("\x1bOM", "enter", None),
        ("\x1bf", "ctrl+right", None),
        ("\x9bA", "up", None),
        ("\r", "enter", "\r"),
        ("ж", "ж", "ж"),
    ],
)
def test_a_key_means_what_it_says(sent, key, character):
    assert [(event.key, event.character) for event in decoded(sent)] == [(key, character)]


def keys_in(table):
    """Each word is what follows Esc, an equals sign, and the key."""
    return [(ESC + word.partition("=")[0], word.partition("=")[2]) for word in table.split()]


TERMINALS = {
    "rxvt-unicode": keys_in("""
        [a=shift+up [b=shift+down [c=shift+right [d=shift+left
        Oa=ctrl+up Ob=ctrl+down Oc=ctrl+right Od=ctrl+left
        [7~=home [8~=end [2~=insert [3~=delete [5~=pageup [6~=pagedown
        [7$=shift+home [8$=shift+end [5$=shift+pageup [6$=shift+pagedown
        [7^=ctrl+home [8^=ctrl+end [5^=ctrl+pageup [6^=ctrl+pagedown
        [11~=f1 [14~=f4 [15~=f5 [17~=f6 [21~=f10 [23~=f11 [24~=f12
    """),
    "linux": keys_in("""
        [[A=f1 [[B=f2 [[C=f3 [[D=f4 [[E=f5 [17~=f6 [1~=home [4~=end
        [A=up [B=down [C=right [D=left
    """),
    # This is the keypad in application mode, and then in the kitty protocol.
    "xterm": keys_in("""
        Op=0 Oq=1 Or=2 Os=3 Ot=4 Ou=5 Ov=6 Ow=7 Ox=8 Oy=9 Oj=* Ok=+ Om=- On=. Oo=/ OM=enter
        OA=up OB=down OC=right OD=left OH=home OF=end OP=f1 OQ=f2 OR=f3 OS=f4
        [57399u=0 [57408u=9 [57409u=. [57410u=/ [57411u=* [57412u=- [57413u=+ [57415u==
        [57417u=left [57418u=right [57419u=up [57420u=down [57421u=pageup [57422u=pagedown
        [57423u=home [57424u=end [57425u=insert [57426u=delete
    """),
}


@pytest.mark.parametrize("term", TERMINALS)
def test_each_terminals_own_keys_are_known(term, monkeypatch):
    monkeypatch.setenv("TERM", term)
    table = TERMINALS[term]
    assert {sent: names(sent) for sent, _ in table} == {sent: [key] for sent, key in table}


@pytest.mark.parametrize(
    "sent",
    [
        *("\x1b[<32;NaN;NaNM", "\x1b[<NaN;1;1M", "\x1b[<128;5;5M", "\x1b[<66;5;5m", "\x1b[<u"),
        *("\x1b[12;40R", "\x1b[u", "\x1b[3u", "\x1b[99999999999u", "\x1b[201~", "\x1b[32;5;5M"),
        *("\x1b(B", "\x1b/Z", "\x1b7", "\x1bM", "\x1bNq", "\x1b\\", "\x1b]0;cancelled\x18"),
        "\x1b[" + "1" * 5000 + "u",
        bytes(range(128, 256)).decode("utf-8", "surrogateescape"),
    ],
    ids=lambda sent: ascii(sent[:20]),
)
def test_what_we_dont_know_is_dropped_and_the_next_key_is_not(sent):
    assert names(sent + "f") == ["f"]


def test_rxvt_ends_some_keys_with_a_dollar(monkeypatch):
    monkeypatch.setenv("TERM", "rxvt-unicode")
    assert names("\x1b[7$f\x1b[4;2$y") == ["shift+home", "f"]


@pytest.mark.parametrize(
    ("bits", "held"),
    [(68, (True, False, False)), (72, (False, True, False)), (80, (False, False, True))],
)
def test_the_wheel_keeps_its_modifiers(bits, held):
    (turn,) = decoded(f"\x1b[<{bits};3;4M")
    assert (type(turn), turn.x, turn.y) == (events.MouseScrollUp, 2, 3)
    assert (turn.shift, turn.meta, turn.ctrl) == held


def test_a_report_of_the_size_in_pixels_leaves_clicks_in_cells():
    (press,) = decoded("\x1b[48;24;80;480;800t\x1b[<2;41;13M")
    assert (type(press), press.button, press.x, press.y) == (events.MouseDown, 3, 40, 12)


def test_the_replies_that_textual_asks_for_reach_it():
    assert names("\x1b[?2026;2$y\x1b[?2026;0$y\x1b[O\x1b[I") == [
        "TerminalSupportsSynchronizedOutput",
        "AppBlur",
        "AppFocus",
    ]


@pytest.mark.parametrize(
    ("pieces", "keys"),
    [
        ((ESC, 0.1), ["escape"]),
        ((ESC + ESC, 0.1), ["escape", "escape"]),
        ((ESC + "q",), ["escape", "q"]),
        ((ESC + "\x03",), ["ctrl+c"]),
        ((ESC + "\x1b[A",), ["escape", "up"]),
        ((ESC, 0.08, "1"), ["escape", "1"]),
        ((ESC, 0.3, "\x1b[B", "N"), ["escape", "down", "N"]),
        (("F", ESC, 0.3, "P"), ["F", "escape", "P"]),
        ((ESC, 0.3, "]", 1.1), ["escape", "]"]),
        ((ESC, 0.3, "]", 0.3, "]"), ["escape", "]", "]"]),
        (("\x1b[<0;1;1m", ESC, 0.1), ["MouseUp", "escape"]),
        (("\x1b[<35;1;1M", ESC, 0.6), ["MouseMove", "escape"]),
    ],
)
def test_escape_is_a_key_by_the_next_poll_and_spares_the_keys_after_it(pieces, keys):
    assert names(*pieces) == keys


def test_while_the_mouse_is_busy_even_a_cut_after_the_first_byte_is_mended():
    assert names("\x1b[<0;1;1M", 0.08, ESC, 0.3, "[<0;1;1m") == ["MouseDown", "MouseUp"]


def awaiting_an_answer():
    link = Link(lambda: 0)
    link.ended("")
    return link


def test_an_answer_that_is_cut_anywhere_arrives_whole_and_is_never_a_key():
    answer = MODELS["kitty"].answers(b"\x1b[>q\x1b[>c\x1b[16t\x1b[c", (10, 20))
    whole = [reply.parts[0] for reply in decoded(answer)]
    assert len(whole) == 4
    for cut in range(1, len(answer)):
        found = decoded(answer[:cut], 0.4, answer[cut:], 3, link=awaiting_an_answer())
        assert [getattr(event, "parts", [event])[0] for event in found] == whole


def test_escape_is_still_a_key_while_an_answer_is_due():
    assert [event.key for event in decoded(ESC, 0.6, link=awaiting_an_answer())] == ["escape"]


def test_an_answer_counts_even_if_its_first_byte_was_taken_for_escape():
    assert names(ESC, 0.7, "[?62;4c") == ["escape", "Reply"]


def test_a_click_that_was_taken_for_escape_isnt_made_on_the_screen_that_escape_opened():
    assert names(ESC, 0.3, "[<0;1;1M") == ["escape"]


@pytest.mark.parametrize("start", ["\x1b[", "\x1b[<1;N", "\x1b[M", "\x1bO", "\x1b]0;n", "\x1bPq"])
class TestASequenceThatNeverEnds:
    def test_gives_way_to_ctrl_c(self, start):
        assert names(start, "\x03") == ["ctrl+c"]

    def test_gives_way_to_another(self, start):
        assert names(start, "\x1b[Af") == ["up", "f"]

    def test_is_given_up_after_a_silence(self, start):
        assert names(start, SEQUENCE_WAIT + 0.1, "f") == ["f"]


@given(PAYLOAD | NOISE, st.data())
def test_a_paste_arrives_whole_however_it_is_cut(pasted, data):
    pieces = cut_anywhere(data.draw, f"[200~{pasted}\x1b[201~", after_escape=DELAYS)
    assert [event.text for event in decoded(ESC, *pieces)] == [pasted]


@pytest.mark.parametrize("ctrl_c", ["\x03", "\x1b[99;5u", "\x1b[99;133u"])
def test_a_paste_that_never_ends_gives_way_to_ctrl_c(ctrl_c):
    assert names("\x1b[200~fun", 1, ctrl_c) == ["ctrl+c"]


def test_ctrl_c_within_a_whole_paste_is_text():
    assert names("\x1b[200~a\x03b\x1b[201~") == ["Paste"]


def test_a_paste_that_never_ends_is_given_up_after_a_silence():
    assert names("\x1b[200~n", PASTE_WAIT - 1, "n", PASTE_WAIT + 0.1, "f") == ["f"]


def test_a_huge_paste_is_cut_short():
    (paste,) = decoded("\x1b[200~" + "n" * (LONGEST_PASTE + 9) + "\x1b[201~")
    assert len(paste.text) == LONGEST_PASTE
