"""Whole games, ours and other programs'."""
