import contextlib
import json
import random
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kartentisch import Match
from kartentisch.games import GAMES
from kartentisch.match import records
from kartentisch.match.records import RecordError
from kartentisch.match.replaying import replay
from tests.rules.prepared import random_move

FORMAT_1 = Path(__file__).parent.parent / "fixtures" / "record-format-1.jsonl"
LINES = FORMAT_1.read_text().splitlines()


def verify(lines):
    return list(replay(records.loads("\n".join(lines))))


def test_a_record_of_format_1_always_opens():
    match = Match.load(FORMAT_1)
    assert {"scores": list(match.scores), "winners": list(match.winners)} == json.loads(LINES[-1])


def test_the_header_spells_out_every_option_and_no_seed(tmp_path):
    Match("pulko", 3, seed=987654321).save(tmp_path / "match")
    text = (tmp_path / "match").read_text()
    assert list(json.loads(text.splitlines()[0])["options"]) == [spec.name for spec in GAMES["pulko"].specs]
    assert "987654321" not in text


@pytest.mark.parametrize("game", GAMES)
def test_a_loaded_match_goes_on_where_it_stopped(game, tmp_path):
    match, rng = Match(game, 3, seed=1), random.Random(1)
    for _ in range(25):
        match.play(random_move(match.legal, rng))
    match.call_time()
    match.save(tmp_path / "match")
    loaded = Match.load(tmp_path / "match", seed=2)
    assert [loaded.view(seat) for seat in range(3)] == [match.view(seat) for seat in range(3)]
    while loaded.turn is not None:
        loaded.play(random_move(loaded.legal, rng))
    loaded.save(tmp_path / "match")
    assert Match.load(tmp_path / "match").winners == loaded.winners != ()


def test_a_record_cut_off_anywhere_opens_up_to_there(tmp_path):
    for kept in range(1, len(LINES)):
        (tmp_path / "cut").write_text("\n".join([*LINES[:kept], LINES[kept][:9]]))
        with pytest.warns(UserWarning, match="cut off"):
            Match.load(tmp_path / "cut").save(tmp_path / "again")
        assert (tmp_path / "again").read_text().splitlines()[:kept] == LINES[:kept]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_saved_by_a_windows_editor_opens(encoding, tmp_path):
    (tmp_path / "match").write_bytes(("\r\n".join(LINES) + "\r\n\r\n").encode(encoding))
    assert records.read(tmp_path / "match") == records.read(FORMAT_1)


@pytest.mark.parametrize(
    ("line", "text", "named"),
    [
        (1, "Anna;Beat", "not a Kartentisch record"),
        (1, '{"format": 2}', "newer Kartentisch"),
        (1, LINES[0].replace('"zuger"', '"skat"'), "no game 'skat'"),
        (2, '{"shuffle": "HA XX"}', "line 2 .* 'XX' is not a card"),
        (2, '{"shuffle": "HA"}', "line 2 .* missing: C6"),
        (3, "{", "line 3 .* not JSON"),
        (3, '{"seat": 7, "action": "come"}', "line 3 .* not a seat"),
        (3, '{"seat": 0, "action": "come"}', "line 3 .* seat 1 is to move"),
        (3, '{"seat": 1, "action": "knock"}', "line 3 .* 'knock' is not allowed"),
        (len(LINES), '{"scores": [1, 2, 3]}', f"line {len(LINES)} .* they give"),
        (len(LINES) + 1, LINES[2], "already over"),
    ],
)
def test_the_first_fault_is_named(line, text, named):
    with pytest.raises(RecordError, match=named):
        verify([*LINES[: line - 1], text, *LINES[line:]])


def test_a_failed_save_keeps_the_old_record(tmp_path, monkeypatch):
    def disk_full(path, *_, **__):
        path.write_bytes(b"{")
        raise OSError(28, "No space left on device")

    (tmp_path / "match").write_text("old")
    monkeypatch.setattr(Path, "write_text", disk_full)
    with pytest.raises(OSError, match="No space"):
        Match("zuger", 3).save(tmp_path / "match")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-3, 40) | st.floats() | st.text(max_size=6),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(["target", "C"]), inner),
    max_leaves=5,
)


@given(st.sampled_from([0, 0, 0, 1, 2, len(LINES) - 1]), st.data(), JSON)
def test_a_damaged_record_opens_or_is_refused_with_a_sentence(place, data, value):
    line = json.loads(LINES[place])
    line[data.draw(st.sampled_from(sorted(line)))] = value
    with contextlib.suppress(RecordError):
        assert verify([*LINES[:place], json.dumps(line), *LINES[place + 1 :]])[-1].position.turn is None
