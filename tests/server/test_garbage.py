import asyncio
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from kartentisch.server import garbage


def test_the_heap_is_collected_when_it_outgrows_its_players_and_not_while_they_arrive(monkeypatch):
    now, collected_at = SimpleNamespace(blocks=1000, connections=0), []
    # Players arrive and play, cycles pile up, the players leave.
    evening = [(3000, 2000), (3500, 2000), (7000, 2000), (7000, 2000), (7000, 0)]

    async def glance(_):
        now.blocks, now.connections = evening.pop(0)

    collector = Mock(get_threshold=lambda: (700, 10, 10), collect=lambda: collected_at.append(len(evening)))
    monkeypatch.setattr(garbage, "gc", collector)
    monkeypatch.setattr(garbage, "sys", SimpleNamespace(getallocatedblocks=lambda: now.blocks))
    monkeypatch.setattr(garbage, "asyncio", SimpleNamespace(sleep=glance))
    with pytest.raises(IndexError):
        asyncio.run(garbage.collect_seldom(lambda: now.connections))
    assert collected_at == [2, 0]
