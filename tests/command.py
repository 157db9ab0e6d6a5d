"""The command, run inside the test's process."""

import io
import json
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

from minesweeper_tui.cli import main


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def objects(self):
        assert self.status == 0, self.err
        return [json.loads(line) for line in self.out.splitlines()]


def run(*args, typed=""):
    out, err = io.StringIO(), io.StringIO()
    stdin = io.TextIOWrapper(
        io.BytesIO(typed.encode() if isinstance(typed, str) else typed), "utf-8"
    )
    with redirect_stdout(out), redirect_stderr(err), patch.object(sys, "stdin", stdin):
        try:
            status = main(list(map(str, args)))
        except SystemExit as stop:
            status = stop.code
    return Ran(status, out.getvalue(), err.getvalue())
