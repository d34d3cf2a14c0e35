"""`expert`'s nets: their file, and the same scores in plain Python, in kernels and in training."""

import random
from pathlib import Path

import pytest

from kartentisch import bots
from kartentisch.bots import nets
from kartentisch.bots.thirtyone.expert import move_filter as thirtyone_filter
from kartentisch.bots.thirtyone.expert import player as thirtyone_player
from kartentisch.bots.zuger.expert import move_filter as zuger_filter
from kartentisch.bots.zuger.expert import player as zuger_player
from kartentisch.bots.zuger.expert.observing import Seen
from tests.bots.thirtyone_play import TABLES
from tests.rl.test_lockstep import ZUGER_TABLES, ThirtyOne, Zuger

BOTS = Path(bots.__file__).parent


def test_all_committed_nets_stay_under_two_megabytes():
    files = [*BOTS.rglob("*.net"), *BOTS.rglob("*.npz")]
    assert len(files) == 8
    assert sum(file.stat().st_size for file in files) < 2_000_000


def test_a_file_is_written_as_it_was_read():
    data = (BOTS / "zuger/expert/forecast.net").read_bytes()
    assert nets.packed(nets.unpacked(data)) == data


@pytest.mark.parametrize("table", [*TABLES[:6], *ZUGER_TABLES[:3]], ids=str)
def test_the_kernels_expert_weighs_its_moves_as_the_plain_one(table):
    is_zuger, rng, compared = table in ZUGER_TABLES, random.Random(0), 0
    shadow = Zuger(table) if is_zuger else ThirtyOne(table)
    player, move_filter = (zuger_player, zuger_filter) if is_zuger else (thirtyone_player, thirtyone_filter)
    for _ in range(100):
        number = int(shadow.env.actions_of("expert")[0])
        if shadow.seen["action_mask"].sum() > 1:
            view = shadow.view()
            sensible = player.sensible_moves(view, Seen(view)) if is_zuger else player.sensible_moves(view)
            net = player.policy() if is_zuger else player.policy(view.options, len(view.order))
            plain = net.chances(bots.family_of(view).observe(view).of(sensible), move_filter.TEMPERATURE)
            compiled = shadow.env._players[-1]["chances"]
            assert compiled == pytest.approx([plain.get(each, 0) for each in range(len(compiled))], abs=1e-3)
            assert number in sensible
            compared += 1
        shadow.step(number if rng.random() < 0.7 else shadow.any_number(rng))
    assert compared > 40
