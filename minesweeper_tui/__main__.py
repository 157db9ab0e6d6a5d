import sys

from minesweeper_tui.cli import main

sys.exit(main())
