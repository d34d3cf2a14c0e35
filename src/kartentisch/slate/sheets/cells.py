"""What a single cell of a score sheet may hold."""

import re
import unicodedata
from dataclasses import dataclass
from decimal import Decimal
from typing import Final

from kartentisch.slate.remarks import SlateError

_QUOTED_LENGTH: Final = 40
_INVISIBLE: Final = re.compile("[\x00\x1a\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_MINUS: Final = "-‐‑‒–—―−﹣－"
_FIGURE: Final = re.compile(
    rf"""(?P<sign>[+＋±{_MINUS[1:]}-])?\ ?
    (?P<digits>\d{{1,3}}(?:['’]\d{{3}})|\d{{1,7}})
    # Three zeros could be thousands, so they are not read.
    (?:[.,](?:[{_MINUS}]{{1,2}}|0{{0,2}}|0{{4,}}))?
    (?P<minus_behind>[{_MINUS}])?
    (?:\ ?(?:p|pt|pts|pkt|punkte?|points?)\.?)?""",
    re.VERBOSE | re.IGNORECASE,
)
_SCIENTIFIC: Final = re.compile(r"[+-]?[0-9](?:[.,][0-9]{1,16})?[eE]\+0?[0-6]")


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?:{pattern})[ .:]*", re.IGNORECASE)


AT_HOME: Final = _words(rf"[{_MINUS}/]+|(?:at )?home|(?:zu ?hause|daheim|dihei(?:me)?|dehei(?:me)?)")
RULED_LINE: Final = re.compile(rf":?[{_MINUS}=_]{{3,}}:?|```\w*")
TALLY: Final = re.compile(r"[|Ixl✓✔]+|X")
SUM_FORMULA: Final = re.compile(r"=\s*(?:sum|summe|subtotal)\(.*", re.IGNORECASE)
DATE: Final = re.compile(
    r"(?:[^\W\d]{2,10}[.,]* )?(?:\d{1,4}[./-] ?\d{1,2}[./-] ?\d{0,4}|\d{1,2}\.?[ -][^\W\d]{3,9}\.?[ -]\d{2,4})"
    r"(?:[ T,].*)?|\d{1,2}:\d\d.*|[^\W\d]{3,9}\.? \d{1,2}, \d{4}"
)
SUIT: Final = _words(
    "[♠♣♥♦♤♧♡♢🌹🔔🛡🌰]\ufe0f?|[CSHD]|eicheln?|eichle|schilten?|rosen?|schellen?|schälle|kreuz|pik|schaufeln?|herz"
    "|karo|ecken?|laub|grün|blatt|rot|(?:club|spade|heart|diamond|acorn|shield|rose|bell)s?|leaves"
)

_COUNTER: Final = r"n(?:r|o|um|umber|ummer|°|º)|#"
_DEAL: Final = r"deal|round|game|hand|spiel|runde|partie|(?:durch|um)?gang|jass|zeile|row|index|id|pos"
NUMBER_HEADING: Final = _words(rf"(?:{_DEAL})(?:[ _-]?(?:{_COUNTER}))?|(?:lfd\.? ?)?(?:{_COUNTER})")
DEAL_LABEL: Final = _words(rf"(?:{_DEAL}) ?\d+|\d+\.? ?(?:{_DEAL})?")
FACTOR_HEADING: Final = _words(r"trumpf?(?:[ -]?(?:farbe|suit))?|farbe|suit|fa[ck]tor|fabrik")
OTHER_HEADING: Final = _words(
    r"(?:spiel)?(?:datum|tag)|date|day|(?:uhr)?zeit|time|(?:aus)?geber(?:in)?|dealer|bemerkung(?:en)?|notiz(?:en)?"
    r"|ort|lokal|kommentar|(?:note|comment|remark)s?|namen?|names|spieler(?:in)?|players?"
)
UNIT: Final = _words(r"punkte|pkt|points|pts|striche|strokes|leben|lives")
_TOTAL: Final = (
    r"(?:grand |sub-?|zwischen|end|gesamt|schluss)?(?:totale?|totals|tot|summe|sum|stand|ergebnis|resultat|result)"
    r"|(?:ins)?gesamt|zusammen|final|[Σ∑=]"
)
TOTAL: Final = _words(rf"(?:{_TOTAL})(?: (?:punkte|points|score))?")
TOTAL_PREFIX: Final = re.compile(rf"(?:{_TOTAL})[ :]+", re.IGNORECASE)
CARRIED: Final = _words(r"start(?:stand)?|anfang(?:sstand)?|(?:ü|ue)bertrag|vortrag|carried(?: over| forward)?")
DERIVED: Final = _words(
    r"\+ ?/? ?[-−–]|±|plus ?(?:/|-|or|oder)? ?minus|diff(?:erenz|erence)?|saldo|balance|rang|rank|platz|place"
    r"|ziel|target|(?:durch)?schnitt|average|mittelwert|ø|sieger(?:in)?|gewinner(?:in)?|winner"
)
HEADINGS: Final = (NUMBER_HEADING, FACTOR_HEADING, OTHER_HEADING, TOTAL, UNIT)


@dataclass(frozen=True, slots=True)
class Line:
    """A row that is not empty. `number` counts as a spreadsheet does, and `cells` go by column from 0."""

    number: int
    cells: dict[int, str]

    def __getitem__(self, column: int) -> str:
        return self.cells.get(column, "")

    @property
    def text(self) -> str:
        return quoted(", ".join(self.cells.values()))

    def fault(self, key: str, column: int, /, **args: str | int) -> SlateError:
        place: dict[str, str | int] = {"row": str(self.number), "column": column + 1, "letter": letter(column)}
        return SlateError(f"sheet-{key}", text=quoted(self[column]), **place, **args)


def tidy(text: str) -> str:
    text = " ".join(_INVISIBLE.sub("", text).split())
    # Spreadsheets write ="007" to keep a cell as text.
    return unicodedata.normalize("NFC", re.sub(r'^="(.*)"$', r"\1", text))


def figure(text: str) -> int | None:
    """The whole number in a cell, however it is spelled."""
    if _SCIENTIFIC.fullmatch(text):
        value = Decimal(text.replace(",", "."))
        return int(value) if value == int(value) else None
    # Accountants' formats put brackets for a minus.
    match = _FIGURE.fullmatch(re.sub(r"^\((\d[^()]*)\)$", r"-\1", text.removeprefix("'")))
    if match is None or (match["sign"] and match["minus_behind"]):
        return None
    number = int(re.sub("['’]", "", match["digits"]))
    return -number if (match["sign"] or match["minus_behind"] or "+") in _MINUS else number


def is_entry(text: str) -> bool:
    return figure(text) is not None or bool(AT_HOME.fullmatch(text))


def is_word(text: str) -> bool:
    """Whether it could only be a name or a heading."""
    other = is_entry(text) or any(pattern.fullmatch(text) for pattern in (DATE, SUIT, TALLY))
    # A single letter is as likely an initial as a suit.
    return text.startswith("'") or text in ("C", "S", "H", "D") or not other


def needs_apostrophe(name: str) -> bool:
    """Whether a spreadsheet, or this reader, could take the name for anything else."""
    bare = name.lstrip("'")
    return (
        bool(
            re.match(r"[=+\-@＝＋－＠#(\d.,$€]|(?:true|false|wahr|falsch|sep=.)$|.*[,;] *[=+\-@]", bare, re.IGNORECASE)
        )
        or not (bare and is_word(bare))
        or any(pattern.fullmatch(bare) for pattern in (*HEADINGS, RULED_LINE))
    )


def name_in(text: str) -> str:
    return text[1:] if text.startswith("'") and needs_apostrophe(text[1:]) else text


def letter(column: int) -> str:
    return (letter(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def quoted(text: str) -> str:
    return text if len(text) <= _QUOTED_LENGTH else f"{text[:_QUOTED_LENGTH]}…"
