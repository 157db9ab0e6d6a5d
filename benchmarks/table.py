"""The Markdown table that every benchmark prints.

A script that gets a "no" from `verdict`, directly or not, ends with exit status 1.
"""

import atexit
import os
import sys
from statistics import median

_verdicts: list[bool] = []


def row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def heading() -> None:
    row("Work", "Ours", "Peer", "Ratio", "Target", "Met")
    row(*["---"] * 6)


def compare(
    work: str, ours: float, peer: str, theirs: float | None, target: float | None, unit: str = "ms"
) -> None:
    """`theirs` is None if the peer is missing. The target is for the ratio."""
    if theirs is None:
        row(work, _figure(ours, unit), f"{peer}: missing", "", _goal(target), "not run")
        return
    _ratio_row(work, _figure(ours, unit), f"{peer}: {_figure(theirs, unit)}", ours / theirs, target)


def compare_pairs(
    work: str, ours: list[float], peer: str, theirs: list[float], target: float | None
) -> None:
    """For times taken in pairs. The median of the pairs' ratios cancels a machine's drift."""
    ratio = median(one / other for one, other in zip(ours, theirs, strict=True))
    _ratio_row(
        work, _figure(median(ours), "ms"), f"{peer}: {_figure(median(theirs), 'ms')}", ratio, target
    )


def limit(work: str, ours: float, most: float, unit: str) -> None:
    row(work, _figure(ours, unit), "", "", f"at most {most} {unit}", verdict(ours <= most))


def verdict(met: bool) -> str:
    _verdicts.append(met)
    return "yes" if met else "no"


@atexit.register
def _fail_if_missed() -> None:
    if missed := _verdicts.count(False):
        sys.stdout.flush()
        print(f"\nMissed {missed} of {len(_verdicts)} targets.", file=sys.stderr, flush=True)
        os._exit(1)  # Python ignores `sys.exit` in an exit handler.


def _ratio_row(work: str, ours: str, theirs: str, ratio: float, target: float | None) -> None:
    met = "" if target is None else verdict(ratio <= target)
    row(work, ours, theirs, f"{ratio:.2f}", _goal(target), met)


def _goal(target: float | None) -> str:
    return "" if target is None else f"at most {target}"


def _figure(value: float, unit: str) -> str:
    return f"{value:,.{0 if value >= 100 else 1 if value >= 10 else 2}f} {unit}"
