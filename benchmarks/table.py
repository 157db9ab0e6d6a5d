"""The Markdown table that every benchmark prints."""


def row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def heading() -> None:
    row("Work", "Ours", "Peer", "Ratio", "Target", "Met")
    row(*["---"] * 6)


def compare(
    work: str, ours: float, peer: str, theirs: float | None, target: float | None, unit: str = "ms"
) -> None:
    """`theirs` is None if the peer is missing. The target is for the ratio."""
    goal = "" if target is None else f"at most {target}"
    if theirs is None:
        row(work, _figure(ours, unit), f"{peer}: missing", "", goal, "not run")
        return
    met = "" if target is None else verdict(ours <= target * theirs)
    row(
        work,
        _figure(ours, unit),
        f"{peer}: {_figure(theirs, unit)}",
        f"{ours / theirs:.2f}",
        goal,
        met,
    )


def limit(work: str, ours: float, most: float, unit: str) -> None:
    row(work, _figure(ours, unit), "", "", f"at most {most} {unit}", verdict(ours <= most))


def verdict(met: bool) -> str:
    return "yes" if met else "no"


def _figure(value: float, unit: str) -> str:
    return f"{value:,.{0 if value >= 100 else 1 if value >= 10 else 2}f} {unit}"
