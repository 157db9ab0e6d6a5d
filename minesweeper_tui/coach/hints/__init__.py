"""Pages for a proof, a guess and the odds."""
