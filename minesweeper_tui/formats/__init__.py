"""One module per format, between bytes or text and the engine's values. `table` lists them."""
