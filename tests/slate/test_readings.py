"""Sheets as people keep them. A slash stands for the end of a row."""

import pytest

from kartentisch.games import GAMES
from kartentisch.slate.marks import SlateHeading
from kartentisch.slate.remarks import SlateError
from kartentisch.slate.sheets.importing import carry_over
from kartentisch.slate.slate import Slate
from tests.slate.scribe import codes
from tests.slate.test_sheets import read, refusal

THREE = {"Vreni": 18, "Sepp": 4, "Urs": 15}
DEALS = "9;6;0/5;-10;10/4;8;5"
NUMBERED = "Runde;Vreni;Sepp;Urs/1;9;6;0/2;5;-10;10/3;4;8;5"


def rows(text):
    return text.replace("/", "\n").replace("+\n-", "+/-")


def result(text, game="zuger", *read_as, **options):
    sheet = read(rows(text), game, *read_as, **options)
    return dict(zip(sheet.names, sheet.totals, strict=True))


def offers(text, game="zuger", *read_as):
    return {other.choice: other.totals for other in read(rows(text), game, *read_as).others}


def started(text, game, *read_as, **options):
    sheet = carry_over(read(rows(text), game, *read_as, **options), GAMES[game], GAMES[game].options(options))
    return Slate.begin(SlateHeading(game, sheet.names, options, sheet.scores), sheet.deals).standing


RUNNING = [
    "Vreni;Sepp;Urs/9;6;0/14;-4;10/18;4;15",
    "Vreni;Sepp;Urs/0;0;0/9;6;0/14;-4;10/18;4;15",
    "Vreni;Sepp;Urs/9;6;-/14;-4;10/18;4;15/18;4;15",
    "Vreni;Sepp;Urs/9;6;/14;Sack;10/18;4;15/Total;18;4;15",
    "Round,Vreni,Sepp,Urs/1,9,6,/2,14,-4,10/3,18,4,15/Final,18,4,15",
    "Nr;Vreni;Sepp;Urs/1;9;2;4/2;18;4;15/Schlussstand;18;4;15",
    "Nr;Vreni;Sepp;Urs/Übertrag;9;6;0/1;14;-4;10/2;18;4;15/Total;18;4;15",
    "Nr;Vreni;Sepp;Urs;Total/1;9;6;0;15/2;14;-4;10;20/3;18;4;15;37",
    "Nr;Vreni;Sepp;Urs/1;9;6;0/2;14;-4;10/Znüni;14;-4;10/3;18;4;15",
    "Name;1;2;3/Vreni;9;14;18/Sepp;6;-4;4/Urs;0;10;15",
]
BESIDE = [
    "Vreni;Vreni Total;Sepp;Sepp Total;Urs;Urs Total/9;9;6;6;0;0/5;14;-10;-4;10;10/4;18;8;4;5;15",
    "Vreni;Total Vreni;Sepp;Total Sepp;Urs;Total Urs/9;9;6;6;;/5;14;-10;-4;10;10/4;18;8;4;5;15",
    "Vreni;Σ;Sepp;Σ;Urs;Σ/9;9;6;6;0;0/5;14;-10;-4;10;10/4;18;8;4;5;15",
    "Vreni;kum.;Sepp;kum.;Urs;kum./9;9;6;6;0;0/5;14;-10;-4;10;10/4;18;8;4;5;15",
    "Vreni;V;Sepp;S;Urs;U/9;9;6;6;0;0/5;14;-10;-4;10;10/4;18;8;4;5;15",
    "Vreni;Vreni;Sepp;Sepp;Urs;Urs/9;9;6;6;0;0/5;14;-10;-4;10;10/4;18;8;4;5;15",
    "Vreni;;Sepp;;Urs;/Pkt;Total;Pkt;Total;Pkt;Total/9;9;6;6;0;0/5;14;-10;-4;10;10/4;18;8;4;5;15",
    "Vreni;;Sepp;;Urs;/Spiel;Stand;Spiel;Stand;Spiel;Stand/9;9;6;6;0;0/5;14;-10;-4;10;10/4;18;8;4;5;15",
    "Vreni Pkt;Vreni Summe;Sepp Pkt;Sepp Summe;Urs Pkt;Urs Summe/9;9;6;6;0;0/5;14;-10;-4;10;10/4;18;8;4;5;15",
    "Vreni,Sepp,Urs,Vreni (running),Sepp (running),Urs (running)/9,6,0,9,6,0/5,-10,10,14,-4,10/4,8,5,18,4,15",
    "Vreni;Sepp;Urs;;Vreni;Sepp;Urs/9;6;0;;9;6;0/5;-10;10;;14;-4;10/4;8;5;;18;4;15",
    "Nr;Vreni;Stand;Sepp;Stand;Urs;Stand/1;9;9;6;6;0;0/2;5;14;-10;-4;10;10/3;4;18;8;4;5;15/Total;;18;;4;;15",
    "Vreni Total;Vreni;Sepp Total;Sepp;Urs Total;Urs/9;9;6;6;0;0/14;5;-4;-10;10;10/18;4;4;8;15;5",
    "Vreni;Saldo;Sepp;Saldo;Urs;Saldo/9;9;6;6;0;0/5;14;-10;-4;10;10/4;18;8;4;5;15",
    "Vreni;Vreni;Sepp;Sepp;Urs;Urs/9;9;2;2;4;4/9;18;2;4;11;15",
    "Vreni;Sepp;Urs;Weis;Stöck/9;6;0;;Sepp/5;-10;10;50;/4;8;5;20;",
    "Vreni;Sepp;Urs;Kontrolle/9;6;0;15/5;-10;10;5/4;8;5;17",
    "Vreni;Sepp;Urs;Summe Runde/9;6;0;15/5;-10;10;5/4;8;5;17",
    "Vreni;Sepp;Urs;Check/9;6;0;15/5;-10;10;20/4;8;5;37",
    "Gang;Vreni;Sepp;Urs;Wetter/1;9;6;0;Regen/2;5;-10;10;Föhn/3;4;8;5;",
    "Vreni;Sepp;Urs;Wer gibt/9;6;0;Vreni/5;-10;10;Sepp/4;8;5;Urs",
    "Vreni;Sepp;Urs;Kasse Fr./9;6;0;1/5;-10;10;2.50/4;8;5;1",
    "Passe;Vreni;Sepp;Urs/1;9;6;0/2;5;-10;10/3;4;8;5",
    "Tour;Vreni;Sepp;Urs/1;9;6;0/2;5;-10;10/3;4;8;5/4;-;-;-/5;0;0;0",
    "Was;Vreni;Sepp;Urs/R1;9;6;0/R2;5;-10;10/R3;4;8;5",
    "Vreni;Sepp;Urs;Rest/9;6;0;285/5;-10;10;280/4;8;5;263",
    "Vreni;Sepp;Urs;offen/9;6;0;-285/5;-10;10;-280/4;8;5;-263",
    "Nr;noch zu machen;Vreni;Sepp;Urs/1;435;9;6;0/2;430;5;-10;10/3;413;4;8;5",
    "Vreni;fehlt;Sepp;fehlt;Urs;fehlt/9;91;6;94;0;100/5;86;-10;104;10;90/4;82;8;96;5;85",
    "Geber;Vreni;Sepp;Urs/Vreni;9;6;0/Sepp;5;-10;10/Urs;4;8;5",
    ";Spieler 1;Spieler 2;Spieler 3/Geber;Vreni;Sepp;Urs/Vreni;9;6;0/Sepp;5;-10;10/Urs;4;8;5",
    "Geber;Vreni;Sepp;Urs;;Vreni;Sepp;Urs/Vreni;9;6;0;;9;6;0/Sepp;5;-10;10;;14;-4;10/Urs;4;8;5;;18;4;15",
    "Jassabend;Ochsen/12. März;19 Uhr/Vreni;Sepp;Urs/9;6;0/5;-10;10/4;8;5",
]
NO_DEALS = [
    *(
        f"{NUMBERED}/{total}{row}"
        for total in ("", "Total;18;4;15/", "Unterm Strich;18;4;15/", ";18;4;15/")
        for row in (
            "Säcke;0;1;0",
            "Härdöpfel;;|;",
            "Falls;0;1;0",
            "Rang;1.;3.;2.",
            "Bier;2;1;3",
            "zu zahlen;0.-;4.50;2.-",
            "Schuld;Fr. 0;Fr. 4;Fr. 2",
            "Owed;£0;£4;£2",
            "Einsatz;5;5;5",
            "bis 100;82;96;85",
            "Abstand;0;-14;-3",
            "Schnitt;6,0;1,3;5,0",
            "Getränk;Rivella;Most;Kafi",
            "+/-;-82;-96;-85",
        )
    ),
    *(
        f"Vreni;Sepp;Urs/{DEALS}/{total}{row}"
        for total in ("", "18;4;15/", "---;---;---/18;4;15/", "Total;18;4;15/")
        for row in ("-82;-96;-85", "82;96;85")
    ),
    f"Vreni;Sepp;Urs/{DEALS}/18;4;15/-132;-146;-135",
    f"Vreni;Sepp;Urs/{DEALS}/18;4;15/-82;-96;-85/1;3;2",
    "Runde;Vreni;Sepp;Urs/1;9;6;0/2;5;-10;10/3;4;6;5/Stöck;;2;",
    "Runde;Vreni;Sepp;Urs/1;7;6;0/Weis;2;;/2;5;-10;10/3;4;6;5/Dreiblatt;;2;",
    f"{NUMBERED}/Bier;;2;",
    f"{NUMBERED}/Stöck;0;1;2",
    f"{NUMBERED}/Total;18;4;15/Stöck;;2;",
    f"{NUMBERED}/Total;18;4;15/Resultat;-82;-96;-85",
    f"{NUMBERED}/Summe;18;4;15/Ergebnis;1;3;2",
    f"Vreni;Sepp;Urs/{DEALS}/Total;18;4;15/0;1;0",
    "Nr;Vreni;Sepp;Urs/Alter;81;79;8/1;9;6;0/2;5;-10;10/3;4;8;5/Total;18;4;15",
    "Nr;Vreni;Sepp;Urs/1;9;6;0/;9;6;0/2;5;-10;10/;14;-4;10/3;4;8;5/;18;4;15",
    "Vreni;Sepp;Urs;Runde/9;6;0;1/5;-10;10;2/14;-4;10;Halbzeit/4;8;5;3/2;1;3;Bier",
    f"{NUMBERED}/Total;18;4;15/Letzte Woche;7;8;0",
    f"{NUMBERED}/Total;18;4;15/;-82;-96;-85",
    f"Vreni;Sepp;Urs/{DEALS}/Total;18;4;15/Säcke;0;1;0",
    f"Vreni;Sepp;Urs/{DEALS}/Total;18;4;15/Bier;2;1;3",
    f"Vreni;Sepp;Urs/{DEALS}/Säcke;0;1;0",
    *(
        f"Runde;Vreni;Sepp;Urs/1;9;6;0/2;5;-10;10/{label};14;-4;10/3;4;8;5"
        for label in ("Halbzeit", "Half time", "Pause", "Znüni", "nach 2 Runden", "", "1. Hälfte")
    ),
    "Runde;Vreni;Sepp;Urs/1;9;6;0/Pause;9;6;0/2;5;-10;10/3;4;8;5",
    "Runde;Vreni;Sepp;Urs/1;9;6;0/2;5;-10;10/1. Hälfte;14;-4;10/3;4;8;5/2. Hälfte;4;8;5/Abend;18;4;15",
    "Vreni;Sepp;Urs/9;6;0/5;-10;10/Halbzeit;14;-4;10/4;8;5",
    "Vreni;Sepp;Urs/9;6;0/5;-10;10/14;-4;10/4;8;5/18;4;15",
    ";Vreni;Sepp;Urs/;9;6;0/;5;-10;10/Halbzeit;14;-4;10/;4;8;5",
    "Datum;Vreni;Sepp;Urs/1.3.24;9;6;0/1.3.24;5;-10;10/März;14;-4;10/5.4.24;4;8;5",
    "Runde;Vreni;Sepp;Urs/1;9;6;0/2;5;-10;10/Pause/3;4;8;5",
    "Runde;Vreni;Sepp;Urs/1;9;6;0/2;5;-10;10/Letzte;4;8;5",
    "Runde;Vreni;Sepp;Urs/1;9;6;0/2;5;0;10/Strafe;;-10;/3;4;8;5",
    "Runde;Vreni;Sepp;Urs/1;9;6;0/2;5;-10;10/3;3;7;4/Bonus;1;1;1/Total;18;4;15",
    "Runde;Vreni;Sepp;Urs/1;9;6;0/2;5;-10;10/;4;8;5",
    "Runde;Vreni;Sepp;Urs/1;9;6;0/2;5;-10;10/3;3;7;4/;1;1;1",
    "Runde;Vreni;Sepp;Urs/1;9;6;0/2;5;-10;10/Total;14;-4;10/;4;8;5",
]
SIDEWAYS = [
    *(
        f"{head}Vreni;9;5;4/Sepp;6;-10;8/Urs;0;10;5{foot}"
        for head in (
            "",
            "Jass im Ochsen/",
            "Spieler;1;2;3/",
            "Runde;1;2;3/",
            ";1;2;3/",
            ";Spiel 1;Spiel 2;Spiel 3/",
            "Player;Rd 1;Rd 2;Rd 3/",
            "Jassabend;G1;G2;G3/",
            "Wer;I;II;III/",
            ";1st;2nd;3rd/",
            ";erste;zweite;dritte/",
            "Name;Mo;Di;Mi/",
            ";Montag;Dienstag;Mittwoch/",
            "Mitspieler;früh;mittags;spät/",
            "Name;1.3.24;8.3.24;15.3.24/",
            "Trumpf;Rosen;Eichel;Rosen/",
            "Ochsen, 1. März//Name;1. Passe;2. Passe;3. Passe/",
            "Ziel;100/Name;P1;P2;P3/",
            "Spiel;1;2;3/Geber;Vreni;Sepp;Urs/",
            "Zuger;Ochsen;Baar/Spiel;1;2;3/Geber;Vreni;Sepp;Urs/",
            "Geber;Sepp;Urs;Vreni/Runde;1;2;3/",
            "Jass im Ochsen/;R1;R2;R3/Trumpf;Rosen;Eichel;Rosen/Wer gibt;Urs;Vreni;Sepp/",
            "Name;1;2;3/Geber;Vreni;Sepp;Urs/Trumpf;Rosen;Eichel;Rosen/",
        )
        for foot in ("", "/Total;15;5;17")
    ),
    "Name;R1;R2;R3;Total;Rang/Vreni;9;5;4;18;1/Sepp;6;-10;8;4;3/Urs;;10;5;15;2",
    "Name;Total;R1;R2;R3/Vreni;18;9;5;4/Sepp;4;6;-10;8/Urs;15;-;10;5",
    "Rang;Name;R1;R2;R3;Punkte/1;Vreni;9;5;4;18/2;Sepp;6;-10;8;4/3;Urs;0;10;5;15",
    "Nr;Name;Ort;R1;R2;R3/1;Vreni;Zug;9;5;4/2;Sepp;Baar;6;-10;8/3;Urs;Cham;0;10;5",
    "Name;R1;R2;R3;Säcke/Vreni;9;5;4;0/Sepp;6;Sack;8;1/Urs;0;10;5;0",
    "Name;R1;R2;Halbzeit;R3/Vreni;9;5;14;4/Sepp;6;-10;-4;8/Urs;0;10;10;5",
    "1;Vreni;9;5;4/2;Sepp;6;-10;8/3;Urs;0;10;5",
    "Vreni;9;5;4;18/Sepp;6;-10;8;4/Urs;0;10;5;15",
    "Vorname;Nachname;1;2;3/Vreni;Iten;9;5;4/Sepp;Meier;6;-10;8/Urs;Hotz;0;10;5",
    "R1;R2;R3;Name/9;5;4;Vreni/6;-10;8;Sepp/0;10;5;Urs",
    "Vreni;18/Sepp;4/Urs;15",
    "Spiel;1;2;3;Total/Geber;Vreni;Sepp;Urs;/Vreni;9;5;4;18/Sepp;6;-10;8;4/Urs;0;10;5;15",
    "Spiel;1;2;3;4;5/Geber;Vreni;Sepp;Urs;Vreni;Sepp/Vreni;9;5;4;-;-/Sepp;6;-10;8;-;-/Urs;0;10;5;-;-",
    "Geber;Vreni;Sepp;Urs;Vreni/Vreni;9;5;-;4/Sepp;6;-10;-;8/Urs;0;10;-;5",
    "Name;Punkte/Vreni;18/Sepp;4/Urs;15",
    "Vreni: 9 5 4/Sepp: 6 -10 8/Urs: 0 10 5",
    "Vreni: 9, 5, 4/Sepp: 6, -10, 8/Urs: 0, 10, 5",
]
MARKED = [
    *(
        f"Vreni;Sepp;Urs/9;6;0/5;{mark};10/4;8;5"
        for mark in ("Sack", "sack!", "Härdöpfel", "Herdöpfel", "gefallen", "fell", "🥔", "-10 (Sack)", "Sack -10")
    ),
    *(
        f"Vreni;Sepp;Urs;{heading}/9;6;0;{none}/5;-10;10;{mark}/4;8;5;{none}"
        for heading in ("Säcke", "Falls", "Gefallen")
        for none, mark in (("0", "1"), ("", "x"), ("-", "Sepp"), ("nein", "ja"))
    ),
    "Vreni;Sepp;Urs;Nuller/9;6;0;0/5;-10;10;1/4;8;5;0",
    "Vreni;Sepp;Urs;Säcke Vreni;Säcke Sepp/9;6;0;0;0/5;-10;10;0;1/4;8;5;0;0",
    "Sack;Vreni;Sepp;Urs/;9;6;0/Sepp;5;-10;10/;4;8;5",
    "Vreni;Sack;Sepp;Sack;Urs;Sack/9;;6;;0;/5;;-10;x;10;/4;;8;;5;",
    *(f"Vreni;Sepp;Urs/{cell};6;0/5;-10;10/4;8;5" for cell in ("7+2", "7 + 2", "5+2+2", "7+2=9", "3x3", "(1+2)×3")),
    "Vreni;Sepp;Urs/9;6;x/X;X;X/5;-10;10/4;8;5",
    "Vreni;Sepp;Urs/7+2;4+2;0+0/5;-10;10/4;8;5",
]
SPACED = [
    "Vreni   Sepp   Urs/9       6/5       -10    10/4       8      5",
    "Vreni   Sepp   Urs/    9      6/    5    -10    10/    4             5/           8",
    "Vreni Sepp Urs/9     6/5          10/      -10/4     8    5",
    "      Vreni  Sepp  Urs/1.    9      6/2.    5      -10   10/3.           8     5/4.    4",
    "Nr  Vreni  Sepp  Urs/1   9      6/2   5      -10   10/3          8     5/4   4/Total  18   4     15",
    "Jass im Ochsen/Vreni   Sepp   Urs/-----   ----   ---/9       6/5       -10    10/        8      5/4",
    "Runde     Vreni  Sepp  Urs/Spiel 1   7 + 2  6/Spiel 2   5      Sack  10/Spiel 3   4      8     5",
    "Vreni   Sepp   Urs/9       6      zu Hause/5       -10    10/4       8      5",
    "Vreni Sepp Urs/9 6/5 -10 10/4 8 5",
    "Vreni   9   5    4/Sepp    6   -10  8/Urs         10   5",
    "        1   2    3/Vreni   9   5    4/Sepp    6   -10  8/Urs         10   5",
]


@pytest.mark.parametrize("text", [*BESIDE, *NO_DEALS, *SIDEWAYS, *MARKED, *SPACED])
def test_every_way_to_keep_the_same_evening_gives_its_totals(text):
    assert result(text) == THREE


@pytest.mark.parametrize("text", RUNNING)
def test_running_totals_give_the_last_ones_and_say_why(text):
    assert result(text) == THREE
    assert any(note.args.get("choice") == "running-totals" for note in read(rows(text)).notes)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Vreni M.   Hans Ueli   Urs/9 6 0", ("Vreni M.", "Hans Ueli", "Urs")),
        ("Vreni M. Vreni K. Urs/9 6 0", ("Vreni M.", "Vreni K.", "Urs")),
        ("Vreni Sepp  Urs/9     6     0", ("Vreni", "Sepp", "Urs")),
        ("Mary Ann    Bob    Bob 2/9           6      0", ("Mary Ann", "Bob", "Bob 2")),
        ("Hans Ueli 9 5/Vreni M. 6 10", ("Hans Ueli", "Vreni M.")),
        ("Vreni;Sack;Max/9;6;0/5;-10;10", ("Vreni", "Sack", "Max")),
        ("Fr. Meier;$am;'/9;6;0", ("Fr. Meier", "$am", "'")),
        ("Vreni;Sepp;Max/1;2;3/2;1;0", ("Vreni", "Sepp", "Max")),
        ("Name;R1;R2/Max;9;5/Rose;6;-10/H;0;10", ("Max", "Rose", "H")),
        ("Geber;Spieler 1;Spieler 2/Spieler 1;9;5/Spieler 2;6;8", ("Spieler 1", "Spieler 2")),
        ("Ort;Vreni;Sepp/Ochsen;9;5/Rössli;6;8", ("Vreni", "Sepp")),
    ],
)
def test_names_stay_whole(text, names):
    assert read(rows(text)).names == names


@pytest.mark.parametrize(
    ("text", "lives"),
    [
        ("A;B;C/3;3;3/3;2;3/3;1;3/2;1;3", (2, 1, 3)),
        ("A;B;C/3;2;3/3;1;3/2;1;3", (2, 1, 3)),
        ("A;B;C/3;3;3/;2;/;1;/2;;", (2, 1, 3)),
        ("A;B;C/III;III;III/III;II;III/III;I;III/II;I;III", (2, 1, 3)),
        ("Nr;A;B;C/Start;3;3;3/1;3;2;3/2;3;1;3/3;2;1;3/Stand;2;1;3", (2, 1, 3)),
        ("Name;1;2;3/A;3;3;2/B;2;1;1/C;3;3;3", (2, 1, 3)),
        ("A;B;C/3;2;3/3;1;3/3;schwimmt;3/2;S;3", (2, 0, 3)),
        *((f"A;B;C/3;2;3/3;1;3/3;0;3/3;{out};3/2;{out};3", (2, -1, 3)) for out in ("raus", "out", "x", "†", "-", "")),
        ("A;B;C/3;2;3/3;1;3/3;0;3/3;-1;3/2;;3", (2, -1, 3)),
        ("A;B;C/0;1;0/0;2;0/1;2;0/1;3;0", (2, 0, 3)),
        ("A;B;C/3;3;3/0;1;0/0;1;0/1;0;0", (2, 1, 3)),
        ("Nr;A;B;C/Leben;3;3;3/1;0;1;0/2;0;1;0/3;1;0;0/übrig;2;1;3", (2, 1, 3)),
        ("A;B;C/0;1;0/0;1;0/1;0;0/Leben;2;1;3", (2, 1, 3)),
        ("A;B;C/♥♥♥;♥♥♥;♥♥♥/♥♥♥;♥♥;♥♥♥/♥♥♥;♥;♥♥♥/♥♥;♥;♥♥♥", (2, 1, 3)),
        ("A;B/2;2/1;2/1;1", (1, 1)),
        ("A;B;C/ooo;ooo;ooo/ooo;oo;ooo/ooo;o;ooo/oo;o;ooo", (2, 1, 3)),
        ("A;B;C/3 Leben;3 Leben;3 Leben/3;2;3/3;1;3/2;1;3", (2, 1, 3)),
        ("A;B;C/;1;/;1;/1;;", (2, 1, 3)),
        ("A;B;C/;x;/;x;/;x;/;raus;/x;;", (2, -1, 3)),
        ("A;Leben;B;Leben;C;Leben/0;3;1;2;0;3/0;3;1;1;0;3/1;2;0;1;0;3", (2, 1, 3)),
    ],
)
def test_lives_paid_or_left_start_the_same_slate(text, lives):
    assert started(text, "schwimmen").scores == lives


def test_lives_left_are_the_totals_whatever_they_start_from():
    assert result("A;B/5;5/4;5/4;4/3;4", "31er-jass") == {"A": 3, "B": 4}
    assert started("A;B/5;5/4;5/4;4/3;4", "31er-jass", lives=5).scores == (3, 4)


def test_zugers_words_are_names_in_the_other_games():
    assert result("A;Sack;Weis/1;0;0/0;1;0", "pulko") == {"A": 1, "Sack": 1, "Weis": 0}


@pytest.mark.parametrize("first", ["", "3;3;3;/"])
def test_a_latecomer_starts_from_their_first_figure(first):
    text = f"A;B;C;D/{first}3;3;2;/3;2;2;/2;2;2;2/2;2;2;1"
    sheet = read(rows(text), "schwimmen")
    assert (sheet.start, [row[3] for row in sheet.rows]) == ((3, 3, 3, 2), [None, None, 0, -1])
    assert "sheet-cell-latecomer" in codes(sheet.notes)
    assert started(text, "schwimmen").scores == (2, 2, 2, 1)


def test_nobody_is_late_where_only_changes_are_written():
    assert read(rows("A;B;C/;2;/2;;/;1;/;;2/;0;"), "schwimmen").start == (3, 3, 3)


@pytest.mark.parametrize(
    ("text", "totals"), [("A;B;C/3;3;3/3;3;2/2;3;2/2;3;1", (10, 12, 8)), ("A;B;C/1;0;0/0;0;1/1;0;0", (2, 0, 1))]
)
def test_lives_read_as_zuger_are_added_up_with_a_note(text, totals):
    sheet = read(rows(text))
    assert (sheet.totals, codes(sheet.notes)) == (totals, ["sheet-like-lives"])


def test_a_cross_for_at_home_gets_a_note():
    sheet = read(rows("A;B;C/9;6;x/x;-10;15"))
    assert (sheet.rows, codes(sheet.notes)) == (((9, 6, None), (None, -10, 15)), ["sheet-cell-home"] * 2)


def test_a_deal_and_its_total_in_one_cell_are_no_names():
    assert "Row 2, column 1 (A, Ann): “9/9” cannot be read" in refusal("Ann;Bob\n9/9;6/6\n-10/-1;15/21")


def test_totals_that_could_be_a_deal_are_known_by_the_plus_or_minus_below():
    assert result("A;B;C/9;6;0/-10;4;11/7;-10;-10/6;0;1/-94;-100;-99") == {"A": 6, "B": 0, "C": 1}


def test_a_deal_that_brings_everybody_to_the_target_counts():
    assert result("Nr;A;B/Start;86;84/;7;8/;7;8") == {"A": 100, "B": 100}


@pytest.mark.parametrize(
    "text",
    [
        "Nr;Trumpf;mal;A;B;C/1;Schellen;4;36;24;0/2;Eichel;1;5;4;7/3;Rosen;2;-20;16;14",
        "Nr;x;A;B;C/1;4;36;24;0/2;1;5;4;7/3;2;Sack;16;14",
        "A;B;C;fach;Total/36;24;0;4;60/5;4;7;1;16/-20;16;14;2;10",
        "A;B;C;mal;Rest/36;24;0;4;840/5;4;7;1;824/-20;16;14;2;814",
    ],
)
def test_a_column_of_factors_is_no_player(text):
    assert result(text, "zuger-fabrik") == {"A": 21, "B": 44, "C": 21}


def test_running_strokes():
    assert result("A;B;C/1;0;0/1;1;0/2;1;0/2;1;1", "pulko") == {"A": 2, "B": 1, "C": 1}


def test_a_fall_costs_what_the_trump_makes_it():
    assert result("Trumpf;A;B/Schellen;Sack;60/Eichel;15;Sack", "zuger-fabrik") == {"A": -25, "B": 50}
    assert "depends on the trump" in refusal("A;B\nSack;60", "zuger-fabrik")


@pytest.mark.parametrize(
    ("text", "game", "taken", "choice", "other"),
    [
        ("A;B/7;8/17;13", "zuger", (24, 21), "running-totals", (17, 13)),
        (RUNNING[0], "zuger", (18, 4, 15), "by-deal", (41, 6, 25)),
        ("A;B/1;0/2;0", "schwimmen", (3, 0), "running-totals", (2, 0)),
        ("A;B/3;4/4;3/7;7", "zuger", (7, 7), "all-rows", (14, 14)),
        ("A;B/3;4/4;3/7;7/10;5", "zuger", (24, 19), "sure-rows", (17, 12)),
        ("Nr;A;B/1;7;7/2;10;5/Bier;2;1", "zuger", (17, 12), "all-rows", (19, 13)),
        ("A;B;C/1;7;7/2;6;7/3;5;7", "zuger", (6, 18, 21), "sure-columns", (18, 21)),
        ("A;B;C/7;7;14/10;5;15/8;6;14", "zuger", (25, 18), "all-columns", (25, 18, 43)),
        ("A;B;Kasse/7;8;2/10;5;1", "zuger", (17, 13), "all-columns", (17, 13, 3)),
        (";Ann;Bob/Cy;7;7/Di;10;5", "zuger", (17, 12), "names-down-the-side", (14, 15)),
    ],
)
def test_where_two_readings_fit_the_other_is_offered_and_so_is_the_way_back(text, game, taken, choice, other):
    assert (read(rows(text), game).totals, offers(text, game)) == (taken, {choice: other})
    assert read(rows(text), game).notes
    assert read(rows(text), game, choice).totals == other
    assert taken in offers(text, game, choice).values()


@pytest.mark.parametrize(
    ("text", "game"),
    [
        ("A;B;C/5;5;5/5;5;5/5;5;5", "zuger"),
        ("A;B;C/-10;7;8/0;7;8/4;7;9", "zuger"),
        ("A;B/20;10/28;28/40;20", "zuger-fabrik"),
        ("A;B;C/2;6;8/4;4;8/2;10;4", "zuger"),
        ("A;B;C/0;0;15/7;8;0", "zuger"),
        ("A;B;C/5;5;6/5;5;5/4;6;6", "zuger"),
        ("A;B;C/1;0;0/1;0;0/1;0;0", "schwimmen"),
        ("A;B;C/1;1;0/1;0;0/0;0;1", "schwimmen"),
        ("A;B;C/1;0;0/1;1;0/1;1;0", "pulko"),
    ],
)
def test_a_clean_sheet_with_a_pattern_is_just_added_up(text, game):
    sheet = read(rows(text), game)
    figures = [map(int, row.split(";")) for row in text.split("/")[1:]]
    assert (sheet.totals, sheet.notes, sheet.others) == (tuple(map(sum, zip(*figures, strict=True))), (), ())


@pytest.mark.parametrize(
    ("text", "game", "words"),
    [
        ("A;Total;B;Total/7;7;8;8/9;17;6;14/5;22;9;23", "zuger", "Row 3, column 2 (B, A): the running total “17”"),
        ("Ann;A;Bob;B/7;7;8;8/12;19;4;12/6;26;9;21", "zuger", "the running total “26” is wrong"),
        ("A;B;B Total/7;8;8/9;6;15", "zuger", "the running total “15” is wrong, since the deals so far add up to 14"),
        ("Nr;A;B/1;7;8/2;17;13/3;24;20/4;39;20/Total;39;21", "zuger", "“21” is wrong, since the last deal left 20"),
        ("Nr;A;B/1;7;8/2;10;5/Halbzeit;17;14/3;7;7", "zuger", "Row 4, column 3 (C, B): the total “14” is wrong"),
        (
            "Name;R1;R2;Total/A;7;10;17/B;8;5;14",
            "zuger",
            "Row 3, column 4 (D, B): the total “14” is wrong, since the row",
        ),
        ("Name;R1;R2/A;7;1o/B;8;5", "zuger", "Row 2, column 3 (C, A): “1o” cannot be read"),
        ("A;7;1o/B;8;5", "zuger", "Row 1, column 3 (C, A): “1o” cannot be read"),
        ("A;B;C/3;3;3/2;3;3/2;2;3/3;2;3/3;2;2/3;1;2", "schwimmen", "hold the lives left, but “3” is more than before"),
        ("Ann;Bob;Cy/9 W;6 St;weg/4;6;6", "zuger", "Row 2, column 1 (A, Ann): “9 W” cannot be read"),
        ("Ann;Bob/1o;S/8;7", "zuger", "Row 2, column 1 (A, Ann): “1o” cannot be read"),
        ("Ann;Bob/acht;sieben/8;7", "zuger", "Row 2, column 1 (A, Ann): “acht” cannot be read"),
        ("Ann;Bob/?;?/8;7", "zuger", "Row 2, column 1 (A, Ann): “?” cannot be read"),
        ("Ann;Bob/9 (9);6 (6)/7 (16);8 (14)", "zuger", "Row 2, column 1 (A, Ann): “9 (9)” cannot be read"),
        ("A;B;C/1;o;o/o;1;o", "schwimmen", "“o” cannot be read"),
        ("A;B;C/7;8;0/4;x;5", "zuger", "“x” cannot be read"),
        ("A;B;C/7;8;x/4;6;5/Total;11;14;-5", "zuger", "the total “-5” is wrong"),
        ("A;B;C/9;6;0/5;4;7/7;8;0/21;19;7/-79;-81;-93", "zuger", "the total “19” is wrong"),
        ("A;B/7+2=10;5", "zuger", "“7+2=10” cannot be read"),
        ("A;B/7+2x2;5", "zuger", "“7+2x2” cannot be read"),
        ("A;B;C/7;8;sieben/7;8;acht", "zuger", "“sieben” cannot be read"),
        ("A;B;C/7;8;1o/7;8;2o", "zuger", "“1o” cannot be read"),
        ("Nr;A;B/1;7;8/2;Sack;1o", "zuger", "“1o” cannot be read"),
        ("A;B/1;0/Sack;0", "pulko", "“Sack” cannot be read"),
        ("Anna   Beat   Carla/7 8 0/          5 5", "zuger", "Row 3 (“5, 5”) has a gap"),
    ],
)
def test_a_slip_is_named_under_the_reading_that_fits(text, game, words):
    assert words in refusal(rows(text), game)


def test_a_slip_in_running_totals_is_pointed_out():
    sheet = read(rows("A;B/7;8/17;13/24;20/22;35/29;42/39;47"))
    assert (sheet.totals, codes(sheet.notes)) == ((39, 47), ["sheet-read-no-deal", "sheet-step-is-no-deal"])


def test_a_fall_that_is_marked_but_not_written_is_pointed_out():
    assert "sheet-fall-not-written" in codes(read(rows("A;B;Sack/15;;B/7;7;")).notes)


def test_a_reading_that_cannot_apply_is_refused():
    assert "not scored in lives" in refusal("A;B\n7;7", "zuger", "lives-left")
    assert "both as by-deal and as running-totals" in refusal("A;B\n7;7", "zuger", "by-deal", "running-totals")
    assert "no column of names" in refusal("A;B\n7;7", "zuger", "names-down-the-side")


@pytest.mark.parametrize(
    ("text", "game", "read_as", "code"),
    [
        ("A;B;C/3;3;3/3;2;3/3;1;3/2;1;3", "schwimmen", ["by-deal"], "sheet-paid-when-out"),
        ("A;B/1;0/1;0/1;0/1;0/0;1/1;0", "schwimmen", [], "sheet-paid-when-out"),
        ("A;B/7;2/3;9/8;4", "pulko", [], "sheet-impossible"),
        ("A;B;C/80;59;18/21;101;35/57;50;50", "zuger", [], "sheet-impossible"),
    ],
)
def test_an_impossible_sheet_is_added_up_with_a_note_but_names_no_winner(text, game, read_as, code):
    assert code in codes(read(rows(text), game, *read_as).notes)
    with pytest.raises(SlateError, match=code):
        started(text, game, *read_as)


def test_the_house_rules_decide_what_is_possible():
    assert started("A;B/1;0/1;0/1;0/1;0/0;1/1;0", "schwimmen", lives=5).scores == (0, 4)
