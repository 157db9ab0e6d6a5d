"""Importing 1,000 Expert replays on two cores, beside only reading them, one by one.

Real replays come from the folder that MINESWEEPER_SAMPLES names. It needs Linux.
"""

import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.table import compare, compare_pairs, heading
from benchmarks.timing import compile_as_an_install_does
from minesweeper_tui import LEVELS
from minesweeper_tui.formats.files import read_game
from tests.terminal import COMMAND

FILES, FEW = 1000, 100
ROUNDS = 3
TARGET, EVF_TARGET = 0.8, 1.2
READ = """import sys
from minesweeper_tui.formats.files import read_game
for file in sys.argv[1:]: read_game(file)"""


def expert_replays(folder):
    """Each one's path and its player's name, if that is long enough to be made unique."""
    for path in sorted(Path(folder).glob("*.[aer][vm][fv]")):
        record = read_game(str(path))
        name = record.player.encode()
        if record.level == LEVELS["expert"] and len(name) >= 4 and name in path.read_bytes():
            yield path, name


def copies(replays, folder):
    """Each has another player's name, so none is a duplicate."""
    folder.mkdir()
    for number, (path, name) in enumerate(islice(cycle(replays), FILES)):
        data = path.read_bytes().replace(name, b"%0*d" % (len(name), number))
        (folder / f"{number}{path.suffix}").write_bytes(data)
    return sorted(folder.iterdir())


def run(*command):
    """Milliseconds, the peak megabytes of its largest process, and what it printed."""
    with TemporaryDirectory() as home:
        started = time.perf_counter()
        env = os.environ | {"MINESWEEPER_HOME": home}
        with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as child:
            output = child.stdout.read()
            _, status, usage = os.wait4(child.pid, 0)
        assert status == 0
        return 1000 * (time.perf_counter() - started), usage.ru_maxrss / 1024, output


def imported(files):
    ms, megabytes, output = run(COMMAND, "import", *files)
    assert output == f"Imported {len(files):,} games.\n", output
    return ms, megabytes


def read(files):
    return run(sys.executable, "-c", READ, *files)[0]


def race(work, files, target):
    ours, theirs, shared = [], [], []
    for _ in range(ROUNDS):
        ours.append(imported(files)[0])
        theirs.append(read(files))
        with ThreadPoolExecutor() as pool:
            shared.append(max(pool.map(read, (files[::2], files[1::2]))))
    compare_pairs(f"Import {FILES:,} {work}", ours, "reading them", theirs, target)
    # Far above 0.5, this says that the two cores weren't free.
    compare_pairs("The floor: only reading, in two processes", shared, "in one", theirs, None)


def main():
    replays = list(expert_replays(os.environ.get("MINESWEEPER_SAMPLES", os.devnull)))
    heading()
    if not replays:
        print("\nNot run. Set MINESWEEPER_SAMPLES to a folder with real Expert replays.")
        return
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])
    compile_as_an_install_does()
    with TemporaryDirectory() as folder:
        files = copies(replays, Path(folder, "all"))
        race(f"Expert replays, copies of {len(replays)}", files, TARGET)
        most, least = imported(files)[1], imported(files[:FEW])[1]
        compare(f"Import {FILES:,}: peak memory", most, f"importing {FEW}", least, 1.2, "MB")
        # The quickest to read, which leaves the least to share among cores.
        if evf := [replay for replay in replays if replay[0].suffix == ".evf"]:
            race(f"EVF replays, copies of {len(evf)}", copies(evf, Path(folder, "evf")), EVF_TARGET)


if __name__ == "__main__":
    main()
