"""Past games: importing and studying them, and their statistics."""
