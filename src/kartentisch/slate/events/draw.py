"""The draw: who sits at which table in each round.

This is the social golfer problem, which has no quick exact method. A tabu search starts from a random draw and swaps
players within a round. It does a fixed amount of work, so the same seed gives the same draw on any machine.
"""

import random
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Final

from kartentisch.slate.events.limits import MOST_PLAYERS, MOST_ROUNDS
from kartentisch.slate.events.remarks import EventError

Tables = tuple[tuple[int, ...], ...]
"""One round: each table's players in seat order. The first of them deals first."""

USUAL_SIZE: Final = 4

# A repeated meeting outweighs any sharing of the smaller tables, and that outweighs how the repeats are spread.
_REPEAT: Final = 1_000_000
_SMALLER_TABLE: Final = 1_000
_MEETING_COST: Final = (0, *(_REPEAT + met for met in range(1, MOST_ROUNDS + 1)))
_MOST_SWAPS_TRIED: Final = 400_000
_MOST_PARTNERS: Final = 48
_TABU_STEPS: Final = (4, 24)


def table_sizes(players: int, size: int, allowed: range) -> list[int]:
    """As few tables as `size` allows, and as even as can be. `allowed` is what the game can seat."""
    if size not in allowed:
        raise EventError("size", least=allowed[0], most=allowed[-1])
    if players < allowed[0]:
        raise EventError("too-few", least=allowed[0])
    tables = -(-players // size)
    # Nobody sits alone, and five are one table rather than three and two, where the game has room.
    is_too_small = players // tables < max(2, min(3, size - 1))
    if is_too_small and tables > 1 and -(-players // (tables - 1)) in allowed:
        tables -= 1
    return [players // tables + (number < players % tables) for number in range(tables)]


def check_limits(players: int, rounds: int) -> None:
    if players > MOST_PLAYERS:
        raise EventError("too-many-players", limit=MOST_PLAYERS, count=players)
    if rounds > MOST_ROUNDS:
        raise EventError("too-many-rounds", limit=MOST_ROUNDS)


def draw(
    players: Sequence[int], sizes: Sequence[int], rounds: int, rng: random.Random, earlier: Sequence[Tables] = ()
) -> list[Tables]:
    """Draws further rounds for these players, counting who has met in the `earlier` ones."""
    search = _Search(players, sizes, earlier, rng)
    for _ in range(rounds):
        search.add_round()
    seats = len(players) * rounds
    drawn = search.best(min(seats * len(players) * 250, _MOST_SWAPS_TRIED + 40 * seats) if len(sizes) > 1 else 0)
    return [tuple(tuple(rng.sample(table, len(table))) for table in tables) for tables in drawn]


_Swap = tuple[int, int, int]
"""A round, and two players at different tables."""


class _Search:
    def __init__(
        self, players: Sequence[int], sizes: Sequence[int], earlier: Sequence[Tables], rng: random.Random
    ) -> None:
        self._players, self._sizes, self._rng = list(players), sizes, rng
        self._largest = max(sizes)
        count = 1 + max([*players, *(player for tables in earlier for table in tables for player in table)])
        self._met = [[0] * count for _ in range(count)]
        self._smaller = [0] * count
        """How often each has sat at one of a round's smaller tables."""
        self._rounds: list[list[list[int]]] = []
        self._table_of: list[dict[int, list[int]]] = []
        for tables in earlier:
            self._count(tables)

    def add_round(self) -> None:
        self._rng.shuffle(self._players)
        # The smaller tables come last, and go to those who have had them least.
        waiting = iter(sorted(self._players, key=self._smaller.__getitem__, reverse=True))
        tables = [[next(waiting) for _ in range(size)] for size in self._sizes]
        self._rounds.append(tables)
        self._table_of.append({player: table for table in tables for player in table})
        self._count(tables)

    def _count(self, tables: Sequence[Sequence[int]]) -> None:
        largest = max(map(len, tables))
        for table in tables:
            for one, other in combinations(table, 2):
                self._meet(one, other, 1)
            for player in table:
                self._smaller[player] += len(table) < largest

    def _meet(self, one: int, other: int, times: int) -> None:
        self._met[one][other] += times
        self._met[other][one] += times

    def best(self, effort: int) -> list[list[list[int]]]:
        """Makes every swap that helps. Where none does, it makes the least harmful one that is not tabu."""
        cost = lowest = step = 0
        kept, kept_cost = self._copy(), 0
        tabu_until: dict[_Swap, int] = {}
        while effort > 0:
            step += 1
            effort -= len(self._players) * len(self._rounds) // 2
            before, least_harm = cost, None
            for number, player in self._badly_seated():
                for other in self._partners(number, player):
                    effort -= 1
                    swap = (number, player, other) if player < other else (number, other, player)
                    change = self._change(*swap)
                    if tabu_until.get(swap, 0) > step and cost + change >= lowest:
                        continue
                    if change < 0:
                        self._swap(*swap)
                        cost += change
                        lowest = min(lowest, cost)
                        break
                    if least_harm is None or change < least_harm[0]:
                        least_harm = change, swap
                if effort <= 0:
                    break
            if cost == before and least_harm:
                if cost < kept_cost:
                    kept, kept_cost = self._copy(), cost
                change, swap = least_harm
                self._swap(*swap)
                cost += change
                tabu_until[swap] = step + self._rng.randint(*_TABU_STEPS)
            elif not any(self._badly_seated()):
                break
        return self._rounds if cost <= kept_cost else kept

    def _copy(self) -> list[list[list[int]]]:
        return [[table.copy() for table in tables] for tables in self._rounds]

    def _badly_seated(self) -> Iterator[tuple[int, int]]:
        """In each round, those who meet somebody more than once, or have more than their share of smaller tables."""
        share = 1 + min(map(self._smaller.__getitem__, self._players))
        for number in self._rng.sample(range(len(self._rounds)), len(self._rounds)):
            for player in self._players:
                table = self._table_of[number][player]
                has_too_many = len(table) < self._largest and self._smaller[player] > share
                if has_too_many or max(map(self._met[player].__getitem__, table)) > 1:
                    yield number, player

    def _partners(self, number: int, player: int) -> list[int]:
        start, table = self._rng.randrange(len(self._players)), self._table_of[number][player]
        in_turn = self._players[start : start + _MOST_PARTNERS] + self._players[: min(start, _MOST_PARTNERS)]
        return [other for other in in_turn[:_MOST_PARTNERS] if other not in table]

    def _change(self, number: int, one: int, other: int) -> int:
        """What swapping the two would add to the cost."""
        change, table_of = 0, self._table_of[number]
        for goes, comes in (one, other), (other, one):
            table, met_by_goer, met_by_comer = table_of[goes], self._met[goes], self._met[comes]
            for mate in table:
                if mate != goes:
                    change += _MEETING_COST[met_by_comer[mate]] - _MEETING_COST[met_by_goer[mate] - 1]
            if len(table) < len(table_of[comes]):
                change += _SMALLER_TABLE * (self._smaller[comes] - self._smaller[goes] + 1)
        return change

    def _swap(self, number: int, one: int, other: int) -> None:
        table_of = self._table_of[number]
        for goes, comes, table in (one, other, table_of[one]), (other, one, table_of[other]):
            table.remove(goes)
            for mate in table:
                self._meet(goes, mate, -1)
                self._meet(comes, mate, 1)
            table.append(comes)
            table_of[comes] = table
            if len(table) < self._largest:
                self._smaller[goes] -= 1
                self._smaller[comes] += 1
