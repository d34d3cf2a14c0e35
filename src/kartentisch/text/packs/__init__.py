"""The three packs as pictures, cut from the same sprites that the browser shows."""

from functools import cache
from importlib.resources import files
from typing import Literal, get_args
from xml.etree import ElementTree

from kartentisch.core.cards import read_card

__all__ = ["Pack", "card_svg"]

Pack = Literal["swiss", "german", "french"]

_SVG = "http://www.w3.org/2000/svg"


def card_svg(card: str, pack: Pack, language: str) -> str:
    """A standalone SVG of one card, 200 by 300. `language` picks B and D or J and Q in the French pack."""
    if pack not in get_args(Pack):
        raise ValueError(f"unknown pack {pack!r}: choose from {', '.join(get_args(Pack))}")
    card = read_card(card)
    parts = _parts("common") | _parts(pack)
    translated = f"{pack}-{card}-{language.partition('-')[0]}"
    face = translated if translated in parts else f"{pack}-{card}"
    defs = "".join(ElementTree.tostring(parts[name], encoding="unicode").strip() for name in _needed(face, parts))
    return f'<svg xmlns="{_SVG}" viewBox="0 0 200 300"><defs>{defs}</defs><use href="#{face}"/></svg>'


@cache
def _parts(sprite: str) -> dict[str, ElementTree.Element]:
    root = ElementTree.fromstring(files(__name__).joinpath(f"{sprite}.svg").read_bytes())
    # Without its namespace a part is written back with no prefix.
    for element in root.iter():
        element.tag = element.tag.removeprefix(f"{{{_SVG}}}")
    return {part.attrib["id"]: part for part in root}


def _needed(name: str, parts: dict[str, ElementTree.Element]) -> list[str]:
    """The SVG element and all that it references, each once."""
    names = [name]
    for use in parts[name].iter("use"):
        names += _needed(use.attrib["href"].removeprefix("#"), parts)
    return list(dict.fromkeys(names))
