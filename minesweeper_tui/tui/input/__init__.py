"""What the player does: the queue, the keymap and the pointer."""
