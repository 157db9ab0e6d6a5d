"""One module for each screen and modal."""
