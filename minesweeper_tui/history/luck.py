"""Am I bad, or unlucky? It gives only the answers that the number of games can support."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import sqrt
from typing import NamedTuple

from minesweeper_tui.coach.review.topics import Loss
from minesweeper_tui.history.stats import in_order
from minesweeper_tui.history.study import unstudied
from minesweeper_tui.storage.store import Store
from minesweeper_tui.storage.trends import Luck, Subject, Trends, total_luck

_GAMES_CHARTED = 1000
_GAMES_IN_A_BAR = (5, 10, 20, 50, 100)
_MOST_BARS = 12
_LOSSES_JUDGED = 50
_FEWEST_LOSSES = 10
_LEAST_VARIANCE = 5  # Below this, a sum of guesses is too far from the normal curve.
_DEVIATIONS = 2  # Chance alone goes so far, in either direction, about 1 time in 20.


class LuckReport(NamedTuple):
    by_level: Mapping[Subject, Luck]
    endings: Sequence[str | None]
    unstudied: Sequence[int]
    """The ids of the newest games that are left out because they aren't studied yet."""

    @classmethod
    def read(cls, store: Store) -> "LuckReport":
        trends = Trends(store.database)
        return cls(trends.luck(), trends.endings(None, _GAMES_CHARTED), unstudied(store, own=True))

    def of(self, store: Store, subject: Subject) -> "LuckReport":
        endings = Trends(store.database).endings(subject, _GAMES_CHARTED)
        return LuckReport({subject: self.by_level[subject]}, endings, self.unstudied)

    @property
    def levels(self) -> list[Subject]:
        """List the levels that have a loss or a guess."""
        found = (subject for subject, luck in self.by_level.items() if luck.guesses or luck.lost_by)
        return sorted(found, key=in_order)

    @property
    def total(self) -> Luck:
        return total_luck(self.by_level.values())

    @property
    def deviations(self) -> float | None:
        """How many standard deviations the luck is from even, or None with too few guesses."""
        total = self.total
        return total.luck / sqrt(total.variance) if total.variance >= _LEAST_VARIANCE else None

    def on_losses(self) -> str:
        """Say what caused the latest losses, after a verdict if there are enough of them."""
        losses = [loss for loss in self.endings if loss][-_LOSSES_JUDGED:]
        unlucky = losses.count(Loss.BAD_LUCK)
        own = len(losses) - unlucky
        if len(losses) < 2:
            return f"Your one loss came from {Loss(losses[0]).cause}." if losses else "No losses."
        causes = f"{own} came from a mistake or a poor guess, and {unlucky} from bad luck"
        facts = f"Of your last {len(losses)} losses, {causes}."
        # If each loss were as likely to be of either sort, the gap's deviation would be this root.
        if len(losses) < _FEWEST_LOSSES or abs(own - unlucky) <= _DEVIATIONS * sqrt(len(losses)):
            return facts
        return f"You mostly lose by {'your own errors' if own > unlucky else 'bad luck'}. {facts}"

    def on_luck(self) -> str:
        """Say how the guesses fell against the odds, after a verdict if there are enough."""
        total, deviations = self.total, self.deviations
        if not total.guesses:
            return ""
        size, way = round(abs(total.luck), 1), "fewer" if total.luck > 0 else "more"
        hit = f"{size:,} {way} mines than" if size else "as many mines as"
        guesses = "1 guess" if total.guesses == 1 else f"{total.guesses:,} guesses"
        facts = f"In {guesses}, you hit {hit} the odds predict."
        if deviations is None:
            return facts
        if abs(deviations) <= _DEVIATIONS:
            return f"Your luck has been ordinary. {facts}"
        way, worse = ("lucky", "well") if deviations > 0 else ("unlucky", "badly")
        return f"You have been {way}. {facts} Under 1 player in 20 fares so {worse}."

    def bars(self) -> tuple[int, list[list[int]]]:
        """How many games make a bar, and each bar's losses by kind."""
        games = len(self.endings)
        size = next(size for size in _GAMES_IN_A_BAR if games // size <= _MOST_BARS)
        stacks = []
        # The oldest few are left out once there are two full bars: a short one would look good.
        for end in range(games, size - 1 if games >= 2 * size else 0, -size):
            group = self.endings[max(0, end - size) : end]
            losses = Counter(group)
            stacks.append([losses[kind] for kind in Loss])
        return size, stacks[::-1]
