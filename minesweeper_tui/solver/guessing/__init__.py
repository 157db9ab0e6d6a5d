"""The best square when none is safe: 50/50s, the endgame and the look-ahead."""
