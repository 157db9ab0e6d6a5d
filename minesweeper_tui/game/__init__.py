"""The game in progress: its setup, clock and saving, and what it counts for."""
