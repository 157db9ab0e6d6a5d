"""What follows from a position: certainties with their reasons, exact chances, the best guess."""
