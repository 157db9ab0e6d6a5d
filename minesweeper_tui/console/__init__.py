"""The typed game. It only appends lines, so it suits screen readers and scripts."""
