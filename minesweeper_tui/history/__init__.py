"""Past games: the list of them, and their statistics."""
