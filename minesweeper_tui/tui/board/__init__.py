"""The board on screen: what each square shows, how it is painted, and the cursor."""
