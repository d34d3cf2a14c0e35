"""Seeded matches of every game. The browser tests run this same file on the device."""

import tempfile
from pathlib import Path

import kartentisch

GAMES = {
    "schwimmen": {},
    "pulko": {},
    "31er-jass": {},
    "zuger": {"target": 50},
    "zuger-fabrik": {"target": 100},
}


def records():
    played = []
    for seed, (game, options) in enumerate(GAMES.items()):
        match = kartentisch.Match(game, 3, options=options, seed=seed)
        bots = [kartentisch.bot(level, seed=seed) for level in ("club", "beginner", "expert")]
        while match.turn is not None:
            match.play(bots[match.turn].choose(match.view(match.turn)))
        with tempfile.TemporaryDirectory() as folder:
            match.save(record := Path(folder, "match.jsonl"))
            played.append(record.read_text(encoding="utf-8"))
    return played
