import json

import pytest

from kartentisch.cli import main


@pytest.fixture
def run(tmp_path, capsys):
    def slate(text, *flags):
        file = tmp_path / "abend.csv"
        if text is not None:
            file.write_text(text, encoding="utf-8")
        with pytest.raises(SystemExit) as end:
            main(["slate", str(file), "--lang", "en", *flags])
        return end.value.code or 0, *capsys.readouterr()

    return slate


def test_json_has_the_totals_and_the_notes_go_to_stderr(run):
    code, out, err = run("Jassabend\nAnna;Anna\n10;5\n7;−10\n", "--json")
    assert (code, json.loads(out)) == (0, {"totals": {"Anna": 17, "Anna 2": -5}})
    assert err == "Row 1 (“Jassabend”) was taken for a title.\n"


def test_names_reach_the_terminal_as_text(run):
    assert run("[red]A,\x1b[2J😀\n1,\n|,1\n", "--game", "pulko") == (0, "[red]A  2\n\ufffd[2J😀  1\n", "")


def test_another_reading_is_offered_with_its_flag(run):
    code, out, err = run("Anna;Beat\n7;8\n17;13\n")
    assert (code, out) == (0, "Anna  24\nBeat  21\n")
    assert err.endswith("Read as running totals with --read-as running-totals, which gives Anna 17, Beat 13.\n")
    assert run("Anna;Beat\n7;8\n17;13\n", "--read-as", "running-totals")[1] == "Anna  17\nBeat  13\n"


def test_house_rules_say_what_a_fall_costs(run):
    assert run("Trumpf;A;B\nRosen;Sack;30\n", "-o", "factors=H:2")[1] == "A  -20\nB   30\n"


@pytest.mark.parametrize(
    ("text", "flags", "cause"),
    [
        ("Anna,Beat\n7,sieben\n", [], "Row 2, column 2 (B, Beat): “sieben” cannot be read"),
        ("Anna,Beat\n7,7\n", ["--game", "skat"], "there is no game 'skat'"),
        ("Anna,Beat\n7,7\n", ["--read-as", "upside-down"], "the ways are names-on-top"),
        (None, [], "cannot open"),
    ],
)
def test_a_mistake_is_one_sentence_and_exit_2(run, text, flags, cause):
    code, out, err = run(text, *flags)
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert cause in err
