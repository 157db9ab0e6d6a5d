"""Small pieces of English that messages in every layer need."""

from collections.abc import Iterable

_LONGEST_IN_SECONDS_MS = 1_000_000


def counted(count: int, noun: str) -> str:
    """A count with its noun: `1 mine`, `2 mines`."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(items: Iterable[object], joiner: str = "and") -> str:
    """One or more items as an English list: `A1`, `A1 and B1`, `A1, B1 and C1`."""
    *rest, last = map(str, items)
    return f"{', '.join(rest)} {joiner} {last}" if rest else last


def printable(text: str) -> str:
    """Replace each character that a terminal might obey, or can't print, with `?`."""
    return "".join(char if char.isprintable() else "?" for char in text)


def quoted(text: str, limit: int = 40) -> str:
    """Quote untrusted text for a message, made printable and cut to `limit` characters."""
    return f'"{printable(text[:limit])}{"..." if len(text) > limit else ""}"'


def percent(chance: float) -> str:
    """A chance to a tenth of a point. Only a certainty reads as 0% or 100%."""
    if 0 < chance < 0.001:
        return "under 0.1%"
    if 0.999 < chance < 1:
        return "over 99.9%"
    return f"{chance * 100:.1f}".removesuffix(".0") + "%"


def clock_face(ms: int) -> str:
    """A time as a clock shows it: `0:07`, `12:34`, `1:02:03`."""
    minutes, seconds = divmod(ms // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def exact_time(ms: int) -> str:
    return f"{ms / 1000:.2f} s"


def seconds(ms: int) -> str:
    """A time in few digits: `0.31 s`, `4.2 s`, `142 s`, `21:40`."""
    if ms >= _LONGEST_IN_SECONDS_MS:
        return clock_face(ms)
    places = 2 if ms < 995 else 1 if ms < 99_950 else 0
    return f"{ms / 1000:.{places}f} s"


def ordinal(number: int) -> str:
    """A place in a list of up to twenty: `1st`, `2nd`, `10th`."""
    return f"{number}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(number, 'th') }"
