"""`minesweeper journey`: its map, one of its stages, or its stages as JSON."""

import json
from argparse import Namespace

from minesweeper_tui.cli.play import open_front_end
from minesweeper_tui.game.game_store import open_game_store
from minesweeper_tui.game.journey import Progress, Stage, stage_of
from minesweeper_tui.game.stages import deal_stage
from minesweeper_tui.game.starting import Launch


def run(args: Namespace) -> None:
    if args.json:
        with open_game_store() as game_store:
            progress = Progress(game_store.store.stars())
        for stage in progress.stages if args.stage is None else [stage_of(args.stage)]:
            print(json.dumps(_described(stage, progress.stars.get(stage.number, 0))))
    elif args.stage is None:
        open_front_end(args, Launch(journey=True))
    else:
        open_front_end(args, Launch(deal_stage(args.stage)))


def _described(stage: Stage, stars: int) -> dict[str, object]:
    return {
        "stage": stage.number,
        "chapter": stage.chapter,
        "rows": stage.level.rows,
        "cols": stage.level.cols,
        "mines": stage.level.mines,
        "variant": stage.level.variant,
        "fair": stage.dealing.fair,
        "pattern": stage.need.pattern,
        "target_seconds": stage.target_seconds,
        "stars": stars,
    }
