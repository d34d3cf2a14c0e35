"""A list of names, as people paste or save it."""

import pickle

import pytest

from kartentisch.slate.events.name_list import read_names
from kartentisch.slate.events.remarks import EventError
from kartentisch.slate.sheets.xlsx import workbook

NAMES = ("Anna Maria", "Rüedi", "Carla")


def read(text):
    listed = read_names(text.encode() if isinstance(text, str) else text)
    return listed.names, [note.code.removeprefix("events-list-") for note in listed.notes]


@pytest.mark.parametrize(
    "text",
    [
        "Anna Maria\nRüedi\nCarla",
        "\ufeff  Anna\xa0 Maria \r\n\r\nRu\u0308edi\rCarla\n\n",
        "1. Anna Maria\n2) Rüedi\n3.Carla",
        "1 Anna Maria\n2 Rüedi\n3 Carla",
        "- Anna Maria\n• Rüedi\n* Carla",
        "Anna Maria, Rüedi und Carla",
        "Anna Maria\tRüedi\tCarla\n",
        "Anna Maria,\nRüedi,\nCarla",
        '"Anna Maria";;\n"Rüedi";;\n;;\n"Carla";;',
        "Anna Maria\nRüedi\nCarla".encode("utf-16"),
    ],
)
def test_a_plain_list_is_read_without_a_word(text):
    assert read(text) == (NAMES, [])


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("Name\nAnna Maria\nRüedi\nCarla", "left-out"),
        ("Wer kommt am Freitag:\nAnna Maria\nRüedi\nCarla\nTotal: 3", "left-out"),
        ("Schnauz im Rössli\n1. Anna Maria\n2. Rüedi\n3. Carla\n4.", "left-out"),
        ("Teilnehmer\nNr;Nachname;Vorname;Ort\n1;Maria;Anna;Zug\n2;;Rüedi;Baar\n3;;Carla;Cham", "left-out"),
        ("sep=;\nRang;Name;Total\n1;Anna Maria;3,5\n2;Rüedi;0\n3;Carla;-3,5", "left-out"),
        ("1,Anna Maria,anna@example.org\n2,Rüedi,079 123 45 67\n3,Carla,", "beside"),
        ('Name,Ort\n"Anna\nMaria",Zug\nRüedi,"Baar;\tZG"\nCarla,Cham', "left-out"),
        ("Anna Maria;anna@jassclub.example\nRüedi\nCarla", "beside"),
        ("Anna\tMaria\nRüedi\nCarla", "joined"),
        ("Anna Maria\nRüedi\nCarla".encode("cp1252"), "slate-sheet-encoding"),
        (workbook({"Liste": [["Nr", "Name"], *([*each] for each in enumerate(NAMES, 1))]}), "left-out"),
    ],
    ids=range(11),
)
def test_whatever_is_left_out_or_assumed_gets_a_note(text, note):
    names, notes = read(text)
    assert (names, set(notes)) == (NAMES, {note})


@pytest.mark.parametrize(
    "text",
    [
        "Schnauzturnier im Rössli\n{}",
        "Teilnehmerliste\n\n{}\n\n3 Teilnehmer",
        "Preisjassen, 12. März 2026\n====\n{}",
        "Anmeldungen\nStand 12.3.2026\n\n{}\n079 123 45 67\ncarla@example.org",
        "Rössli 2026;;\n;;\n{}",
        "Am Freitag:\nAnna Maria, Rüedi und Carla",
        "1. Anna Maria\n2. Rüedi\nWarteliste\n3. Carla",
    ],
)
def test_a_title_is_no_player(text):
    names, notes = read(text.format("\n".join(NAMES)))
    assert (names, set(notes)) == (NAMES, {"left-out"})


@pytest.mark.parametrize(
    "names",
    [
        ("Anna 2004", "Anna 2007", "Beat 2001"),
        ("Hans (Jassclub Baar)", "Jassmin", "Carla"),
        ("Hans Jassclub Baar", "Urs Jassclub Zug"),
        ("Urs Feierabend", "Lister", "Carla"),
    ],
)
def test_a_first_name_is_no_title(names):
    assert read("\n".join(names)) == (names, [])


@pytest.mark.parametrize("text", ["Freitag im Rössli\n\nAnna\nBeat", "1. Anna\n2. Beat\nBitte eintragen!"])
def test_a_line_that_may_be_no_name_stays_and_gets_a_note(text):
    names, notes = read(text)
    assert (len(names), notes) == (3, ["doubted"])


def test_odd_names_are_just_names():
    odd = ("<b>", "=1+1", "🃏", "007", "2Pac", "Müller, Hans", 'Hans "Housi" Meier', "O'Brien", "X")
    assert read("\n".join(odd))[0] == odd


def test_a_stray_quotation_mark_swallows_no_names():
    assert read('"Anna\nBeat\nCarla')[0] == ('"Anna', "Beat", "Carla")


def test_two_equal_names_are_told_apart():
    assert read("Anna\nAnna 2\nAnna\nBeat") == (("Anna", "Anna 2", "Anna 3", "Beat"), ["twice"])
    assert read("Anna\nanna") == (("Anna", "anna"), ["events-sheets-namesakes"])


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Anna, Beat, Carla\nDani, Edith", "list-columns"),
        (b"%PDF-1.7\n", "list-unreadable"),
        (b"PK\x03\x04broken", "list-unreadable"),
        ("Anna\n" * 501, "too-many-players"),
        (b"a" * 2**21, "list-too-large"),
    ],
    ids=range(5),
)
def test_what_cannot_be_told_is_refused(text, code):
    with pytest.raises(EventError, match=code) as raised:
        read(text)
    assert pickle.loads(pickle.dumps(raised.value)).remark == raised.value.remark
