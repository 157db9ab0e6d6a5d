"""Where the mines go. The same seed and first square give the same board everywhere."""
