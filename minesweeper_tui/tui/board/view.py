"""A board with words under it. It owns the grid, the cursor, scrolling and the pointer."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import cast

from textual import events
from textual.app import ComposeResult
from textual.geometry import Offset, Region
from textual.widget import Widget

from minesweeper_tui.coach.hints.odds import Risks
from minesweeper_tui.coach.page import Page
from minesweeper_tui.engine.board import Board, Status
from minesweeper_tui.engine.move import Move
from minesweeper_tui.engine.square import Square
from minesweeper_tui.styled import Words
from minesweeper_tui.tui.base_app import BaseApp
from minesweeper_tui.tui.board.animation import Animation, after, win
from minesweeper_tui.tui.board.animator import Animator
from minesweeper_tui.tui.board.arrangement import FOOTER_ROWS, Arrangement, LayoutNeeds, arrange
from minesweeper_tui.tui.board.grid import Grid
from minesweeper_tui.tui.board.naming import Naming
from minesweeper_tui.tui.board.overlay import named_squares, odds_text, overlay_of
from minesweeper_tui.tui.board.scene import Scene, Triumph
from minesweeper_tui.tui.board.viewport import SCALES, whole_height
from minesweeper_tui.tui.input.keymap import Actions
from minesweeper_tui.tui.input.pointer import LEFT, Gesture, Pointer
from minesweeper_tui.tui.kit.footer import Footer
from minesweeper_tui.tui.kit.status import StatusLine, prose

_SQUARES_PER_NOTCH = 3
_LEAST_GRID_ROWS = 4
_WHEEL = {
    events.MouseScrollUp: (-1, 0),
    events.MouseScrollDown: (1, 0),
    events.MouseScrollLeft: (0, -1),
    events.MouseScrollRight: (0, 1),
}
_EDGE = 1000
STEPS = {
    "up": (-1, 0),
    "down": (1, 0),
    "left": (0, -1),
    "right": (0, 1),
    "jump_up": (-5, 0),
    "jump_down": (5, 0),
    "jump_left": (0, -5),
    "jump_right": (0, 5),
    "top_edge": (-_EDGE, 0),
    "bottom_edge": (_EDGE, 0),
    "left_edge": (0, -_EDGE),
    "right_edge": (0, _EDGE),
}


class BoardView(Widget):
    """This view is laid out by arithmetic, so a click is right even before the next frame is.

    Words that need more room make the squares smaller, until the next game, or if they can't be,
    cover the bottom rows. Otherwise the squares move only for a new window or board, or to scroll.
    """

    BLANK = True

    def __init__(
        self,
        board: Board,
        cursor: Square,
        play: Callable[[Move], Awaitable[None]] | None = None,
        *,
        text_rows: int | None = None,
        above: Widget | None = None,
        extra: Widget | None = None,
        extra_rows: int = 1,
        side: Widget | None = None,
        side_width: int = 36,
        side_leads: bool = False,
    ) -> None:
        """Squares only grow if that leaves `text_rows` under them.

        `above` takes the place of the screen's header, and sits over the board. `extra` goes
        between the board and the words, and `side` beside them if there is room. If it
        `side_leads`, it is always there, at the left.
        """
        super().__init__()
        self.board, self.cursor = board, cursor
        self.grid, self.status = Grid(board.level), StatusLine()
        self.grid.scene = Scene(board.faces(), cursor=cursor, triumph=_triumph(board))
        self.takes_moves = self.clicks_flag = False
        self.text_rows = text_rows
        self.has_footer = True
        """If the screen has no footer, that row is for words too."""
        self.extra_rows = extra_rows if extra else 0
        self.pointed_at: Square | None = None
        """The square under the pointer, until a key moves the cursor."""
        self._play, self._extra, self._side, self._side_width = play, extra, side, side_width
        self._above, self._side_leads = above, side_leads
        self._naming: Naming | None = None
        self._words_before_naming: Words = ""
        self._pages_numbers: tuple[Square, ...] = ()
        self._pointer, self._animator = Pointer(), Animator(self.grid)
        self._playing_at: Square | None = None
        """The square of the move that the screen is playing at this moment."""
        self._needs: LayoutNeeds | None = None
        self._place = Arrangement(SCALES["small"])
        self._last_mouse = Offset(), Region()
        """Where the pointer and the first square were, at the last mouse event."""
        self.times_brought_back = 0
        """How often a key has only scrolled to the cursor."""
        self._grid_rows = 0
        self._has_the_footers_row = False

    @property
    def base_app(self) -> BaseApp:
        return cast(BaseApp, self.app)

    def compose(self) -> ComposeResult:
        yield from filter(None, (self._side, self._above, self.grid, self._extra, self.status))
        self.arrange_board()

    def actions(self) -> Actions:
        return {
            **{name: partial(self._step, *step) for name, step in STEPS.items()},
            "next_number": partial(self._go_to_number, backwards=False),
            "previous_number": partial(self._go_to_number, backwards=True),
            "go_to": self._ask_for_a_name,
            "dig": lambda: self._play_at_cursor(Move.dig(self.cursor)),
            "flag": lambda: self._play_at_cursor(self._mark(self.cursor)),
        }

    def switch_actions(self, changed: Callable[[], None]) -> Actions:
        """Give the actions that switch left clicks between digging and flagging."""

        def turn(*, flags: bool) -> None:
            self.clicks_flag = flags
            changed()

        return {
            "switch": partial(turn, flags=not self.clicks_flag),
            "switch dig": partial(turn, flags=False),
            "switch flag": partial(turn, flags=True),
        }

    def pan_actions(self) -> Actions:
        """Give the actions that scroll a board which has no cursor to follow."""
        ways = ("up", "down", "left", "right")
        return {f"pan_{way}": partial(self._turn_page, *STEPS[way]) for way in ways}

    # What it shows

    def show_board(self, board: Board) -> None:
        """Show a board, with an animation if it comes of the player's move."""
        before, self.board, grid = self.board, board, self.grid
        if board is before:
            return
        if board.level != before.level or (before.opened and not board.opened):
            self._needs = None
            self.status.show("")
            self.arrange_board()
        motion = Animation()
        if self._playing_at and self._animator.enabled and board.level == before.level:
            motion = after(self._playing_at, before, board, grid.view)
        grid.show_triumph(_triumph(board))
        self._animator.play(board.faces(), motion)

    def take_over_from(self, other: "BoardView", *, best: bool) -> None:
        """Show another view's finished game just as that one does, and play its last animation."""
        self._needs, self._place, self._grid_rows = other._needs, other._place, other._grid_rows
        self.grid.view, self.grid.margin_lines = other.grid.view, other.grid.margin_lines
        self._place_widgets()
        faces, motion = self.board.faces(), other._animator.hand_over()
        if best:
            self.grid.show_triumph(Triumph.BEST)
        if best and self._animator.enabled:
            motion = win(self.board, self.grid.view, best=True)
        self._animator.play(faces, motion)

    def show_page(self, page: Page, risks: Risks | None = None) -> None:
        """Put a page's words under the board, and its marks and any odds on the board."""
        start = self.board.start if self.takes_moves and not self.board.opened else None
        self.grid.show_overlay(overlay_of(page, risks, start))
        self.say(page.text)
        if page.numbers != self._pages_numbers:
            self._pages_numbers = page.numbers
            self._outline()

    def _outline(self) -> None:
        """A page's one number takes the cursor's outline. With several, it would only confuse."""
        looked_at = self._pages_numbers or [self.pointed_at or self.grid.cursor]
        self.grid.outline_neighbours(looked_at[0] if len(looked_at) == 1 else None)

    def say(self, text: Words) -> None:
        if text != self.status.text:
            self.status.show(text)
            self.arrange_board()

    def odds_page(self, risks: Risks) -> Page:
        """The figure for the square that the player is looking at, and a key to the marks."""
        small = self.grid.view.scale.width == 2 and not self.base_app.look.cell
        return Page(odds_text(risks, self.pointed_at or self.cursor, small, self._place.width))

    def reveal(self, page: Page) -> None:
        """Scroll to a page's squares."""
        if squares := named_squares(page):
            self.grid.look_through(self.grid.view.showing_all(squares))

    def go_to(self, square: Square, *, follow: bool = True) -> None:
        """Place the cursor. Only the player's own move takes the outline from a page's number."""
        self._move_to(square, follow=follow)
        self._outline()

    def _move_to(self, square: Square, *, follow: bool = True) -> None:
        self.cursor, self.pointed_at = square, None
        if follow:
            self.grid.bring_into_view(square)
        self.grid.cursor = square

    # Where it is

    def arrange_board(self) -> None:
        needs = LayoutNeeds(
            self.app.size,
            self.board.level,
            self.base_app.look,
            self.text_rows,
            self.extra_rows,
            self._side_width if self._side else 0,
            header_grows=self._above is not None,
            side_leads=self._side_leads,
        )
        before = self._needs, self._place
        if needs != self._needs:
            self._needs, self._place = needs, arrange(needs)
        lines = len(prose(self.status.text, self._place.width, self.rows_for_words))
        if not self.has_footer:
            lines -= FOOTER_ROWS
        elif self.text_rows is None:
            # In a game, the footer makes way for one more line if that keeps the board whole.
            borrows = lines > 1 and lines == self._place.rows_under + FOOTER_ROWS
            if borrows != self._has_the_footers_row:
                self._has_the_footers_row = borrows
                self.screen.query(Footer).set(display=not borrows)
            lines -= FOOTER_ROWS if borrows else 0
        if lines > self._place.rows_under + self._place.can_lend(needs.level):
            roomier = arrange(needs._replace(text_rows=max(lines, self.text_rows or 0)))
            self._place = roomier if lines <= roomier.rows_under else self._place
        spare = self._place.rows_under - max(1, lines)
        if self._extra:
            # Long words take its rows if that keeps the board whole.
            rows = self.extra_rows if spare < 0 else min(self.extra_rows, spare)
            self._extra.display, self._extra.styles.height = rows > 0, rows
            spare -= rows
        whole = whole_height(needs.level, self._place.scale)
        self._grid_rows = max(_LEAST_GRID_ROWS, whole + min(0, spare))
        if before == (self._needs, self._place):
            self.grid.end_at(self._grid_rows)
        else:
            self._place_widgets()

    def _place_widgets(self) -> None:
        place = self._place
        side_width = self._side_width if place.has_side else 0
        right = self.app.size.width - place.left - place.width - side_width
        self.styles.padding = (place.top, right, 0, place.left)
        self.grid.arrange_for(self.board.level, place.scale, place.width, self._grid_rows)
        if self._play:
            self._animator.prepare()
        if self._above:
            self._above.styles.height = place.header_rows
            self._above.refresh()
        if self._side:
            self._side.display = place.has_side
            self._side.styles.dock = "left" if self._side_leads else "right"
            self._side.styles.width = side_width
            self._side.styles.height = self.app.size.height - 1 - FOOTER_ROWS - 2 * place.top
        if self._side and self._side_leads:
            self.styles.padding = (0, right, 0, place.left)
            self.grid.styles.margin = (place.top, 0, 0, 0)
            self._side.styles.height = self.app.size.height - 1 - FOOTER_ROWS

    @property
    def rows_for_words(self) -> int:
        """How many rows of words there can be without moving or covering a square."""
        return self._place.rows_under + (0 if self.has_footer else FOOTER_ROWS)

    @property
    def above_region(self) -> Region:
        """The rows of `above`, and the columns of the squares in view."""
        x, _, width, _ = self.grid.view.area
        return Region(self._place.left + x, self._place.top, width, self._place.header_rows)

    def region_of(self, square: Square) -> Region:
        """Where a square is on the screen, or would be if it were in view."""
        return self.grid.view.region(square).translate(self._grid_origin)

    def square_under(self, event: events.MouseEvent) -> Square | None:
        return self.grid.view.square_at(*event.offset - self._grid_origin)

    @property
    def _grid_origin(self) -> Offset:
        left = self._place.left + (self._side_width if self._side_leads else 0)
        return Offset(left, self._place.top + self._place.header_rows)

    # What the player does

    @property
    def pressing(self) -> bool:
        return bool(self.grid.scene.pressed)

    def let_go(self) -> None:
        """Forget the held buttons: their release will go to another screen."""
        self._pointer.reset()
        self.grid.show_pointer(None)

    def takes_name(self, event: events.Key) -> bool:
        """Whether the key went to a name that is being typed. The one that ends it may also act."""
        if self._naming is None:
            return False
        typed, self._naming = self._naming, self._naming.after(self.base_app.keymap.key_of(event))
        if square := (self._naming or typed).square_on(self.board.level):
            self._move_to(square)
        if self._naming:
            self.say(self._naming.prompt)
        elif typed.text and not square:
            self.say(f"{typed.text} is not on this board.")
        else:
            self.say(self._words_before_naming)
        return bool(self._naming) or not square or event.key in ("enter", "escape")

    def _ask_for_a_name(self) -> None:
        self._naming, self._words_before_naming = Naming(), self.status.text
        self.say(self._naming.prompt)

    def follow_pointer(self, event: events.MouseMove) -> None:
        self.grid.outline_neighbours(self.square_under(event) or self.grid.cursor)

    def scroll_by_mouse(self, event: events.MouseEvent) -> bool:
        """Scroll for the wheel or a click on an edge arrow, and return whether it was either."""
        if way := _WHEEL.get(type(event)):
            # Some terminals keep Shift+wheel for themselves.
            self._turn_wheel(*way, sideways=event.shift or event.ctrl or event.meta)
            return True
        pressed = isinstance(event, events.MouseDown) and event.button == LEFT
        if pressed and (way := self.grid.view.arrow_at(*event.offset - self._grid_origin)):
            self._turn_page(*way)
        return bool(way)

    async def take_mouse(self, event: events.MouseEvent) -> None:
        self.scroll_by_mouse(event)
        if self._naming and isinstance(event, events.MouseDown):
            self._naming = None
            self.say(self._words_before_naming)
        (was_at, was_placed), placed = self._last_mouse, self.region_of(Square(0, 0))
        self._last_mouse = event.offset, placed
        if placed != was_placed:
            # The board has moved, so a release would land on a square that was never pressed,
            # and so would the second half of a double click.
            self._pointer.reset()
            if isinstance(event, events.MouseDown) and event.offset == was_at:
                return
        self.pointed_at = self.square_under(event)
        square, gesture = self.pointed_at if self.takes_moves else None, None
        if isinstance(event, events.MouseDown) and square:
            gesture = self._pointer.press(event.button, square, square in self.board.opened)
        elif isinstance(event, events.MouseMove):
            self._pointer.move(event.button)
        elif isinstance(event, events.MouseUp):
            gesture = self._pointer.release(event.button)
        if square and (gesture or self.base_app.settings.cursor_follows_pointer):
            self._move_to(square, follow=False)  # The board must not scroll under the mouse.
        if square and gesture:
            await self._make(self._meaning(gesture, square))
            square = square if self.takes_moves else None
        held = self._pointer.gesture
        move = self._meaning(held, square) if square and held else None
        pressed = set(self.board.targets(move)) if move and move.digs else ()
        self.grid.show_pointer(square, pressed)

    def _turn_page(self, rows: int, cols: int) -> None:
        view = self.grid.view
        self.grid.pan(rows * max(1, view.room // 2), cols * max(1, len(view.cols) // 2))

    def _turn_wheel(self, rows: int, cols: int, *, sideways: bool) -> None:
        if rows and (sideways or len(self.grid.view.rows) == self.board.level.rows):
            rows, cols = 0, rows
        self.grid.pan(rows * _SQUARES_PER_NOTCH, cols * _SQUARES_PER_NOTCH)

    def _step(self, down: int, across: int) -> None:
        (row, col), level = self.cursor, self.board.level
        if level.shape.neighbourhood.wraps and abs(down + across) == 1:
            self._move_to(Square((row + down) % level.rows, (col + across) % level.cols))
            return
        row, col = min(row + down, level.rows - 1), min(col + across, level.cols - 1)
        self._move_to(Square(max(0, row), max(0, col)))

    def _go_to_number(self, *, backwards: bool) -> None:
        if numbers := sorted(self.board.unfinished_numbers, reverse=backwards):
            onward = (at for at in numbers if (at < self.cursor if backwards else at > self.cursor))
            self._move_to(next(onward, numbers[0]))
        else:
            self.say("No number still has a hidden neighbour.")

    async def _play_at_cursor(self, move: Move) -> None:
        if not self.grid.view.shows(self.cursor):
            self.times_brought_back += 1
            # The player can't see what this would do, so it does nothing but show them.
            self.say(f"The cursor was out of view, at {self.cursor}. Press again to play there.")
            self.grid.bring_into_view(self.cursor)
        elif self.takes_moves:
            await self._make(move)

    async def _make(self, move: Move) -> None:
        if self._play:
            self._playing_at = move.square
            await self._play(move)
            self._playing_at = None

    def _meaning(self, gesture: Gesture, square: Square) -> Move:
        if gesture is Gesture.CHORD:
            return Move.chord(square)
        if gesture is Gesture.MARK or (self.clicks_flag and square not in self.board.opened):
            return self._mark(square)
        return Move.dig(square)

    def _mark(self, square: Square) -> Move:
        question_marks = self.base_app.settings.question_marks
        return self.board.next_mark(square, question_marks=question_marks)


def _triumph(board: Board) -> Triumph | None:
    return Triumph.WIN if board.status is Status.WON else None
