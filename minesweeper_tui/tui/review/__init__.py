"""The review's screen, with its timeline and captions."""
