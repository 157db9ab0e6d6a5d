"""Checks a hint's steps and its pattern from the position alone, not as the solver does."""

from itertools import combinations

from minesweeper_tui import Square
from minesweeper_tui.coach.hints.hint import worded
from minesweeper_tui.solver.analysis import Analysis
from tests.neighbours import around

_WAYS = ((0, 1), (1, 0), (0, -1), (-1, 0))


def explain(position, square):
    """The hint to be checked."""
    argument = Analysis(position).prove(square)
    return argument and worded(argument)


def fits(limits, total=None):
    """Whether any mines fit every `(squares, least, most)`, and `total`: `(squares, mines)`."""
    named = set().union(*(squares for squares, _, _ in limits))
    sums = {0}
    for linked in _linked(limits):
        sums = {before + more for before in sums for more in _sums(linked)}
    if total is None:
        return bool(sums)
    squares, mines = total
    return any(0 <= mines - used <= len(squares - named) for used in sums)


def _linked(limits):
    """The limits, in sets that share no square, each ordered so that neighbours come together."""
    waiting = list(limits)
    while waiting:
        linked = [waiting.pop()]
        for squares, _, _ in linked:
            linked += [limit for limit in waiting if limit[0] & squares]
            waiting = [limit for limit in waiting if not limit[0] & squares]
        yield linked


def _sums(limits):
    """How many mines each way to fit these limits uses, trying both values of every square."""
    order = list(dict.fromkeys(square for squares, _, _ in limits for square in sorted(squares)))
    ways = {((0,) * len(limits), 0)}
    for place, square in enumerate(order):
        later = [len(squares.intersection(order[place + 1 :])) for squares, _, _ in limits]
        ways = {
            (
                tuple(
                    has + mine * (square in limit[0])
                    for has, limit in zip(held, limits, strict=True)
                ),
                used + mine,
            )
            for held, used in ways
            for mine in (0, 1)
        }
        ways = {
            (held, used)
            for held, used in ways
            if all(
                least - room <= has <= most
                for has, room, (_, least, most) in zip(held, later, limits, strict=True)
            )
        }
    return {
        used
        for held, used in ways
        if all(limit[1] <= has for has, limit in zip(held, limits, strict=True))
    }


def check_steps(position, proof):
    """Each step follows from its own numbers, the proof's mines and the steps that it names."""
    mines = set(proof.mines)
    unknown = set(position.hidden) - mines
    standing, supposed_at = {}, []
    for place, step in enumerate(proof.steps):
        squares = set(step.squares)
        assert squares <= unknown
        assert set(step.numbers) <= set(proof.numbers)
        assert proof.uses_total or not step.uses_total
        limits = [standing[earlier] for earlier in step.given if earlier in standing]
        for number in step.numbers:
            need, touched = _reduced(position, number, mines)
            limits.append((touched, need, need))
        total = (unknown, position.level.mines - len(mines)) if step.uses_total else None
        if step.suppose:
            assert not supposed_at, "suppositions never nest"
            supposed_at.append(place)
        elif step.contradiction:
            assert not fits(limits, total), step.text
            first = supposed_at.pop()
            standing = {earlier: limit for earlier, limit in standing.items() if earlier < first}
            continue
        else:
            if step.given and proof.steps[step.given[-1]].contradiction:
                limits += standing.values()
            else:
                assert fits(limits, total), f"true only because nothing fits: {step.text}"
            assert not fits([*limits, (squares, 0, step.least - 1)], total), step.text
            assert not fits([*limits, (squares, step.most + 1, len(squares))], total), step.text
        standing[place] = (squares, step.least, step.most)
    last = proof.steps[-1]
    assert not supposed_at
    assert proof.square in last.squares
    assert last.least == last.most == (len(last.squares) if proof.kind == "mine" else 0)


def check_pattern(position, proof):
    """The shape that the pattern names is there, once the proof's mines are taken off."""
    clues = {number: _reduced(position, number, set(proof.mines)) for number in proof.numbers}
    supposes = any(step.suppose or "too long" in step.text for step in proof.steps)
    if proof.uses_total:
        right = {"mine-count"}
    elif supposes:
        right = {"supposing"}
    elif len(clues) == 1:
        right = {"one-number"}
    else:
        right = {shape_name(position.level, clues)}
    assert right == {proof.pattern}, proof.reason


def shape_name(level, clues):
    """The name for several numbers. `clues` has what each needs, and its unknown squares."""
    has_walls = level.variant in (None, "torus")
    if has_walls and (drawn := {name for seen in _turned(clues) if (name := _drawn(seen))}):
        (name,) = drawn
        return name
    if len(clues) == 2:
        return "two-numbers"
    touching = all(b in around(level, a) for a, b in combinations(clues, 2))
    return "triangle" if has_walls and len(clues) == 3 and touching else "chain"


def _reduced(position, number, mines):
    hidden = {square for square in around(position.level, number) if square not in position.opened}
    return position.number(number) - len(hidden & mines), hidden - mines


def _turned(clues):
    """Each view, turned or mirrored, in which the numbers run rightwards from (0, 0)."""
    for start in clues:
        for along in _WAYS:
            for down in (way for way in _WAYS if way[0] * along[0] + way[1] * along[1] == 0):

                def seen(square: Square, start=start, axes=(down, along)):
                    rows, cols = square.row - start.row, square.col - start.col
                    return tuple(rows * axis[0] + cols * axis[1] for axis in axes)

                row = sorted(
                    (seen(at), need, set(map(seen, on))) for at, (need, on) in clues.items()
                )
                if [at for at, _, _ in row] == [(0, col) for col in range(len(row))]:
                    yield [(need, squares) for _, need, squares in row]


def _drawn(row):
    """The name of this row of numbers, if it has one with the wall above it."""
    name = "-".join(str(need) for need, _ in row)
    squares = set().union(*(squares for _, squares in row))
    if all(down == -1 for down, _ in squares):
        return name if name in ("1-1", "1-2", "1-2-1", "1-2-2-1") else None
    if len(row) > 2:
        return None
    shared = row[0][1] & row[1][1]
    if shared == {(-1, 0), (-1, 1)} and squares & {(0, -1), (0, 2)} and name in ("1-1", "1-2"):
        return f"{name}-corner"
    return "hole" if shared == {(-1, 0), (1, 0)} and (1, shared) in row else None
