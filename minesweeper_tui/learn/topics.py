"""What can be trained, the player's level, and which topic a fresh puzzle should have."""

from collections.abc import Mapping, Sequence

from minesweeper_tui.coach.review.topics import Habit, Topic
from minesweeper_tui.dealer.stream import Stream
from minesweeper_tui.solver.proof.patterns import Pattern
from minesweeper_tui.storage.training import FirstTry, Part

_BY_LEVEL: tuple[tuple[Topic, ...], ...] = (
    (Pattern.ONE_NUMBER, Pattern.ONE_ONE, Pattern.ONE_TWO),
    (Pattern.ONE_TWO_ONE, Pattern.ONE_TWO_TWO_ONE, Pattern.ONE_ONE_CORNER, Pattern.ONE_TWO_CORNER),
    (Pattern.HOLE, Pattern.TWO_NUMBERS, Habit.GUESS),
    (Pattern.TRIANGLE, Pattern.CHAIN),
    (Pattern.MINE_COUNT, Pattern.SUPPOSING),
)
TOP_LEVEL = len(_BY_LEVEL)
TOPICS: dict[str, Topic] = {topic: topic for topics in _BY_LEVEL for topic in topics}
"""This has every topic by its id, easiest first."""
_LEVEL_OF: dict[str, int] = {
    topic: level for level, topics in enumerate(_BY_LEVEL, 1) for topic in topics
}

_ODDS_PER_LEVEL = 3  # so a player midway through a level gets three in four of its puzzles right
# In levels. The first tries move it most, so that a strong player soon has hard puzzles.
_FIRST_STEP, _USUAL_STEP, _STEP_SHRINKS_BY = 1.5, 0.5, 0.05
_NEWEST_TRY_COUNTS = 0.35  # in a topic's rate of misses
_MISSES_IF_UNTRIED = 0.15
# A topic's weight is 1 or 2, plus these times its rate of misses and its share of what games cost.
_WEIGHT_OF_MISSES, _WEIGHT_OF_COST = 24, 16
_MOST_OF_ONE_TOPIC = 2


def level_after(tries: Sequence[FirstTry]) -> int:
    """Estimate the player's level. Each try at an unnamed pattern moves it by its surprise."""
    skill, step = 1.0, _FIRST_STEP
    for tried in tries:
        if tried.part in (Part.DAILY, Part.FRESH) and tried.topic in TOPICS:
            expected = 1 / (1 + _ODDS_PER_LEVEL ** (_LEVEL_OF[tried.topic] - skill - 0.5))
            surprise = (1 if tried.right else 0) - expected
            skill = min(max(skill + step * surprise, 1), TOP_LEVEL + 0.9)
            step = max(_USUAL_STEP, step - _STEP_SHRINKS_BY)
    return int(skill)


def weights(tries: Sequence[FirstTry], costs: Mapping[str, int]) -> dict[Topic, float]:
    """How often each topic should come up. `costs` is what each has lost in games, in any unit."""
    level, misses = level_after(tries), dict.fromkeys(TOPICS, _MISSES_IF_UNTRIED)
    for tried in tries:
        if tried.topic in misses:
            missed = 0 if tried.right else 1
            misses[tried.topic] += _NEWEST_TRY_COUNTS * (missed - misses[tried.topic])
    # Single numbers are most of any game's time, but only a beginner gains from puzzles on them.
    useful = [topic for topic in TOPICS.values() if level == 1 or topic is not Pattern.ONE_NUMBER]
    all_costs = sum(costs.get(topic, 0) for topic in useful) or 1
    found = {}
    for topic in useful:
        below = level - _LEVEL_OF[topic]
        for_games = _WEIGHT_OF_COST * costs.get(topic, 0) / all_costs
        for_misses = _WEIGHT_OF_MISSES * misses[topic]
        if below >= 0:
            found[topic] = (1 if below > 1 else 2) + for_misses + for_games
        elif below == -1 and (for_games or misses[topic] > _MISSES_IF_UNTRIED):
            # It is a little too hard, but it has come up and gone wrong.
            found[topic] = (for_misses + for_games) / 2
    return found


def choose_topic(weighted: Mapping[Topic, float], earlier: Sequence[str], stream: Stream) -> Topic:
    """Draw a topic by weight. It never repeats the last of `earlier`, so it has to be spotted."""
    tickets = [
        topic
        for topic, weight in weighted.items()
        if topic not in earlier[-1:] and earlier.count(topic) < _MOST_OF_ONE_TOPIC
        for _ in range(round(10 * weight))
    ]
    return tickets[stream.below(len(tickets))]
