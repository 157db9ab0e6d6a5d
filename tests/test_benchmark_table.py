import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.parametrize(
    ("call", "status"),
    [
        ("compare('work', 1, 'peer', 2, 0.5)", 0),
        ("compare('work', 1, 'peer', None, 0.5)", 0),
        ("compare('work', 1.1, 'peer', 2, 0.5)", 1),
        ("compare_pairs('work', [1, 2, 90], 'peer', [2, 4, 1], 0.5)", 0),
        ("compare_pairs('work', [1, 3, 90], 'peer', [2, 4, 1], 0.5)", 1),
        ("limit('work', 2, 1, 'MB'); limit('work', 1, 1, 'MB')", 1),
    ],
)
def test_a_benchmark_fails_if_it_misses_a_target(call, status):
    command = [sys.executable, "-c", f"from benchmarks.table import *; {call}"]
    ran = subprocess.run(command, capture_output=True, text=True, cwd=Path(__file__).parents[1])
    assert (ran.returncode, ran.stdout[:6]) == (status, "| work")
