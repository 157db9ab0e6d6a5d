"""Positions: what a player can see."""
