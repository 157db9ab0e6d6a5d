import pytest

from minesweeper_tui import Square
from minesweeper_tui.formats.files import export_game
from tests.boards import recorded
from tests.coach.paced_games import ONE_ONE, mistake_after_a_pause, slow_win
from tests.command import run


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "games/old").mkdir(parents=True)
    export_game(slow_win(), tmp_path / "games/won.json", force=False)
    export_game(recorded(ONE_ONE, "A1", "A3"), tmp_path / "games/old/lost.json", force=False)
    (tmp_path / "games/notes.txt").write_text("not a game")
    return tmp_path / "games"


def test_json_has_the_pace_and_the_clicks(folder):
    (game,) = run("review", folder / "won.json", "--json").objects
    assert game["clicks"] == {"dig": 4, "flag": 0, "chord": 0, "wasted": 0}
    assert (game["bbbv"], game["par"], game["efficiency"]) == (4, 4, 1)
    assert game["bbbv_per_second"] == pytest.approx(4 / 8.2)
    assert [(move["at"], move["wait"], move["pattern"]) for move in game["moves"]] == [
        (0, 0, None),
        (3, 3, "1-2-1"),
        (3.2, 0.2, "one-number"),
        (8.2, 5, "one-number"),
    ]


def test_json_has_luck_and_the_kind_of_loss(tmp_path):
    record = recorded(ONE_ONE, "A1", "A3", start=Square(0, 0))
    export_game(record, tmp_path / "game.json", force=False)
    (game,) = run("review", tmp_path / "game.json", "--json").objects
    keys = ("luck", "survival", "accuracy", "loss", "fair", "rescues")
    assert [game[key] for key in keys] == [-0.5, 0.5, 0, "mistake", False, 0]


def test_text_has_the_summary_and_the_reasons(folder):
    out = run("review", folder / "old/lost.json").out
    assert "Lost after 1.00 s, 55% cleared." in out
    assert "A mistake lost it.\nNext: practise the 1-1.\n" in out
    assert "Accuracy 1 of 2 hard moves and guesses were right" in " ".join(out.split())
    assert "was the chance of surviving all 2 of your guesses" in out
    assert "Move 2, A3. A mistake. C3 was safe" in out


def test_a_mistake_after_a_pause_proves_the_safe_square_once(tmp_path):
    export_game(mistake_after_a_pause(), tmp_path / "game.json", force=False)
    out = run("review", tmp_path / "game.json").out
    assert (out.count("A pause of"), out.count("so C3 is safe")) == (1, 1)


def test_a_folder_gives_each_game_at_any_depth_with_its_name(folder):
    ran = run("review", folder, "--json")
    assert [(game["game"], game["result"]) for game in ran.objects] == [
        (str(folder / "won.json"), "won"),
        (str(folder / "old/lost.json"), "lost"),
    ]
    assert (ran.status, ran.err) == (0, "")


def test_a_bad_game_is_named_and_does_not_stop_the_rest(folder):
    (folder / "bad.avf").write_bytes(b"\0\1\2")
    ran = run("review", 7, folder / "bad.avf", folder / "won.json")
    assert (ran.status, "bad.avf" in ran.err, "the id 7" in ran.err) == (2, True, True)
    assert f"== {folder / 'won.json'}\n" in ran.out
    assert "Won in 8.20 s." in ran.out


def test_a_folder_without_games_says_so(tmp_path):
    ran = run("review", tmp_path)
    assert (ran.status, "has no .avf" in ran.err) == (2, True)
