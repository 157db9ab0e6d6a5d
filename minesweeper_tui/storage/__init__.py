"""What stays on disk: the games, and the settings."""
