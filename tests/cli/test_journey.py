"""`journey`, `generate --stage` and the typed journey."""

import pytest

from minesweeper_tui.formats.given import read_paste
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.stages import deal_stage
from tests.command import run
from tests.game.stages import ONE_ONE_STAGE, by_proof, won


@pytest.fixture
def stage_6(monkeypatch):
    """Stage 6 is always the same board, and other stages are dealt as usual."""

    def dealt(number, seed=None, check=None):
        return ONE_ONE_STAGE if number == 6 else deal_stage(number, seed, check)

    monkeypatch.setattr("minesweeper_tui.game.stages.deal_stage", dealt)


def typed(*lines, command=("journey", "--plain")):
    ran = run(*command, typed="".join(f"{line}\n" for line in lines))
    assert (ran.status, ran.err) == (0, "")
    return " ".join(ran.out.split())


def test_json_lists_the_stages_with_their_stars(game_store, time):
    won(game_store, time, 6, seconds=100)
    stages = run("journey", "--json").objects
    assert [stage["stage"] for stage in stages] == list(range(1, 62))
    assert stages[5] == {
        "stage": 6,
        "chapter": "Along a wall",
        "rows": 7,
        "cols": 7,
        "mines": 6,
        "variant": None,
        "fair": False,
        "pattern": "1-1",
        "target_seconds": 35,
        "stars": 2,
    }
    assert (stages[33]["fair"], stages[33]["pattern"], stages[50]["variant"]) == (
        True,
        None,
        "knight",
    )
    assert run("journey", "--json", "--stage", 6).objects == [stages[5]]


@pytest.mark.parametrize("stage", [1, 34, 41, 200])
def test_generate_gives_a_stages_board_again_for_the_same_seed(stage):
    boards = run("generate", "--stage", stage, "--seed", 5, "--count", 2, "--json").objects
    assert [read_paste(board["code"]).board for board in boards] == [
        deal_stage(stage, seed).given for seed in (5, 6)
    ]
    assert boards[0]["variant"] == deal_stage(stage, 5).level.variant


@pytest.mark.parametrize(
    ("args", "words"),
    [
        ("journey --stage 0", "there is no stage 0"),
        ("journey --stage 1000000 --json", "there is no stage 1000000"),
        ("journey --stage one", "--stage"),
        ("journey --level small", "--level"),
        ("--level small journey", "can't come before journey"),
        ("generate --stage -3", "there is no stage -3"),
        ("generate --stage 1 --count 0", "--count must be 1 or more"),
        ("generate --stage 1 --variant torus", "--variant can't be used with --stage"),
        ("generate --stage 1 --no-guess", "--no-guess can't be used with --stage"),
        ("generate --stage 1 --mines 0", "--mines can't be used with --stage"),
        ("--level small generate --stage 1", "--level can't be used with --stage"),
    ],
)
def test_bad_arguments_are_refused(args, words):
    ran = run(*args.split())
    assert (ran.status, ran.out, words in ran.err) == (2, "", True)


def test_the_typed_map_lists_chapters_and_refuses_what_is_not_open(game_store, time):
    won(game_store, time, 1)
    out = typed("3", "0", "")
    assert "First steps: stages 1 to 5, 3 stars, 2 is next. Along a wall: stages 6 to 14." in out
    assert "Win stage 2 to open it." in out
    assert '"0" is not on the map.' in out
    assert "Stage 2 (6x6, 5 mines)." in out


def test_the_typed_menu_leads_to_the_journey_and_back():
    out = typed("j", "back", "journey", "41", command=["--plain"])
    assert out.count("Choose a level:") == 2
    assert "A number counts the mines in the six hexagons around it." in out


def test_a_typed_win_gives_its_stars_and_leads_to_the_next_stage(stage_6, game_store, time):
    digs = [
        str(event.square)
        for event in by_proof(Game(ONE_ONE_STAGE, game_store, time.clock), time, 99).record.events
    ]
    out = typed("6", *digs, "y")
    assert "A star for each: clear it; with no help and no guess; and within 35 s." in out
    assert "Stars: 3 of 3. All three stars!" in out
    assert "Next stage? (y/n) y Stage 7 (8x8, 8 mines)." in out
    assert game_store.journey().stars == {6: 3}


@pytest.mark.parametrize("word", ["y", "again"])
def test_a_typed_loss_shows_the_proof_and_deals_that_stage_again(stage_6, word):
    out = typed("6", "A1", "A3", word)
    assert "C3 was safe" in out
    assert "a 1-1" in out
    assert out.count("Stage 6 (") == 2


@pytest.mark.parametrize("options", [("--brief",), ("--coords", "numbers")])
def test_a_stage_is_played_with_the_typing_options_on_either_side(options):
    for command in (("journey", *options), (*options, "journey")):
        assert "Stage 46 (6x6, 4 mines)." in typed(command=(*command, "--stage", 46))


def test_the_history_names_the_stage_and_the_statistics_leave_it_out(game_store, time):
    won(game_store, time, 1)
    assert "Stage 1" in run("history").out
    assert run("review", "last").out.startswith("Stage 1 (6x6, 4 mines)")
    assert run("stats", "--json").objects == []
