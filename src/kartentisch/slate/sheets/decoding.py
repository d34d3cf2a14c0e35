"""Detects a text file's encoding, and decodes it."""

import codecs
import re
from typing import Final

from kartentisch.slate.remarks import Remark, SlateError, remark

_MARKED: Final = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_WESTERN: Final = {"cp1252": "Windows-1252", "mac_roman": "Mac Roman", "cp850": "DOS 850"}
_LIKELIHOOD: Final = dict.fromkeys("áàâãåæçèêëíîïñóôøúûšžÉÈÇÅØŠŽ„“”’«»°·×—…€", 1) | dict.fromkeys("äöüÄÖÜßé–\xa0", 3)
_MOST_ACCENTS_IN_A_ROW: Final = 3
_SAMPLE: Final = 4096
_BINARY: Final = re.compile("[\x00-\x08]")
_STRAY_CONTROLS: Final = 3


def decode(data: bytes, notes: list[Remark]) -> str:
    encoding = next((name for mark, name in _MARKED if data.startswith(mark)), None) or _unmarked_utf16(data)
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        if encoding:
            raise SlateError("sheet-not-a-sheet") from None
        encoding = _western(data) or _any_other(data)
        notes.append(remark("sheet-encoding", encoding=_WESTERN.get(encoding, encoding)))
        text = data.decode(encoding, errors="replace")
    if len(_BINARY.findall(text.rstrip("\x00")[:_SAMPLE])) > _STRAY_CONTROLS or text.startswith(("%PDF", "{\\rtf")):
        raise SlateError("sheet-not-a-sheet")
    return text


def _unmarked_utf16(data: bytes) -> str | None:
    sample = data[:_SAMPLE]
    if sample[1::2].count(0) > len(sample) / 4 > sample[::2].count(0):
        return "utf-16-le"
    return "utf-16-be" if sample[::2].count(0) > len(sample) / 4 > sample[1::2].count(0) else None


def _western(data: bytes) -> str | None:
    """Picks the 8-bit encoding that gives the likeliest umlauts. A sheet is too short for a general detector."""
    if b"\x80" * (_MOST_ACCENTS_IN_A_ROW + 1) in bytes(byte & 0x80 for byte in data[:_SAMPLE]):
        return None

    def likelihood(encoding: str) -> int:
        letters = bytes({byte for byte in data if byte > 0x7F}).decode(encoding, errors="replace")
        return sum(_LIKELIHOOD.get(letter, -1) for letter in letters)

    return max(_WESTERN, key=likelihood)


def _any_other(data: bytes) -> str:
    from charset_normalizer import from_bytes

    best = from_bytes(data).best()
    return best.encoding if best else "cp1252"
