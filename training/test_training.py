"""It needs the extra `train`, which is too large for every run: `python -m pytest training`."""

import numpy as np
import pytest
import torch

from kartentisch import Match, bots, rl
from kartentisch.bots import nets
from kartentisch.bots.thirtyone.exchanges import hands_after
from training import plans, ppo, runs
from training.tables import Group


def test_a_trained_net_scores_the_same_once_it_is_saved(tmp_path):
    def trained(scale):
        learner = ppo.Learner(ppo.Plan([Group(32, "pulko", (2, 3), ("self", "club"), name="mixed")], rounds=2), 0)
        runs.run(learner, "small", tmp_path, scale)
        return learner.net

    first, resumed, longer = trained(1), trained(1), trained(2)
    assert first.plain() == resumed.plain() != longer.plain()
    assert len((tmp_path / "small.csv").read_text().splitlines()) == 1 + 4
    longer.save(tmp_path / "small.net")
    view = Match("pulko", 3, seed=0).view(1)
    first.take_over(longer.plain())
    seen = [torch.from_numpy(part)[None] for part in rl.observe(view).values()]
    plain = nets.unpacked((tmp_path / "small.net").read_bytes()).chances(bots.family_of(view).observe(view), 1)
    assert list(plain.values()) == pytest.approx(
        np.exp(first.scores(*seen).log_softmax(1)[0, list(plain)].tolist()), abs=1e-3
    )


def test_the_columns_that_a_plan_reads_are_those_it_names():
    match = Match("schwimmen", 2, options={"dealer_choice": False}, seed=0)
    for _ in range(14):
        match.play("push" if match.turn else match.legal[0])
    for is_knocked in (0, 1):
        view = match.view(match.turn)
        seen = rl.observe(view)
        columns = seen["table"][[plans.LAP, plans.IS_KNOCKED, plans.POINTS]]
        assert columns == pytest.approx([0.7, is_knocked, view.worth.value / 33])
        after = [hands_after(view)[rl.move(view, number)].value / 33 for number in range(10)]
        assert seen["moves"][:10, plans.POINTS_AFTER] == pytest.approx(after)
        match.play(view.legal[0] if is_knocked else "knock")


@pytest.mark.parametrize("contenders", [2, None])
def test_a_few_rounds_teach_more_than_chance(contenders):
    torch.manual_seed(0)
    tables = Group(256, "schwimmen", 2, "random", name="gain")
    learner = ppo.Learner(ppo.Plan([tables], rounds=12, contenders=contenders), 0)
    gains = [learner.learn(number / 12)["gain"] for number in range(12)]
    assert abs(gains[0]) < 1 and gains[-1] > 2
