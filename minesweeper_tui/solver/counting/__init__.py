"""From the numbers' clues to exact chances."""
