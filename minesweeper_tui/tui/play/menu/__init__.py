"""The first menu, and the two forms that it opens."""
