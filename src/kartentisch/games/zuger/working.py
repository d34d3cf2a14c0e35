"""The steps by which an entry comes about, as in "57 in tricks + 50 Weis = 107, write 10"."""

from kartentisch.games.zuger.scoring import NEEDED, Entry

Working = tuple[str, ...]
"""Each step is the catalogue's `working-STEP`, which takes its figures from the entry."""


def working_of(entry: Entry, factor: int) -> Working:
    changes = ["factor"] if factor > 1 and entry.plain else []
    if entry.written < entry.due:
        changes.append("capped" if entry.written else "nothing-left")
    return (*_before_factor(entry, "gives" if changes else "write"), *changes)


def _before_factor(entry: Entry, verb: str) -> list[str]:
    if entry.kind in ("home", "inherited"):
        return [entry.kind]
    if entry.kind == "share":
        extras = {"odd-point": int(entry.odd_point), "weis-share": entry.weis_share, "stoeck-share": entry.stoeck}
        return ["fell-agreed"] if entry.fell else ["share", *_added(extras, "total")]
    added = _added({"weis": entry.weis, "stoeck": entry.stoeck}, "count")
    if entry.kind == "alone":
        return ["held", *added, "alone", verb]
    fall = "fell" if entry.count < NEEDED else "fell-in-tricks"
    return ["cards", *added, fall if entry.fell else verb]


def _added(extras: dict[str, int], total: str) -> list[str]:
    steps = [step for step, points in extras.items() if points]
    return [*steps, total] if steps else []
