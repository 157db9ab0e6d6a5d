"""One line to paste into a chat: how a game went, and then its share code."""

import re

from minesweeper_tui.engine.race import Finish
from minesweeper_tui.engine.record import Origin, Record, Result
from minesweeper_tui.engine.score import Score
from minesweeper_tui.engine.wording import exact_time, printable
from minesweeper_tui.formats.boards.share_code import write_code

# Messages are kept for ever, like their codes, so these words must stay readable. Older releases
# take a time to beat only from "won in", so anything that spoils a win goes between those words.
_VERBS = {Result.WON: "won", Result.LOST: "lost", Result.UNFINISHED: "stopped"}
_RESULTS = {verb: result for result, verb in _VERBS.items()}
_LONGEST_NAME = 30
_INVITATION = "(paste all this into the game to play it)"
# These are for text with only its letters and digits left, so the time is in hundredths.
_BEGINNING = re.compile(r"minesweeper[0-9a-z]{0,90}?(?:won|lost|stopped)")
_INVITES = re.compile(r"minesweeper[0-9a-z]{0,90}?i(?:won|lost|stopped)")
_FINISH = re.compile(
    r"(practice[0-9]{8})?(won|lost|stopped)(withhelp|onaretry)?(?:in|after)([0-9]{3,9})s"
    r"(?:[0-9]{3,9}3bvs|sameboard)"
)


def write_message(record: Record, title: str, *, figures: bool = False) -> str:
    """`title` names the level or the date. One line survives chats and prompts best."""
    state = record.state()
    result, rate = Result.of(state.board), Score.of(state, record.ms).per_second
    words = [_VERBS[result], "in" if result is Result.WON else "after"]
    if record.origin.is_replayed:
        words.insert(1, "on a retry")
    elif result is Result.WON and state.assisted:
        words.insert(1, "with help")
    if name := " ".join(printable(record.player).split())[:_LONGEST_NAME]:
        words.insert(0, f"{name}'s game,")
    elif record.origin is Origin.IMPORTED:
        words.insert(0, "an imported game,")
    else:
        words.insert(0, "I")
    time = exact_time(record.ms) + (f", {rate:.2f} 3BV/s" if figures and rate else "")
    board = "Same board, fair rules" if record.dealing.fair else "Same board"
    code = write_code(record.shared_board)
    return f"Minesweeper, {title}: {' '.join(words)} {time}. {board}: {code} {_INVITATION}"


def starts_message(text: str) -> bool:
    return bool(_BEGINNING.search(_squeezed(text)))


def lacks_its_invitation(text: str) -> bool:
    """Whether a message stops short of its last words. Released messages have none, and no "I"."""
    letters = _squeezed(text)
    return bool(_INVITES.search(letters)) and _squeezed(_INVITATION) not in letters


def told_finish(before_code: str) -> Finish | None:
    """How the last game told of ended. A retry, or practice on a daily board, races nobody."""
    if not (finishes := _FINISH.findall(_squeezed(before_code))):
        return None
    practice, verb, spoiled, hundredths = finishes[-1]
    if practice or spoiled == "onaretry":
        return None
    return Finish(_RESULTS[verb], 10 * int(hundredths), bool(spoiled), told_fair(before_code))


def told_fair(before_code: str) -> bool:
    return _squeezed(before_code).endswith("sameboardfairrules")


def _squeezed(text: str) -> str:
    """A chat may break, quote or mark up a line anywhere, but leaves letters and digits alone."""
    return re.sub("[^0-9a-z]+", "", text.lower())
