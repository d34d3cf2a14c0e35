"""It needs the extra `train`, which is too large for every run: `python -m pytest training`."""

import numpy as np
import pytest
import torch

from kartentisch import Match, bots, rl
from kartentisch.bots import nets
from training import ppo, runs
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
    assert list(plain.values()) == pytest.approx(np.exp(first.log_chances(*seen)[0, list(plain)].tolist()), abs=1e-3)
