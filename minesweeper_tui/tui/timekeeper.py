"""The one owner of the clocks: a screen's clock runs only while the player can see that screen."""

from collections.abc import Callable, Sequence
from typing import Protocol


class Timed(Protocol):
    """This is what the timekeeper needs of a game or a puzzle."""

    @property
    def ticking(self) -> bool: ...

    def pause(self) -> None: ...

    def resume(self) -> None: ...


class Watched(Protocol):
    """What the timekeeper needs of a screen."""

    @property
    def timed(self) -> Timed | None: ...

    @property
    def too_small(self) -> bool: ...

    def clock_changed(self) -> None: ...


class Timekeeper:
    """This stops a clock under another screen, in too small a window, or if the player is away."""

    def __init__(self, screens: Callable[[], Sequence[Watched]]) -> None:
        """`screens` gives the app's screens, with the top one last."""
        self._screens = screens
        self.away = False
        """Whether the window has lost the focus or was suspended, and nothing has come since."""
        self._held: dict[Watched, Timed] = {}

    def holds(self, screen: Watched) -> bool:
        """Whether this screen's clock will go on by itself, once it is seen again."""
        return screen in self._held and self._held[screen] is screen.timed

    def update(self) -> None:
        screens = self._screens()
        self._held = {screen: self._held[screen] for screen in screens if self.holds(screen)}
        for screen in screens:
            seen = screen is screens[-1] and not (self.away or screen.too_small)
            if seen and screen in self._held:
                self._held.pop(screen).resume()
                screen.clock_changed()
            elif not seen and (timed := screen.timed) and timed.ticking:
                timed.pause()
                self._held[screen] = timed
                screen.clock_changed()
