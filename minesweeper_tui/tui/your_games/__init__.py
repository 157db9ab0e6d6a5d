"""The screen "Your games", and its pages."""
