"""The packs as pictures: every card is whole, and shows the rank and suit that it claims."""

import gzip
import re
from functools import cache
from importlib.resources import files
from typing import Any, get_args
from xml.etree import ElementTree

import pytest

from kartentisch.text.packs import Pack, card_svg

PACKS = get_args(Pack)
SUITS = "CSHD"
NUMBERS = [str(number) for number in range(2, 11)]
CARDS = [suit + rank for suit in SUITS for rank in [*NUMBERS, *"JQKA"]]
CORNERS = 2
SPRITES = {name: files("kartentisch.text.packs").joinpath(f"{name}.svg").read_text() for name in ("common", *PACKS)}


@cache
def drawn(card: str, pack: Pack, language: str = "en") -> list[ElementTree.Element]:
    """Every `use` that a renderer would follow, as often as it would."""
    root = ElementTree.fromstring(card_svg(card, pack, language))
    parts = {f"#{part.attrib['id']}": part for part in root.iterfind("{*}defs/*")}
    uses = root.findall("{*}use")
    for use in uses:
        uses.extend(parts[use.attrib["href"]].iterfind(".//{*}use"))
    assert {use.attrib["href"] for use in uses} == parts.keys(), "the picture carries parts that it never draws"
    return uses


def names(card: str, pack: Pack, language: str = "en") -> list[str]:
    return [use.attrib["href"].removeprefix("#") for use in drawn(card, pack, language)]


def signs(card: str, pack: Pack) -> int:
    return names(card, pack).count(f"{pack}-{card[0]}") - CORNERS


@pytest.mark.parametrize("pack", PACKS)
def test_every_card_is_whole_and_shows_no_sign_but_its_own(pack: Pack) -> None:
    all_signs = {f"{any_pack}-{suit}" for any_pack in PACKS for suit in SUITS}
    for card in CARDS:
        assert all_signs.intersection(names(card, pack)) == {f"{pack}-{card[0]}"}, card


@pytest.mark.parametrize("pack", PACKS)
@pytest.mark.parametrize("suit", SUITS)
def test_a_number_card_has_that_many_pips_except_for_the_banner(pack: Pack, suit: str) -> None:
    for number in NUMBERS:
        is_banner = (pack, number) == ("swiss", "10")
        assert ("swiss-flag" in names(suit + number, pack)) == is_banner
        assert signs(suit + number, pack) == (1 if is_banner else int(number))


@pytest.mark.parametrize(("pack", "count"), [("swiss", 2), ("german", 2), ("french", 1)])
def test_the_daus_has_two_signs_and_the_french_ace_one(pack: Pack, count: int) -> None:
    assert [signs(f"{suit}A", pack) for suit in SUITS] == [count] * 4


@pytest.mark.parametrize(
    ("pack", "language", "letters"),
    [
        ("swiss", "en", "UOKA"),
        ("swiss", "de-CH", "UOKA"),
        ("german", "de", "UOKA"),
        ("french", "en", "JQKA"),
        ("french", "de", "BDKA"),
        ("french", "de-CH", "BDKA"),
    ],
)
def test_both_corners_show_the_rank_as_players_name_it(pack: Pack, language: str, letters: str) -> None:
    index = dict(zip("JQKA", letters, strict=True))
    for card in CARDS:
        shown = [name for name in names(card, pack, language) if name.startswith("rank-")]
        assert shown == [f"rank-{index.get(card[1:], card[1:])}"] * CORNERS, card


@pytest.mark.parametrize("pack", ["swiss", "german"])
@pytest.mark.parametrize("suit", SUITS)
def test_the_sign_is_high_on_the_ober_and_low_on_the_under(pack: Pack, suit: str) -> None:
    def depth(rank: str) -> float:
        half = ElementTree.fromstring(card_svg(suit + rank, pack, "de")).find(f".//*[@id='{pack}-{suit}{rank}-half']")
        assert half is not None
        (sign,) = half.iterfind(f"*[@href='#{pack}-{suit}']")
        return float(re.findall(r"[\d.]+", sign.attrib["transform"])[1])

    assert depth("Q") < 60 < 100 < depth("J") < 150


@pytest.mark.parametrize("pack", PACKS)
def test_no_two_court_figures_are_alike(pack: Pack) -> None:
    def figure(card: str) -> frozenset[tuple[str, str | None]]:
        parts = [(use.attrib["href"], use.get("fill")) for use in drawn(card, pack)]
        return frozenset(part for part in parts if not part[0].startswith((f"#{pack}", "#rank", "#card-court")))

    assert len({figure(suit + rank) for suit in SUITS for rank in "JQK"}) == 12


def test_the_sprites_can_share_one_page_under_a_strict_content_security_policy() -> None:
    together = "".join(SPRITES.values())
    ids = re.findall(r' id="([^"]+)"', together)
    assert len(ids) == len(set(ids))
    assert {f"{pack}-back" for pack in PACKS} | set(re.findall(r'href="#?([^"]+)"', together)) <= set(ids)
    assert not re.search(r"style|<script|<text|<image|url\(", together)


@pytest.mark.parametrize("pack", PACKS)
def test_a_pack_downloads_in_under_15_kb(pack: Pack) -> None:
    assert sum(len(gzip.compress(SPRITES[name].encode())) for name in ("common", pack)) < 15_000


@pytest.mark.parametrize(
    ("card", "pack", "message"),
    [("H1", "swiss", "'H1' is not a card"), ("H", "swiss", "'H' is not a card"), ("HA", "common", "swiss, german")],
)
def test_an_unknown_card_or_pack_is_named(card: str, pack: Any, message: str) -> None:
    with pytest.raises(ValueError, match=message):
        card_svg(card, pack, "en")
