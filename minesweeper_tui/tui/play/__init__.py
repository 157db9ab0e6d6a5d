"""The game screen, and the menu and modals that belong to it."""
