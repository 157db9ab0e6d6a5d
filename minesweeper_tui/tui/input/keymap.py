"""The one table of actions. Dispatch, the footer, the help and `settings.toml` all read it."""

from collections.abc import Callable, Mapping
from enum import Flag, auto
from typing import NamedTuple

from textual.events import Key

from minesweeper_tui.engine.wording import listed, quoted
from minesweeper_tui.storage.settings import BadSetting, Caution, suggestion
from minesweeper_tui.tui.terminal.layouts import in_latin, is_greek

Actions = dict[str, Callable[[], object]]


class Where(Flag):
    GAME = auto()
    REVIEW = auto()
    BOTH = GAME | REVIEW


class KeyAction(NamedTuple):
    """An action that keys can be bound to. A screen performs it if its `actions` has the name."""

    name: str
    keys: str
    meaning: str
    where: Where = Where.GAME


ACTIONS = (
    KeyAction("dig", "space", "Dig, or chord on a number"),
    KeyAction("flag", "f", "Put a flag on, or take it off"),
    KeyAction("up", "up k w", "Move up"),
    KeyAction("down", "down j s", "Move down"),
    KeyAction("left", "left h a", "Move left"),
    KeyAction("right", "right l d", "Move right"),
    KeyAction("jump_up", "shift+up", "Jump five up"),
    KeyAction("jump_down", "shift+down", "Jump five down"),
    KeyAction("jump_left", "shift+left", "Jump five left"),
    KeyAction("jump_right", "shift+right", "Jump five right"),
    KeyAction("top_edge", "pageup", "Go to the top edge"),
    KeyAction("bottom_edge", "pagedown", "Go to the bottom edge"),
    KeyAction("left_edge", "home", "Go to the left edge"),
    KeyAction("right_edge", "end", "Go to the right edge"),
    KeyAction("next_number", "tab", "Go to the next unfinished number"),
    KeyAction("previous_number", "shift+tab", "Go to the previous unfinished number"),
    KeyAction("go_to", "/", "Go to a square by its name, such as /k12"),
    KeyAction("switch", "t", "Switch left clicks between dig and flag"),
    KeyAction("new", "n", "New game of the same size"),
    KeyAction("pause", "p", "Pause, and hide the board"),
    KeyAction("undo", "u", "Take back a move, even a fatal one"),
    KeyAction("review", "r", "Review a finished game"),
    KeyAction("fair", "g", "After bad luck, start a fair game"),
    KeyAction("share", "c", "Copy a finished game as a message to share", Where.BOTH),
    KeyAction("hint", "i", "Hint; again for more", Where.BOTH),
    KeyAction("previous_page", "backspace", "Go back a page of an explanation", Where.BOTH),
    KeyAction("lesson", "e", "Open the lesson on the pattern named", Where.BOTH),
    KeyAction("odds", "o", "Show or hide the odds", Where.BOTH),
    KeyAction("menu", "m escape", "The level menu, or back", Where.BOTH),
    KeyAction("help", "?", "This help", Where.BOTH),
    KeyAction("quit", "q", "Quit; the game is kept", Where.BOTH),
    KeyAction("next_move", "right l d", "Next move", Where.REVIEW),
    KeyAction("previous_move", "left h a", "Previous move", Where.REVIEW),
    KeyAction("next_mistake", "down j s tab", "Next mistake", Where.REVIEW),
    KeyAction("previous_mistake", "up k w shift+tab", "Previous mistake", Where.REVIEW),
    KeyAction("next_pause", "]", "Next longest pause", Where.REVIEW),
    KeyAction("previous_pause", "[", "Previous longest pause", Where.REVIEW),
    KeyAction("next_click_loss", "x", "Next place where clicks were lost", Where.REVIEW),
    KeyAction("par", "v", "Watch par's solution", Where.REVIEW),
    KeyAction("first_move", "home", "First move", Where.REVIEW),
    KeyAction("last_move", "end", "The end", Where.REVIEW),
    KeyAction("play", "space p", "Play in real time, or pause", Where.REVIEW),
    KeyAction("faster", "+ =", "Play faster", Where.REVIEW),
    KeyAction("slower", "-", "Play slower", Where.REVIEW),
    KeyAction("retry", "t", "Try again from just before this move", Where.REVIEW),
    KeyAction("summary", "u", "The summary of the game", Where.REVIEW),
    KeyAction("practise", "g", "Take the next step, or practise this pattern", Where.REVIEW),
    KeyAction("figures", "f", "The game's figures", Where.REVIEW),
    KeyAction("pan_up", "shift+up", "Scroll the board up", Where.REVIEW),
    KeyAction("pan_down", "shift+down", "Scroll the board down", Where.REVIEW),
    KeyAction("pan_left", "shift+left", "Scroll the board left", Where.REVIEW),
    KeyAction("pan_right", "shift+right", "Scroll the board right", Where.REVIEW),
)
_BY_NAME = {action.name: action for action in ACTIONS}
# Nobody can play without these. Any other action may go without a key.
_ESSENTIAL = ("dig", "flag", "up", "down", "left", "right", "menu")
_MOST_KEYS = 40  # for one action, so that the help can list them
_IN_MENUS = {
    "enter": "choose",
    "escape": "back",
    **{arrow: arrow for arrow in ("up", "down", "left", "right")},
    "tab": "next_number",
    "shift+tab": "previous_number",
    "home": "left_edge",
    "end": "right_edge",
    "pageup": "top_edge",
    "pagedown": "bottom_edge",
}
_RESERVED = {"ctrl+c": "quits", "ctrl+z": "suspends"}
_OTHER_SPELLINGS = {
    " ": "space",
    "esc": "escape",
    "return": "enter",
    "pgup": "pageup",
    "pgdn": "pagedown",
}
_SHORT_NAMES = {"escape": "esc", "pageup": "pgup", "pagedown": "pgdn"}
_TRAVEL = ("up", "down", "left", "right", "home", "end", "pageup", "pagedown")
_NAMED_KEYS = (
    *("space", "enter", "tab", "shift+tab", "escape", "backspace", "delete", "insert"),
    *(f"{held}{key}" for held in ("", "shift+", "ctrl+") for key in _TRAVEL),
    *(f"f{number}" for number in range(1, 13)),
    # Terminals send Ctrl+H, I, J and M as backspace, tab and enter.
    *(f"ctrl+{letter}" for letter in "abdefgklnopqrstuvwxy"),
)


def _caseless(event: Key) -> str:
    """Name a key, with a character in lower case, so that Caps Lock changes nothing."""
    character = event.character
    if character and character != " " and character.isprintable():
        return character.lower()
    return event.key


class Keymap:
    def __init__(self, chosen: Mapping[str, tuple[str, ...]]) -> None:
        """The `chosen` keys replace an action's own, and are taken from any other that had them."""
        self.problems: list[BadSetting] = []
        self._keys: dict[str, list[str]] = {}
        self._actions: dict[tuple[Where, str], str] = {}
        self._typing_greek = False
        for name, keys in chosen.items():
            # Only the first problem is shown, and finding a mend for thousands would be slow.
            if name in _BY_NAME or not self.problems:
                try:
                    self._choose(name, keys)
                except BadSetting as problem:
                    self.problems.append(problem)
        for action in ACTIONS:
            if action.name not in self._keys:
                free = [key for key in action.keys.split() if not self._owner(action, key)]
                self._bind(action, free)
        if unbound := [name for name in _ESSENTIAL if not self._keys[name]]:
            self.problems.append(self._caution(unbound))

    def key_of(self, event: Key, where: Where = Where.GAME) -> str:
        """Name a key. A Russian or Greek letter that isn't bound is the Latin key in its place."""
        key = _caseless(event)
        if len(key) == 1 and key.isalpha():
            self._typing_greek = is_greek(key)
        if (where, key) in self._actions:
            return key
        # Greek has its question mark there. On other layouts it is beside L, and mustn't quit.
        return "q" if key == ";" and self._typing_greek else in_latin(key)

    def action(self, where: Where, event: Key) -> str | None:
        return self._actions.get((where, self.key_of(event, where)))

    def in_menu(self, event: Key) -> str | None:
        """Find a key's action in a menu. The keys that work a menu do so however they are bound."""
        return _IN_MENUS.get(event.key) or self.action(Where.GAME, event)

    def makes_a_move(self, event: Key) -> bool:
        """Whether a key digs or flags. It is often still held, or pressed again, as a game ends."""
        return self.action(Where.GAME, event) in ("dig", "flag")

    def keys(self, action: str) -> list[str]:
        return [_SHORT_NAMES.get(key, key) for key in self._keys[action]]

    def key(self, action: str) -> str:
        """The key to show for an action, or nothing if it is unbound."""
        return next(iter(self.keys(action)), "")

    def _choose(self, name: str, given: tuple[str, ...]) -> None:
        if name not in _BY_NAME:
            mend = suggestion(name, _BY_NAME, otherwise="The help (?) lists them.")
            raise BadSetting(name, f"no action is called {quoted(name)}. {mend}")
        keys = list(dict.fromkeys(_read_key(name, text) for text in given))
        if len(keys) > _MOST_KEYS:
            raise BadSetting(name, f"{name} has more than {_MOST_KEYS} keys. Take some away.")
        if keys == ["escape"] and _BY_NAME[name].where is Where.REVIEW:
            raise BadSetting(name, "escape always leaves the review. Choose another key.")
        for key in keys:
            if owner := self._owner(_BY_NAME[name], key):
                raise BadSetting(
                    name, f"{quoted(key)} is given to {owner} too. Change one of them."
                )
        self._bind(_BY_NAME[name], keys)

    def _caution(self, unbound: list[str]) -> Caution:
        first, *others = unbound
        key = _BY_NAME[first].keys.split()[0]
        taker = self._owner(_BY_NAME[first], key)
        cause = f", since {quoted(key)} is given to {taker}" if taker else ""
        too = f" The same goes for {listed(others)}." if others else ""
        return Caution(taker or first, f"{first} has no key{cause}. Give it one.{too}")

    def _owner(self, action: KeyAction, key: str) -> str | None:
        return next(filter(None, (self._actions.get((at, key)) for at in action.where)), None)

    def _bind(self, action: KeyAction, keys: list[str]) -> None:
        self._keys[action.name] = keys
        self._actions |= {(where, key): action.name for where in action.where for key in keys}


def _read_key(action: str, text: str) -> str:
    key = text.lower() if len(text) == 1 else "".join(text.lower().split())
    key = _OTHER_SPELLINGS.get(key, key)
    if key in _RESERVED:
        raise BadSetting(action, f"{key} always {_RESERVED[key]}. Choose another key.")
    if key in _NAMED_KEYS or (len(text.strip()) == 1 and key.isprintable()):
        return key
    mend = suggestion(key, _NAMED_KEYS, otherwise='Write one character, or a name like "enter".')
    raise BadSetting(action, f"no key is called {quoted(text)}. {mend}")
