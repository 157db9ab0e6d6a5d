"""`settings.toml`: read forgivingly, and written without disturbing the player's comments."""

from __future__ import annotations

import os
import re
import tomllib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from difflib import get_close_matches
from pathlib import Path
from typing import Any, TypeVar

from minesweeper_tui.engine.errors import BadInput, MinesweeperError
from minesweeper_tui.engine.wording import listed, printable, quoted
from minesweeper_tui.formats.disk import ENCODINGS, decode_text, encoding_of, write_file

T = TypeVar("T")
Value = str | bool
Keys = Mapping[str, tuple[str, ...]]
_LARGEST_FILE = 100_000
# The TOML parser's time and memory grow with the square of the number of dots in a name.
_MOST_DOTS = 32
_LARGEST_NUMBER = 10**20  # Python refuses to print one of some thousands of digits
_STRING_OR_COMMENT = re.compile(
    r"""  "{3} (?: \\. | [^\\] )*? (?: "{3,5} | \\?\Z )  |  '{3} .*? (?: '{3,5} | \Z )
        | " (?: \\. | [^"\\\n] )* "?  |  ' [^'\n]* '?  |  \# [^\n]*  """,
    re.VERBOSE | re.DOTALL,
)
_BARE_BOOLEAN = re.compile(r"^([^#=\n]+=\s*)(true|false)\b", re.IGNORECASE | re.MULTILINE)
_NO_BREAK_SPACE = re.compile(f"\u00a0 | {_STRING_OR_COMMENT.pattern}", _STRING_OR_COMMENT.flags)
_KEYS_HEADING = re.compile(r"^[ \t]*\[keys\]", re.MULTILINE)
_NOTEPADS_ENCODINGS = (*ENCODINGS, "cp1251", "cp1253")  # for the Russian and Greek layouts too
_NEW_FILE = """\
# Settings for minesweeper. The game keeps your comments when it changes this file.

[keys]
# Give any action a key, or several. The help (?) lists the actions.
# flag = ["f", "z"]
"""


def _one_of(*choices: T, says: str) -> T:
    return field(default=choices[0], metadata={"choices": choices, "says": says})


@dataclass(frozen=True)
class Settings:
    """These fields define both the file and the settings screen. Each one's default comes first."""

    theme: str = _one_of(
        "dark",
        "light",
        "classic",
        "colour-blind",
        "terminal",
        says="The colours. Terminal uses your terminal's own.",
    )
    glyphs: str = _one_of(
        "auto", "unicode", "ascii", says="Choose ascii if flags or mines show as boxes."
    )
    pictures: bool = _one_of(
        True, False, says="Squares are smooth pictures, in terminals that can show them."
    )
    square_size: str = _one_of(
        "auto",
        "small",
        "wide",
        "medium",
        "large",
        "huge",
        "giant",
        says="Auto takes the largest squares at which the whole board fits.",
    )
    animations: bool = _one_of(
        True, False, says="Openings ripple, mines go off and wins sweep the board."
    )
    question_marks: bool = _one_of(
        False, True, says="Flagging a flag turns it into a question mark."
    )
    hide_clock: bool = _one_of(False, True, says="The time shows only when the game is over.")
    flag_neighbours: bool = _one_of(
        False, True, says="The flag key on a number flags its hidden neighbours, if all are mines."
    )
    cursor_follows_pointer: bool = _one_of(
        False, True, says="Aim with the mouse, and dig and flag with the keys."
    )
    expert_figures: bool = _one_of(
        False, True, says="Results, reviews and shared messages lead with 3BV and speed."
    )
    keys: Keys = field(default_factory=dict)


CHOICES: Mapping[str, tuple[Value, ...]] = {
    setting.name: setting.metadata["choices"] for setting in fields(Settings) if setting.metadata
}
MEANINGS = {item.name: item.metadata["says"] for item in fields(Settings) if item.metadata}


class BadSetting(BadInput):
    """One entry of the file is wrong."""

    def __init__(self, name: str, message: str) -> None:
        super().__init__(message)
        self.name = name


class Caution(BadSetting):
    """The entry is obeyed, but the player may not have seen what it leads to."""


def canonical(name: str) -> str:
    return re.sub(r"[\s-]+", "_", name.strip().lower())


def suggestion(wrong: str, choices: Iterable[str], otherwise: str = "") -> str:
    """Suggest what was meant by a word that is none of the choices."""
    choices = list(choices)
    if close := get_close_matches(wrong[:100].lower(), choices, n=1):
        return f'Did you mean "{close[0]}"?'
    return otherwise or f"Choose {listed(choices, 'or')}."


class SettingsFile:
    def __init__(
        self, path: Path, check_keys: Callable[[Keys], Iterable[BadSetting]] = lambda _: ()
    ) -> None:
        """`check_keys` finds the problems in the file's keys, since only it knows the actions."""
        self.path = path
        self._check_keys = check_keys
        self.problem: str | None = None
        """The first thing wrong with the file. Unless it is a `Caution`, the file isn't written."""
        self._understood = True
        self._text, self._encoding = "", "utf-8"

    def read(self) -> Settings:
        """Read every setting that makes sense, and take the default for the rest."""
        self.problem, self._understood = None, True
        settings = Settings()
        for name, value in self._parse().items():
            if self.problem and canonical(name) not in (*CHOICES, "keys"):
                continue  # Finding a mend for each of thousands would be slow.
            try:
                checked = self._keys(value) if canonical(name) == "keys" else _checked(name, value)
                settings = replace(settings, **{canonical(name): checked})
            except BadSetting as error:
                self._complain(error)
        for problem in self._check_keys(settings.keys):
            self._complain(problem)
        return settings

    def _keys(self, table: object) -> Any:
        if not isinstance(table, dict):
            raise BadSetting("keys", 'keys go under a line that says [keys], such as: flag = "e".')
        keys = {}
        for action, given in table.items():
            names = given if isinstance(given, list) else [given]
            if canonical(action) in CHOICES:
                advice = f"{canonical(action)} is a setting, not a key. Move it above [keys]."
                self._complain(BadSetting(action, advice))
            elif all(isinstance(name, str) or _is_short_number(name) for name in names):
                keys[canonical(action)] = tuple(map(str, names))
            else:
                advice = f'the keys for {quoted(action)} need quotes: ["f", "e"].'
                self._complain(BadSetting(action, advice))
        return keys

    def _complain(self, error: BadSetting) -> None:
        if self.problem:
            return
        name = re.escape(error.name[:100]).replace("_", "[-_ ]")
        entry = re.compile(rf"""\s*\[?["']?{name}["']?\s*[=\]]""", re.IGNORECASE)
        lines = (n for n, line in enumerate(self._text.split("\n"), 1) if entry.match(line))
        self._note(str(error), next(lines, None))
        self._understood = isinstance(error, Caution)

    def change(self, name: str, value: Value) -> None:
        import tomlkit

        self.read()  # It may have been edited since the game began.
        if not self._understood:
            raise MinesweeperError(f"Not saved. {self.problem}")
        try:
            document = tomlkit.parse(self._text or _NEW_FILE)
            document[next((key for key in document if canonical(key) == name), name)] = value
            if "\ufffd" in self._text:
                raise MinesweeperError("some of its letters can't be read. Save it as UTF-8.")
            # Even if this encoding was a wrong guess, it gives back the player's own bytes.
            data = tomlkit.dumps(document).encode(self._encoding)
            if len(data) > _LARGEST_FILE:
                raise MinesweeperError(f"it would be over {_LARGEST_FILE:,} bytes. Shorten it.")
            self.path.parent.mkdir(parents=True, exist_ok=True)
            write_file(self.path, data)
        except (OSError, MinesweeperError, tomlkit.exceptions.TOMLKitError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            raise MinesweeperError(f"Not saved. {printable(str(self.path))}: {cause}") from error

    def _parse(self) -> dict[str, Any]:
        self._text, self._encoding = "", "utf-8"
        try:
            with open(self.path, "rb", opener=_without_waiting) as file:
                data = file.read(_LARGEST_FILE + 1) or b""
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except OSError as error:
            return self._note(f"{error.strerror}. Check its permissions.")
        if len(data) > _LARGEST_FILE:
            return self._note(f"it is over the limit of {_LARGEST_FILE:,} bytes. Shorten it.")

        self._encoding = encoding_of(data, _NOTEPADS_ENCODINGS)
        self._text = _mended(decode_text(data, self._encoding))
        if dotted := _line_with_too_many_dots(self._text):
            return self._note("no setting has dots in its name. Take this line out.", dotted)
        try:
            return tomllib.loads(self._text)
        except (ValueError, RecursionError) as error:
            cause, _, place = str(error).partition(" (at ")
            line = re.search(r"line (\d+)", place)
            return self._note(_in_our_words(cause), int(line[1]) if line else None)

    def _note(self, message: str, line: int | None = None) -> dict[str, Any]:
        where = printable(str(self.path)) + (f", line {line}" if line else "")
        self.problem, self._understood = f"{where}: {message}", False
        return {}


def _mended(text: str) -> str:
    """Put right what people type or paste, where only one thing can have been meant."""
    # A no-break space comes along when a line is copied from a web page.
    text = _NO_BREAK_SPACE.sub(lambda found: " " if found[0] == "\u00a0" else found[0], text)
    text = _BARE_BOOLEAN.sub(lambda found: found[1] + found[2].lower(), text)
    # TOML allows a heading once, but a block from the docs brings its own.
    if first := _KEYS_HEADING.search(text):
        text = text[: first.end()] + _KEYS_HEADING.sub("", text[first.end() :])
    return text


def _in_our_words(cause: str) -> str:
    """What to say of an error that Python's TOML reader has found."""
    if "int_max_str_digits" in cause:
        return "a number is too long."
    if cause.startswith(("Cannot overwrite", "Cannot declare")):
        return "this is given twice. Keep only one."
    return 'this can\'t be read. Write a setting to a line, with words in quotes: theme = "dark".'


def _without_waiting(path: str, flags: int) -> int:
    """Open a file without blocking, since a named pipe would wait for a writer."""
    return os.open(path, flags | getattr(os, "O_NONBLOCK", 0))


def _line_with_too_many_dots(text: str) -> int | None:
    bare = _STRING_OR_COMMENT.sub(lambda found: "\n" * found[0].count("\n"), text)
    lines = enumerate(bare.split("\n"), 1)
    return next((number for number, line in lines if line.count(".") > _MOST_DOTS), None)


def _is_short_number(value: object) -> bool:
    return type(value) is int and abs(value) < _LARGEST_NUMBER


def _as_text(value: object) -> str:
    """Put any value of a TOML file, however large or deep, into a few words."""
    if isinstance(value, list | dict):
        return "[...]"
    return "a long number" if type(value) is int and not _is_short_number(value) else str(value)


def _checked(name: str, value: object) -> Any:
    setting = canonical(name)
    if setting not in CHOICES:
        mend = suggestion(setting, [*CHOICES, "keys"])
        raise BadSetting(name, f"no setting is called {quoted(name)}. {mend}")
    spellings = {str(choice).lower(): choice for choice in CHOICES[setting]}
    word = canonical(_as_text(value)).replace("_", "-").replace("color", "colour")
    if word not in spellings:
        mend = suggestion(word, spellings)
        raise BadSetting(name, f"{setting} can't be {quoted(_as_text(value))}. {mend}")
    return spellings[word]
