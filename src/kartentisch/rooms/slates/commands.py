"""What can be done with a slate, besides making a mark. `device` is the digest of the caller's token."""

from contextlib import suppress

from kartentisch.rooms import tokens
from kartentisch.rooms.errors import Refusal
from kartentisch.rooms.event_table import EventTable, check_no_event
from kartentisch.rooms.refusals import refusal, refusing
from kartentisch.rooms.registry import Rooms
from kartentisch.rooms.room import Draft
from kartentisch.rooms.slates import log
from kartentisch.rooms.slates.room import SlateRoom, with_clean_names
from kartentisch.rooms.slates.wire import NewSlate, SlateAccess, TrialDeal
from kartentisch.slate.remarks import SlateError
from kartentisch.slate.rows import SlateRow
from kartentisch.slate.sheets.exporting import to_csv
from kartentisch.slate.slate import Slate
from kartentisch.text.catalogue import Language
from kartentisch.text.packs import Pack
from kartentisch.text.words import Words


async def create(rooms: Rooms, new: NewSlate, scribe: str | None = None) -> SlateAccess:
    """The first scribe is the holder of the slate's token, unless it is this device."""
    with refusing():
        slate = Slate.begin(with_clean_names(new.heading), new.deals, new.corrections)
    token = new.token or tokens.new_secret()
    begun = first_entry(slate, (scribe or tokens.digest(token),), at=new.begun_at)
    return SlateAccess(await rooms.create(SlateRoom, begun, token), token)


def first_entry(
    slate: Slate,
    scribes: tuple[str, ...],
    *,
    at: float | None = None,
    previous: str | None = None,
    event: EventTable | None = None,
) -> str:
    begun = log.Begun(log.FORMAT, slate.heading, slate.imported, scribes, slate.corrections, at, previous, event)
    return log.dump(begun, log.AsWritten(slate.standing.scores))


def preview(room: SlateRoom, device: str | None, trial: TrialDeal) -> SlateRow:
    room.check_scribe(device)
    with refusing():
        return room.slate.preview(trial.row, trial.deal)


async def offer_chalk(room: SlateRoom, device: str | None, *, keep: bool) -> str:
    """A key that makes one more scribe."""
    key = tokens.new_secret()

    def decide() -> Draft:
        room.check_scribe(device)
        return room.draft(log.ChalkOffered(tokens.digest(key), None if keep else device))

    await room.write(decide)
    return key


async def private_link(room: SlateRoom, token: str | None) -> str:
    """The key of the caller's lasting link to the chalk. It follows from the token, so it is the same each time."""
    key, device = tokens.digest(f"link {room.id} {token}"), tokens.device_for(token)

    def decide() -> Draft | None:
        room.check_scribe(device)
        assert device is not None
        return None if room.owner_of(tokens.digest(key)) else room.draft(log.LinkMade(tokens.digest(key), device))

    await room.write(decide)
    return key


async def take_chalk(rooms: Rooms, room: SlateRoom, device: str | None, key: str) -> None:
    """The caller brings a token of its own, so a lost answer loses nothing."""
    if device is None:
        raise refusal(401, SlateError("no-chalk"))

    def decide() -> Draft | None:
        if room.knows(device):
            return None
        if room.owner_of(tokens.digest(key)):
            return room.draft(log.LinkUsed(device))
        if room.chalk is None or room.chalk.key != tokens.digest(key):
            raise refusal(403, SlateError("chalk-link-used"))
        return room.draft(log.ChalkTaken(device))

    await room.write(decide)
    if owner := room.owner_of(tokens.digest(key)):
        await _join_rematches(rooms, room, owner, device)


async def _join_rematches(rooms: Rooms, room: SlateRoom, owner: str, device: str) -> None:
    """A private link also opens the rematches on which its owner still writes."""
    with suppress(Refusal):  # A rematch was deleted, or is full.
        while room.rematch and (room := await rooms.open(SlateRoom, room.rematch)).knows(owner):
            await add_scribe(room, device)


async def add_scribe(room: SlateRoom, device: str) -> None:
    await room.write(lambda: None if room.knows(device) else room.draft(log.LinkUsed(device)))


async def rematch(rooms: Rooms, room: SlateRoom, device: str | None) -> None:
    room.check_scribe(device)
    check_no_event(room.event)
    if room.rematch is None:
        begun = first_entry(Slate.begin(room.slate.rematch_heading), tuple(sorted(room.scribes)), previous=room.id)
        following = await rooms.create(SlateRoom, begun)
        await room.write(lambda: None if room.rematch else Draft(log.dump(log.Continued(following))))
        if room.rematch != following:
            await room.services.store.delete(following)


async def delete(room: SlateRoom, device: str | None) -> None:
    room.check_scribe(device)
    check_no_event(room.event)
    await room.delete()


def export(slate: Slate, begun_at: float | None, language: Language, pack: Pack, waiting: int) -> bytes:
    """As CSV. `waiting` is the number of entries that the caller has not got onto the slate yet."""
    words = Words(language, "slate", game=slate.heading.game, pack=pack)
    names, standing = slate.heading.names, slate.standing
    remarks = [words.game_name, *words.house_rules(slate.setup.options)]
    if standing.over:
        remarks.append(words("slate-export-winners", names=words.list_of(names[seat] for seat in standing.winners)))
    else:
        remarks.append(words("slate-export-dealer", name=names[standing.dealer]))
    if waiting:
        remarks.append(words("slate-export-waiting", count=waiting))
    # Excel splits at the list separator of the computer's language.
    separator = "," if language == "en" else ";"
    return to_csv(slate, words, lambda suit: words(f"suit-{pack}-{suit}"), separator, remarks, begun_at)
