"""Playing: the game in progress, and what can be learnt from it. Both front ends use this."""
