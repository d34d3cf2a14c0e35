"""One evening's sheet, and ways to read a sheet that is written on one line. A slash stands for the end of a row."""

from kartentisch.games import GAMES
from kartentisch.slate.marks import SlateHeading
from kartentisch.slate.sheets.importing import carry_over
from kartentisch.slate.slate import Slate
from tests.slate.test_sheets import read

THREE = {"Vreni": 18, "Sepp": 4, "Urs": 15}
DEALS = "9;6;0/5;-10;10/4;8;5"
NUMBERED = "Runde;Vreni;Sepp;Urs/1;9;6;0/2;5;-10;10/3;4;8;5"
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
