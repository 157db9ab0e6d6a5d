"""Under `textual serve` the terminal is in a browser, and our streams are pipes to the server."""

import os

DRIVER = "textual.drivers.web_driver"


def is_served() -> bool:
    return os.environ.get("TEXTUAL_DRIVER", "").startswith(DRIVER)
