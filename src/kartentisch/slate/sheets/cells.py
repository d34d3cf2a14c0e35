"""What a single cell of a score sheet may hold."""

import re
import unicodedata
from decimal import Decimal
from typing import Final

_QUOTED_LENGTH: Final = 40
_INVISIBLE: Final = re.compile("[\x00\x1a\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_MINUS: Final = "-‐‑‒–—―−﹣－"
_FIGURE: Final = re.compile(
    rf"""(?P<sign>[+＋±{_MINUS[1:]}-])?\ ?
    (?P<digits>\d{{1,3}}(?:['’]\d{{3}})|\d{{1,7}})
    # Three zeros could be thousands, so they are not read.
    (?:[.,](?:[{_MINUS}]{{1,2}}|0{{0,2}}|0{{4,}}))?
    (?P<minus_behind>[{_MINUS}])?
    (?:\ ?(?:p|pt|pts|pkt|punkte?|points?|leben|lives|life)\.?)?""",
    re.VERBOSE | re.IGNORECASE,
)
_SCIENTIFIC: Final = re.compile(r"[+-]?[0-9](?:[.,][0-9]{1,16})?[eE]\+0?[0-6]")


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?:{pattern})[ .:]*", re.IGNORECASE)


AT_HOME: Final = _words(rf"[{_MINUS}/]+|(?:at )?home|(?:zu ?hause|daheim|dihei(?:me)?|dehei(?:me)?)")
RULED_LINE: Final = re.compile(rf":?[{_MINUS}=_]{{3,}}:?|```\w*")
TALLY: Final = re.compile(r"[|Ixl✓✔●•♥❤○◯]+|X|o{2,}|O{2,}")
CIRCLE: Final = re.compile("[oO]")
CROSS: Final = re.compile("[xX×✗]")
# Not "2Pac" or "1. Anna".
_GARBLED: Final = re.compile(rf"[(+{_MINUS[1:]}-]*\d++(?![^\W\d]{{3}}|[.)] ?[^\W\d]).*|[?!*.o]+")
SUM_FORMULA: Final = re.compile(r"=\s*(?:sum|summe|subtotal)\(.*", re.IGNORECASE)
DATE: Final = re.compile(
    r"(?:[^\W\d]{2,10}[.,]* )?(?:\d{1,4}[./-] ?\d{1,2}[./-] ?\d{0,4}|\d{1,2}\.?[ -][^\W\d]{3,9}\.?[ -]\d{2,4})"
    r"(?:[ T,].*)?|\d{1,2}:\d\d.*|[^\W\d]{3,9}\.? \d{1,2}, \d{4}"
)
SUIT: Final = _words(
    "(?:(?P<C>[C♣♧🌰]|eicheln?|eichle|kreuz|clubs?|acorns?)"
    "|(?P<S>[S♠♤🛡]|schilten?|pik|schaufeln?|laub|grün|blatt|spades?|shields?|leaves)"
    "|(?P<H>[H♥♡🌹]|rosen?|herz|rot|hearts?|roses)"
    "|(?P<D>[D♦♢🔔]|schellen?|schälle|karo|ecken?|diamonds?|bells?))\ufe0f?"
)
_FALL: Final = (
    r"s(?:a|ä|ae|e)cke?|h(?:ä|ae|e|a)rd(?:ö|oe|ä|e)pfe?l|(?:erdapfel|erdäpfel|kartoffeln?)|gumel|(?:ge|g)?fallen?"
    r"|gheit|f(?:ä|ae)ll[et]|falls?|fell|b[eê]te|potato(?:es)?|🥔"
)
FALL: Final = _words(rf"(?:(?:im|in|anzahl|no\.? of) )?(?:{_FALL})!?")
_BESIDE_FALL: Final = re.compile(rf"\(?(?:{_FALL})\)?[ :]*\(?([^()]+)\)?|(.+?) ?\(?(?:{_FALL})\)?", re.IGNORECASE)
_SUM: Final = re.compile(r"(\(?[+-]?\d{1,3}(?:\+\d{1,3}){0,8}\)?)(?:[x×*]([1-4]))?(?:=([+-]?\d{1,4}))?")
SWIMMING: Final = _words(r"s|schw|schwimm(?:t|en|er)|schwümmt|swim(?:s|ming)?|[~≈]+|🏊.*|🌊")
OUT: Final = _words(
    r"[x†✝✗☠]\ufe0f?|💀|raus|aus|out|draussen|draußen|dusse|weg|tot|dead|ertrunken|(?:unterge|abge)\w+en"
)

_COUNTER: Final = r"n(?:r|o|um|umber|ummer|°|º)|#"
_DEAL: Final = r"deal|round|game|hand|spiel|runde|partie|passe|durchlauf|(?:durch|um)?gang|jass|zeile|row|index|id|pos"
NUMBER_HEADING: Final = _words(rf"(?:{_DEAL})(?:[ _-]?(?:{_COUNTER}))?|(?:lfd\.? ?)?(?:{_COUNTER})")
DEAL_LABEL: Final = _words(
    rf"(?:{_DEAL}|{_COUNTER})[ .#]*\d+|\d+(?:[a-z)]|st|nd|rd|th)?\.? ?(?:{_DEAL})?"
    rf"|(?:(?:ers|zwei|drit|vier|fünf|sechs)te[rs]?|first|second|third|fourth|fifth|sixth)(?: (?:{_DEAL}))?"
)
NAME_HEADING: Final = _words(
    r"(?:vor|nach|spieler)?namen?|(?:first |last |sur)?names?"
    r"|(?:mit)?spieler(?:in|innen)?|players?|jasser|teilnehmer|wer|who"
)
FACTOR_HEADING: Final = _words(r"trumpf?(?:[ -]?(?:farbe|suit))?|farbe|suit|fa[ck]tor|fabrik")
OTHER_HEADING: Final = _words(
    r"(?:spiel)?(?:datum|tag)|date|day|(?:uhr)?zeit|time|(?:aus)?geber(?:in)?|dealer|bemerkung(?:en)?|notiz(?:en)?"
    r"|ort|lokal|kommentar|(?:note|comment|remark)s?|namen?|names|spieler(?:in)?|players?"
)
_UNIT: Final = r"punkte|pkt|points|pts|striche|strokes|leben|lives"
UNIT: Final = _words(_UNIT)
UNIT_SUFFIX: Final = re.compile(rf" \(?(?:{_UNIT}|{_DEAL})\.?\)?$", re.IGNORECASE)
_TOTAL: Final = (
    r"(?:grand |sub-?|zwischen|end|gesamt|schluss)?(?:totale?|totals|tot|summe|sum|stand|ergebnis|resultat|result)"
    r"|(?:ins)?gesamt|zusammen|final|[Σ∑=]"
)
TOTAL: Final = _words(rf"(?:{_TOTAL})(?: (?:punkte|points|score))?")
TOTAL_PREFIX: Final = re.compile(rf"(?:{_TOTAL})[ :]+", re.IGNORECASE)
SUM_WORD: Final = re.compile(
    rf"(?<![^\W_])(?:{_TOTAL}|ges|kum(?:uliert)?|cum(?:ulative)?|laufend|lfd|running|saldo|bisher|so far)(?![^\W_])",
    re.IGNORECASE,
)
CARRIED: Final = _words(r"start(?:stand)?|anfang(?:sstand)?|(?:ü|ue)bertrag|vortrag|carried(?: over| forward)?")
DERIVED: Final = _words(
    r"\+ ?/? ?[-−–]|±|plus ?(?:/|-|or|oder)? ?minus|diff(?:erenz|erence)?|saldo|balance|rang|rank|platz|place"
    r"|ziel|target|(?:durch)?schnitt|average|mittelwert|ø|sieger(?:in)?|gewinner(?:in)?|winner|siege|wins|maximum"
    r"|minimum|einsatz|stakes?|kasse|gewinn|verlust|schulden|owes|to pay|(?:zu )?(?:be)?zahl(?:en|t)"
)
NUMBER_WORD: Final = _words(
    r"(?:minus )?(?:null|eins|zwei|drei|vier|fünf|sechs|sieben|acht|neun|elf|zwölf|\w*zehn"
    r"|zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen)"
)
WEIS_HEADING: Final = _words(r"weise?|wys|st(?:ö|oe)ck|melds?")
WEEKDAY: Final = _words(r"(?:mon|diens|donners|frei|sams|sonn)tag|mittwoch|(?:mon|tues|wednes|thurs|fri|satur|sun)day")
# "Fr." can also mean Frau, as in "Fr. Meier".
MONEY: Final = re.compile(r"(?<!\w)(?:[€$£]|(?i:chf|franken|rappen|rp\.|euro?))(?![^\W\d])|\b[sS]?[fF]r\.(?! ?[^\W\d])")
HEADINGS: Final = (NUMBER_HEADING, FACTOR_HEADING, OTHER_HEADING, TOTAL, UNIT)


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


def worked_out(text: str) -> int | None:
    """Evaluates a cell such as `7+2`, `7+2=9`, `7x2` or `-10 (Sack)`."""
    if len(text) > _QUOTED_LENGTH:
        return None
    if match := _BESIDE_FALL.fullmatch(text):
        number = figure(match[1] or match[2])
        return number if number and number < 0 else None
    match = _SUM.fullmatch(re.sub(f"[{_MINUS}]", "-", re.sub(r" ?([+=x×*]) ?", r"\1", text)))
    # Without brackets, 7+2x2 could be meant in two ways.
    if match is None or (match[2] and "+" in match[1][1:] and not match[1].endswith(")")):
        return None
    number = sum(map(int, re.findall(r"-?\d+", match[1]))) * int(match[2] or 1)
    return number if match[3] is None or int(match[3]) == number else None


def is_entry(text: str) -> bool:
    return figure(text) is not None or bool(AT_HOME.fullmatch(text))


def is_mark(text: str) -> bool:
    """Whether the text is a sign or word that stands for a figure in one of the games."""
    return any(pattern.fullmatch(text) for pattern in (FALL, TALLY, SWIMMING, OUT)) or worked_out(text) is not None


def is_word(text: str) -> bool:
    """Whether it could only be a name or a heading."""
    other = is_entry(text) or any(pattern.fullmatch(text) for pattern in (DATE, SUIT, TALLY))
    # A single letter is as likely an initial as a suit.
    return text.startswith("'") or text in ("C", "S", "H", "D") or not other


def is_garbled(text: str) -> bool:
    """Whether a word is more likely a mistyped figure than a name, like `1o`, `8 W`, `4/12` and `acht`."""
    return bool(_GARBLED.fullmatch(text) or NUMBER_WORD.fullmatch(text))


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
    return text[1:] if text.startswith("'") and text[1:] and needs_apostrophe(text[1:]) else text


def letter(column: int) -> str:
    return (letter(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def quoted(text: str) -> str:
    return text if len(text) <= _QUOTED_LENGTH else f"{text[:_QUOTED_LENGTH]}…"
