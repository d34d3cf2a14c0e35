"""The same evening, in the many layouts in which people keep it."""

import pytest

from tests.slate.sample_sheets import DEALS, NUMBERED, RUNNING, THREE, result, rows
from tests.slate.test_sheets import read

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
