"""What each kind of tile means, in words, for the help."""

from minesweeper_tui.engine.picture import Face
from minesweeper_tui.tui.board.scene import Mark, State, Tile


def _marked(mark: Mark) -> Tile:
    return Tile(Face.HIDDEN, mark=mark)


LEGEND = (
    (Tile(Face.HIDDEN), "hidden"),
    (Tile(Face.HIDDEN, State.CURSOR), "the cursor"),
    (Tile("2"), "it counts two mines"),
    (Tile(Face.FLAG), "a flag"),
    (Tile(Face.QUESTION), "a question mark"),
    (Tile(Face.WRONG_FLAG), "a wrong flag: no mine here"),
    (Tile(Face.MINE), "a mine, after a loss"),
    (Tile(Face.FATAL), "the mine that went off"),
    (_marked(Mark.START), "dig here"),
    (_marked(Mark.SAFE), "provably safe"),
    (_marked(Mark.MINE), "provably a mine"),
    (Tile(Face.HIDDEN, risk=0.2), "odds: a small risk"),
    (Tile(Face.HIDDEN, risk=0.8), "odds: a large risk"),
    (Tile("1", mark=Mark.EVIDENCE), "a number that a step uses"),
    (_marked(Mark.GROUP), "the squares that it is about"),
    (_marked(Mark.EARLIER), "squares from an earlier step"),
    (_marked(Mark.IF_MINE), "what we suppose"),
    (_marked(Mark.THEN_MINE), "would then be a mine"),
    (_marked(Mark.THEN_SAFE), "would then be safe"),
    (Tile("1", mark=Mark.BROKEN), "could then not be met"),
    (_marked(Mark.GUESS), "the best guess"),
    (_marked(Mark.RIVAL), "what it is compared with"),
    (Tile(Face.HIDDEN, played=True), "the move that was played"),
    (_marked(Mark.BETTER_FLAG), "a flag that saves clicks"),
    (Tile("1", mark=Mark.BETTER_CLICK), "a chord that saves clicks"),
)
