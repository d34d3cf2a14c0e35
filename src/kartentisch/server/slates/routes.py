"""The routes of a slate, and the one that reads a score sheet."""

import json
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Query, Request, Response, WebSocket

from kartentisch.games import GAMES
from kartentisch.games.thirtyone.options import ThirtyOneOptions
from kartentisch.server import tokens
from kartentisch.server.invitations import Invitation, invitation
from kartentisch.server.limits import address_of
from kartentisch.server.refusals import Refusal
from kartentisch.server.room import Draft
from kartentisch.server.routes.common import unless_abandoned
from kartentisch.server.site import Device, TheSite, bearer_token
from kartentisch.server.slates import log
from kartentisch.server.slates.room import SlateRoom, refusal, refusing, with_clean_names
from kartentisch.server.slates.wire import (
    ChalkKey,
    ChalkLink,
    ChalkOffer,
    NewMark,
    NewSlate,
    SlateAccess,
    SlateState,
    TrialDeal,
)
from kartentisch.server.sockets import follow
from kartentisch.slate.remarks import SlateError
from kartentisch.slate.rows import SlateRow
from kartentisch.slate.sheets.choices import Choice
from kartentisch.slate.sheets.exporting import to_csv
from kartentisch.slate.sheets.importing import ImportedSheet, import_file
from kartentisch.slate.slate import MOST_ENTRIES, Slate
from kartentisch.text.catalogue import Language
from kartentisch.text.words import Words

router = APIRouter(prefix="/api")
SLATE = "/slates/{slate_id}"


async def _room(slate_id: str, site: TheSite) -> SlateRoom:
    return await site.rooms.open(SlateRoom, slate_id)


TheSlate = Annotated[SlateRoom, Depends(_room)]


def _state(room: SlateRoom, device: str | None) -> Response:
    return Response(room.message(device), media_type="application/json")


def _begun(slate: Slate, scribes: tuple[str, ...], at: float | None = None) -> str:
    begun = log.Begun(log.FORMAT, slate.heading, slate.imported, scribes, slate.corrections, at)
    return log.dump(begun, log.AsWritten(slate.standing.scores))


@router.post("/slates", status_code=201)
async def create(body: NewSlate, site: TheSite, request: Request) -> SlateAccess:
    with refusing():
        slate = Slate.begin(with_clean_names(body.heading), body.deals, body.corrections)
    site.new_tables.spend(address_of(request))
    token = body.token or tokens.new_secret()
    begun = _begun(slate, (tokens.digest(token),), body.begun_at)
    return SlateAccess(await site.store.create(SlateRoom.kind, begun, token), token)


@router.get(SLATE, response_model=SlateState)
async def state(room: TheSlate, device: Device) -> Response:
    return _state(room, device)


@router.websocket(f"{SLATE}/socket")
async def socket(slate_id: str, socket: WebSocket) -> None:
    await follow(socket, SlateRoom, slate_id)


@router.post(f"{SLATE}/marks", response_model=SlateState)
async def add_mark(body: NewMark, room: TheSlate, device: Device) -> Response:
    if device and room.knows(device):
        room.site.changes.spend(device)
    await room.add(device, body.mark)
    return _state(room, device)


@router.post(f"{SLATE}/preview")
async def preview(body: TrialDeal, room: TheSlate, device: Device) -> SlateRow:
    room.check_scribe(device)
    room.site.changes.spend(f"preview {device}")
    with refusing():
        return room.slate.preview(body.row, body.deal)


@router.get(f"{SLATE}/invitation")
async def invite(room: TheSlate, request: Request) -> Invitation:
    return await invitation(request, room, "slate")


@router.post(f"{SLATE}/chalk")
async def offer_chalk(body: ChalkOffer, room: TheSlate, device: Device, request: Request) -> ChalkLink:
    key = tokens.new_secret()

    def decide() -> Draft:
        room.check_scribe(device)
        return room.draft(log.ChalkOffered(tokens.digest(key), None if body.keep else device))

    await room.write(decide)
    return await _chalk_link(request, room, key)


@router.post(f"{SLATE}/link")
async def private_link(room: TheSlate, device: Device, request: Request) -> ChalkLink:
    """The caller's lasting link to the chalk. It follows from the token, so it is the same each time."""
    key = tokens.digest(f"link {room.id} {bearer_token(request)}")

    def decide() -> Draft | None:
        room.check_scribe(device)
        assert device is not None
        return None if room.owner_of(tokens.digest(key)) else room.draft(log.LinkMade(tokens.digest(key), device))

    await room.write(decide)
    return await _chalk_link(request, room, key)


async def _chalk_link(request: Request, room: SlateRoom, key: str) -> ChalkLink:
    link = await invitation(request, room, f"chalk/{key}")
    return ChalkLink(key, link.url, link.qr)


@router.post(f"{SLATE}/scribes", response_model=SlateState)
async def take_chalk(body: ChalkKey, room: TheSlate, device: Device) -> Response:
    """The caller brings a token of its own, so a lost answer loses nothing."""
    if device is None:
        raise refusal(401, SlateError("no-chalk"))

    def decide() -> Draft | None:
        if room.knows(device):
            return None
        if room.owner_of(tokens.digest(body.key)):
            return room.draft(log.LinkUsed(device))
        if room.chalk is None or room.chalk.key != tokens.digest(body.key):
            raise refusal(403, SlateError("chalk-link-used"))
        return room.draft(log.ChalkTaken(device))

    await room.write(decide)
    if owner := room.owner_of(tokens.digest(body.key)):
        await _join_rematches(room, owner, device)
    return _state(room, device)


async def _join_rematches(room: SlateRoom, owner: str, device: str) -> None:
    """A private link also opens the rematches on which its owner still writes."""

    async def join(later: SlateRoom) -> None:
        await later.write(lambda: None if later.knows(device) else later.draft(log.LinkUsed(device)))

    with suppress(Refusal):  # A rematch was deleted, or is full.
        while room.rematch and (room := await room.site.rooms.open(SlateRoom, room.rematch)).knows(owner):
            await join(room)


@router.post(f"{SLATE}/rematch", response_model=SlateState)
async def rematch(room: TheSlate, device: Device, request: Request) -> Response:
    room.check_scribe(device)
    if room.rematch is None:
        room.site.new_tables.spend(address_of(request))
        begun = _begun(Slate.begin(room.slate.rematch_heading), tuple(sorted(room.scribes)))
        following = await room.site.store.create(SlateRoom.kind, begun)
        await room.write(lambda: None if room.rematch else Draft(log.dump(log.Continued(following))))
        if room.rematch != following:
            await room.site.store.delete(following)
    return _state(room, device)


@router.delete(SLATE, status_code=204)
async def delete(room: TheSlate, device: Device) -> None:
    room.check_scribe(device)
    await room.delete()


@router.get(f"{SLATE}/csv", response_class=Response)
async def export(
    room: TheSlate,
    language: Language = "en",
    pack: Literal["swiss", "german", "french"] = "swiss",
    waiting: Annotated[int, Query(ge=0, le=MOST_ENTRIES)] = 0,
) -> Response:
    """`waiting` is the number of entries that the caller has not got onto the slate yet."""
    slate = room.slate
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
    data = to_csv(slate, words, lambda suit: words(f"suit-{pack}-{suit}"), separator, remarks, room.begun_at)
    headers = {"content-disposition": f'attachment; filename="{room.slate.heading.game}.csv"'}
    return Response(data, media_type="text/csv; charset=utf-8", headers=headers)


@router.post("/sheets")
async def import_sheet(
    request: Request,
    site: TheSite,
    game: str = "zuger",
    scoring: Literal["lives", "strokes"] | None = None,
    options: str = "{}",
    read_as: Annotated[list[Choice] | None, Query()] = None,
) -> ImportedSheet:
    """The body is the file itself, and `options` are the house rules as JSON. Nothing is stored."""
    if game not in GAMES:
        raise Refusal(422, "bad-request", problem=f"game must be one of {', '.join(GAMES)}")
    try:
        rules = GAMES[game].options(json.loads(options))
    except (ValueError, RecursionError) as error:
        raise Refusal(422, "bad-request", problem=f"options: {str(error)[:300]}") from None
    if scoring and isinstance(rules, ThirtyOneOptions):
        rules = replace(rules, scoring=scoring)
    site.seat_requests.spend(f"sheet {address_of(request)}")
    work = partial(import_file, await request.body(), game, rules, read_as or ())
    with refusing():
        return await unless_abandoned(request, site.sheets.run(work))
