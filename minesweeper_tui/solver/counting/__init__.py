"""Counts the layouts that fit the numbers, which gives each square's exact chance."""
