"""One line to paste into a chat: how a game went, and then its share code."""

import re

from minesweeper_tui.engine.record import Record, Result
from minesweeper_tui.engine.score import Score
from minesweeper_tui.engine.wording import exact_time
from minesweeper_tui.formats.boards.share_code import write_code

# Messages are kept for ever, like their codes, so these words must stay readable.
_RESULT_WORDS = {
    Result.WON: "won in",
    Result.LOST: "lost after",
    Result.UNFINISHED: "stopped after",
}
_ASSISTED_WIN = "won with help in"
# Both are for text with only its letters and digits left, so the time is in hundredths.
_BEGINNING = re.compile(r"minesweeper[0-9a-z]{0,60}?(?:won|lost|stopped)")
_RESULT = re.compile(r"(wonin|helpin|after)([0-9]{3,9})s(?:[0-9]{3,9}3bvs|sameboard)")


def write_message(record: Record, title: str) -> str:
    """`title` names the level or the date. One line survives chats and prompts best."""
    state = record.state()
    result, rate = Result.of(state.board), Score.of(state, record.ms).per_second
    words = _ASSISTED_WIN if result is Result.WON and state.assisted else _RESULT_WORDS[result]
    figures = exact_time(record.ms) + ("" if rate is None else f", {rate:.2f} 3BV/s")
    code = write_code(record.shared_board)
    return f"Minesweeper, {title}: {words} {figures}. Same board: {code}"


def starts_message(text: str) -> bool:
    return bool(_BEGINNING.search(_squeezed(text)))


def time_to_beat(before_code: str) -> int | None:
    """In milliseconds, if the last game told of was won with no help."""
    results = _RESULT.findall(_squeezed(before_code))
    words, hundredths = results[-1] if results else ("", "")
    return (10 * int(hundredths) or None) if words == "wonin" else None


def _squeezed(text: str) -> str:
    """A chat may break, quote or mark up a line anywhere, but leaves letters and digits alone."""
    return re.sub("[^0-9a-z]+", "", text.lower())
