"""Layouts: where the mines are, with nothing played."""
