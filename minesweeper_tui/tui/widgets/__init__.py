"""The widgets that we draw ourselves, with the Line API."""
