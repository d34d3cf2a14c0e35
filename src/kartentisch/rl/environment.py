"""A match behind PettingZoo's turn-based interface."""

import operator
from typing import Any, Final

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from kartentisch.core.shuffles import SeededShuffle, Shuffle, system_shuffle
from kartentisch.games import Family, Setup
from kartentisch.match.position import Position
from kartentisch.rl import thirtyone, zuger
from kartentisch.rl.encoding import Encoding

_ENCODINGS: Final[dict[Family, Encoding[Any]]] = {"thirtyone": thirtyone.ENCODING, "zuger": zuger.ENCODING}


class CardTable(AECEnv[str, Any, int]):
    """`actions[number]` is an action's text. The only reward is at the end: the share of the win, less 1/seats."""

    def __init__(self, name: str, setup: Setup, max_moves: int, render_mode: str | None) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        if render_mode not in (None, "ansi"):
            raise ValueError(f"render_mode must be 'ansi' or None, not {render_mode!r}")
        self.metadata = {"name": name, "render_modes": ["ansi"], "is_parallelizable": False}
        self.render_mode = render_mode
        self._encoding = _ENCODINGS[setup.family]
        self.actions = self._encoding.actions
        self.possible_agents = [f"seat_{seat}" for seat in range(setup.seats)]
        self._numbers = {action: number for number, action in enumerate(self.actions)}
        self._setup, self._max_moves = setup, max_moves
        self._shuffle: Shuffle = system_shuffle
        self._deal()
        size = self._encoding.observe(self._position.view(0)).shape
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(len(self.actions)) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-1, 1, size, np.float32),
                action_mask=spaces.Box(0, 1, (len(self.actions),), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._shuffle = SeededShuffle(operator.index(seed))
        self._deal()
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self._position.turn or 0]

    def _deal(self) -> None:
        self._moves = 0
        self._position = Position.start(self._setup, self._setup.standing(), self._shuffle).position
        if self._position.turn is None:
            self._deal()  # dealt hands can decide a very short match, and an episode needs a move

    def observe(self, agent: str) -> dict[str, Any]:
        view = self._position.view(self.possible_agents.index(agent))
        mask = np.zeros(len(self.actions), np.int8)
        mask[[self._numbers[action] for action in view.legal]] = 1
        return {"observation": self._encoding.observe(view), "action_mask": mask}

    def step(self, action: int) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if not 0 <= action < len(self.actions):
            raise ValueError(f"action must be a number from 0 to {len(self.actions) - 1}, not {action!r}")
        self._position = self._position.play(self.actions[action], self._shuffle).position
        self._moves += 1
        turn, winners = self._position.turn, self._position.standing.winners
        if turn is None:
            even = 1 / len(self.agents)
            self.rewards = {agent: (seat in winners) / len(winners) - even for seat, agent in enumerate(self.agents)}
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        else:
            self.truncations = dict.fromkeys(self.agents, self._moves >= self._max_moves)
            self.agent_selection = self.agents[turn]

    def render(self) -> str:
        """The deal so far, as an onlooker saw it."""
        view = self._position.view(None)
        facts = ((event.seat, event.kind, *event.cards, event.number, event.offer) for event in view.history)
        lines = (" ".join(str(part) for part in fact if part is not None) for fact in facts)
        return "\n".join((f"deal {view.deal}, scores {list(view.scores)}", *lines))

    def close(self) -> None:
        """There is nothing to release."""
