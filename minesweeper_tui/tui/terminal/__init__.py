"""The terminal itself: signals, decoding, what it can show, and patches to Textual."""
