"""Whether tallies look like draws of equally likely outcomes."""


def looks_uniform(tally, outcomes):
    """Pearson's chi-squared, against a limit four standard deviations above its mean."""
    expected = tally.total() / len(outcomes)
    chi_squared = sum((tally[outcome] - expected) ** 2 / expected for outcome in outcomes)
    freedom = len(outcomes) - 1
    return set(tally) <= set(outcomes) and chi_squared < freedom + 4 * (2 * freedom) ** 0.5
