import os
import sys

import pytest

from minesweeper_tui.engine.errors import MinesweeperError
from minesweeper_tui.storage.settings import Settings, SettingsFile
from minesweeper_tui.tui.input.keymap import Keymap

CLEAN = '# Mine, café\ntheme = "light"  # by day\nquestion_marks = true\n\n[keys]\nflag = "é"\n'
MEANT = Settings(theme="light", question_marks=True, keys={"flag": ("é",)})


@pytest.fixture
def file(tmp_path):
    return SettingsFile(tmp_path / "settings.toml", lambda keys: Keymap(keys).problems)


def test_no_file_means_the_defaults(file):
    assert (file.read(), file.problem) == (Settings(), None)


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode(),
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("light", "LIGHT").replace("true", "True").encode(),
        CLEAN.replace("true", '"TRUE"').replace("theme", "Theme").replace("n_m", "n-m").encode(),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(file, data):
    file.path.write_bytes(data)
    assert (file.read(), file.problem) == (MEANT, None)
    file.change("theme", "classic")
    assert (file.read().theme, file.problem) == ("classic", None)


def test_a_change_keeps_the_players_comments(file):
    file.path.write_text(CLEAN, "utf-8")
    file.change("theme", "classic")
    file.change("hide_clock", True)
    text = file.path.read_text("utf-8")
    assert text.startswith('# Mine, café\ntheme = "classic"  # by day\n')
    assert (file.read().hide_clock, file.read().keys) == (True, MEANT.keys)


def test_the_first_change_makes_the_file(tmp_path):
    file = SettingsFile(tmp_path / "new" / "settings.toml")
    file.change("glyphs", "ascii")
    assert (file.read(), file.problem) == (Settings(glyphs="ascii"), None)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('\ntheme = "drak"', 'line 2: theme can\'t be "drak". Did you mean "dark"?'),
        ('them = "dark"', 'line 1: no setting is called "them". Did you mean "theme"?'),
        ("hide_clock = 3", "Choose false or true."),
        (
            "\n\ntheme = dark",
            "line 3: this can't be read. Write a setting to a line, with words in quotes",
        ),
        ("keys = 1", "[keys]"),
        ("[keys]\nflag = true", "line 2: the keys for"),
        ('theme = "\\u001b[2J"', '"?[2J"'),
        ("#" * 200_000, "limit"),
        ("a = " + "[" * 5000, "settings.toml"),
    ],
    ids=range(9),
)
def test_a_bad_file_is_named_with_its_mend_and_never_overwritten(file, text, words):
    file.path.write_text(text)
    assert file.read() == Settings()
    assert file.problem.startswith(str(file.path))
    assert words in file.problem
    with pytest.raises(MinesweeperError, match="Not saved"):
        file.change("theme", "light")
    assert file.path.read_text() == text


def test_one_bad_setting_spares_the_others(file):
    file.path.write_text('glyphs = "emoji"\ntheme = "Color Blind"')
    assert file.read() == Settings(theme="colour-blind")


def test_a_file_broken_since_it_was_read_is_not_overwritten_either(file):
    file.read()
    file.path.write_text("theme = ")
    with pytest.raises(MinesweeperError):
        file.change("theme", "light")
    assert file.path.read_text() == "theme = "


def test_one_bad_key_spares_the_others_and_a_mended_file_is_saved_to(file):
    file.path.write_text('[keys]\ndig = true\nflag =\u00a0"e"', "utf-8")
    assert file.read().keys == {"flag": ("e",)}
    file.path.write_text("")
    file.change("theme", "light")
    assert file.read().theme == "light"


HUGE = "0x" + "f" * 4000
HOSTILE = {
    "huge number": (f"theme = {HUGE}", 'line 1: theme can\'t be "a long number"'),
    "huge number in a list": (f"theme = [{HUGE}]", "line 1: theme can't be"),
    "huge number as a key": (f"[keys]\nflag = [{HUGE}]", "line 2: the keys for"),
    "huge decimal": ("theme = " + "9" * 9000, "a number is too long"),
    "dots": ("\n" + "a." * 49_000 + "a = 1", "line 2: no setting has dots"),
    "quoted dots": ('"#".' * 24_000 + "a = 1", "line 1: no setting has dots"),
    "dots in a heading": ("[" + "a." * 49_000 + "a]", "line 1: no setting has dots"),
    "dots after a string": (
        "a = ['''\n#''', {" + "a." * 49_000 + "a=1}]",
        "line 2: no setting has",
    ),
    "deep value": ("theme = " + "{a.a.a.a.a.a.a.a = [\n" * 150 + "]}" * 150, "theme can't be"),
    "many settings": ("".join(f"a{n}=1\n" for n in range(11_000)), "line 1: no setting is"),
    "many actions": ("[keys]\n" + "".join(f"a{n}=1\n" for n in range(11_000)), "line 2: no action"),
    "many bad keys": (
        "[keys]\n" + "".join(f"a{n}={{}}\n" for n in range(9000)),
        "line 2: the keys",
    ),
    "long name": ("a" * 99_000 + " = 1", "no setting is called"),
    "long name twice": (f"[{'a' * 49_000}]\n" * 2, "line 2: this is given twice"),
    "open quotes": ('"\\' * 49_000, "with words in quotes"),
}


@pytest.mark.parametrize(("text", "words"), HOSTILE.values(), ids=HOSTILE)
def test_no_file_under_the_limit_gets_more_than_a_short_message(file, text, words):
    file.path.write_text(text)
    assert file.read().theme == "dark"
    assert words in file.problem
    assert len(file.problem) < len(str(file.path)) + 250


def test_a_good_setting_holds_after_thousands_of_bad_ones(file):
    file.path.write_text(HOSTILE["many settings"][0] + 'theme = "light"')
    assert file.read().theme == "light"


def test_dots_in_comments_and_keys_are_no_fault(file):
    file.path.write_text(f"#{'-.' * 50}\n[keys]\nflag = {['.'] * 50}")
    assert (file.read().keys["flag"][0], file.problem) == (".", None)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no named pipes among its files")
def test_a_named_pipe_isnt_waited_for(file):
    os.mkfifo(file.path)
    assert file.read() == Settings()


def test_an_action_without_a_key_is_warned_about_but_changes_are_still_saved(file):
    file.path.write_text('[keys]\nflag = "space"')
    file.change("theme", "light")
    assert (file.read().theme, file.read().keys) == ("light", {"flag": ("space",)})
    assert "line 4: dig has no key" in file.problem


def test_a_change_never_takes_the_file_over_the_limit(file):
    file.path.write_text("#" * 99_990)
    with pytest.raises(MinesweeperError, match="Shorten it"):
        file.change("theme", "light")
    assert file.path.stat().st_size == 99_990


@pytest.mark.parametrize(
    ("encoding", "comment", "key"),
    [
        ("cp1251", "мои клавиши", "ж"),
        ("cp1253", "τα πλήκτρα μου", "φ"),
        ("utf-16", "für mich", "ö"),
    ],
)
def test_a_change_keeps_the_files_own_encoding(encoding, comment, key, tmp_path):
    file = SettingsFile(tmp_path / "settings.toml")
    text = f'# {comment}\ntheme = "dark"\n[keys]\nflag = ["{key}"]\n'
    file.path.write_text(text, encoding)
    file.change("theme", "light")
    assert file.path.read_text(encoding) == text.replace("dark", "light")
    assert file.read().keys == {"flag": (key,)}


def test_a_comment_in_an_encoding_that_we_do_not_know_keeps_its_bytes(tmp_path):
    file = SettingsFile(tmp_path / "settings.toml")
    file.path.write_text('# 我的按键\ntheme = "dark"\n', "gbk")
    file.change("theme", "light")
    assert file.path.read_text("gbk") == '# 我的按键\ntheme = "light"\n'


def test_a_block_of_keys_can_be_pasted_under_the_one_that_the_game_wrote(tmp_path):
    file = SettingsFile(tmp_path / "settings.toml")
    file.change("theme", "light")
    file.path.write_text(file.path.read_text() + '[keys]\nflag = ["f", "z"]\n')
    file.change("theme", "classic")
    assert (file.read(), file.problem) == (Settings("classic", keys={"flag": ("f", "z")}), None)


def test_a_setting_under_the_keys_is_told_to_move(tmp_path):
    file = SettingsFile(tmp_path / "settings.toml")
    file.path.write_text('[keys]\ntheme = "light"\n')
    file.read()
    assert file.problem.endswith("line 2: theme is a setting, not a key. Move it above [keys].")
