from tests.command import run


def test_json_prints_the_five_and_stores_nothing(home):
    five = run("train", "--json", "--date", "2026-03-01").objects
    assert [(puzzle["task"], puzzle["pattern"]) for puzzle in five] == [
        ("safe", "1-1"),
        ("safe", "1-2-corner"),
        ("safe", "1-2"),
        ("guess", None),
        ("safe", "triangle"),
    ]
    assert not home.exists()


def test_analyze_reads_each_position_and_agrees():
    for puzzle in run("train", "--json", "--date", "2027-01-01").objects:
        (found,) = run("analyze", "-", "--json", typed=puzzle["position"]).objects
        assert (found["hint"]["kind"], found["hint"]["pattern"]) == (
            puzzle["task"],
            puzzle["pattern"],
        )


def test_a_bad_date_is_named():
    ran = run("train", "--json", "--date", "2026-02-30")
    assert (ran.status, ran.out) == (2, "")
    assert '"2026-02-30" is not a date' in ran.err
