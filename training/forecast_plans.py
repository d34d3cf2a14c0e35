"""At which tables each family's forecasts are learned, and what they foretell."""

from collections.abc import Sequence
from statistics import fmean

import torch
from torch import Tensor

from kartentisch.bots.zuger.expert.features import FACTOR_COLUMN
from kartentisch.bots.zuger.expert.prospects import POINTS_UNIT
from kartentisch.core.cards import SUITS
from kartentisch.games import GAMES
from training.forecasts import Plan
from training.plans import drawn_tables
from training.tables import Group, Step

# The fourth of each goes on as `expert`. Most tables have one kind of bot, or people.
COMPANIES: list[str | tuple[str, ...]] = [
    *("club", "beginner", "varied", "varied"),
    *("club", "expert", ("random", "random", "beginner", "club", "expert", "varied"), ("varied", "expert", "club")),
]
MIXED = ("club", "club", "club", "varied", "varied", "beginner", "expert")


def thirtyone(seed: int) -> Plan:
    def outcomes(step: Step) -> Tensor:
        change = step["changes"][:, 0].float()
        return torch.stack([(change != 0).float(), change], 1)

    games, seats = ["schwimmen", "pulko", "31er-jass"], (2, 3, 3, 4, 4, 4, 4, 5, 6, 8)
    groups = [Group(160 if company == "club" else 80, game, seats, company) for game in games for company in COMPANIES]
    groups += drawn_tables([*games, "schwimmen", "31er-jass"], 25, 32, MIXED, seed)
    return Plan(groups, 80, 6, outcomes, lambda tables, _groups, _group_of: torch.ones(len(tables)))


def zuger(seed: int) -> Plan:
    def outcomes(step: Step) -> Tensor:
        written, seats = step["changes"].float(), (step["players"] >= 0).sum(1)
        lead = written[:, 0] - written[:, 1:].sum(1) / (seats - 1)
        return torch.stack([step["fell"][:, 0].float(), written[:, 0], lead], 1)

    def units(tables: Tensor, groups: Sequence[Group], group_of: Tensor) -> Tensor:
        """Before the cards are dealt there is no factor, and the mean of the four stands in."""
        factors = [GAMES[group.game].options(group.options).factors for group in groups]
        usual = torch.tensor([fmean(each[suit] for suit in SUITS) for each in factors])[group_of]
        return POINTS_UNIT * torch.where(tables[:, FACTOR_COLUMN] > 0, 4 * tables[:, FACTOR_COLUMN], usual)

    seats, compulsory = (2, 3, 3, 3, 4), {"compulsory": list(SUITS)}
    groups = [Group(384 if company == "club" else 192, "zuger", seats, company) for company in COMPANIES]
    # Weak hands are played only when they must be. With a second seat of its own, seat 0 is also seen waiting.
    groups += [Group(192, "zuger", seats, company, compulsory) for company in ("club", MIXED, "club", MIXED)]
    groups += [
        Group(96, "zuger", seats, ("self", "self", company)) for company in ("club", "varied", "beginner", "varied")
    ]
    groups += [Group(64, "zuger-fabrik", seats, MIXED) for _ in range(4)]
    groups += drawn_tables(["zuger", "zuger-fabrik", "zuger"], 8, 32, MIXED, seed)
    return Plan(groups, 80, 14, outcomes, units)
