"""The journey's map, as a list to choose a stage from."""

from minesweeper_tui.console.terminal import ask, say
from minesweeper_tui.engine.wording import counted, quoted
from minesweeper_tui.game.journey import Progress, Stage


def choose_stage(progress: Progress) -> int | None:
    """Ask which stage to play. Return None if the player goes back to the menu."""
    say(f"The journey: {progress.tally}. Its lessons are in the full-screen game.")
    for chapter, stages in progress.chapters.items():
        say(f"{chapter}: {_standing(stages, progress)}.")
    while True:
        typed = ask(f"Stage (a number, back, or Enter for {progress.current.number}): ").lower()
        if typed in ("back", "menu", "m"):
            return None
        known = {str(stage.number): stage for stage in progress.stages}
        stage = known.get(typed) if typed else progress.current
        if stage is None:
            say(f"{quoted(typed)} is not on the map.")
        elif progress.is_open(stage):
            return stage.number
        else:
            say(progress.why_closed(stage))


def _standing(stages: list[Stage], progress: Progress) -> str:
    """Say a chapter's numbers and stars, and which of its stages is next."""
    numbers = [stage.number for stage in stages]
    span = f"stages {numbers[0]} to {numbers[-1]}" if numbers[1:] else f"stage {numbers[0]}"
    stars = progress.stars_in(stages)
    waiting = [number for number in numbers if number not in progress.stars]
    if not stars:
        return span
    return f"{span}, {counted(stars, 'star')}, {f'{waiting[0]} is next' if waiting else 'finished'}"
