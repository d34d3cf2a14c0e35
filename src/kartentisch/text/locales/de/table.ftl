### Der Kartentisch im Browser.

## Über dem Teppich

table-deal = Runde { $number }
table-final-deal = Letzte Runde
table-stock-size = { $count } im Stapel
table-target = bis { $count }
table-last-lap =
    { $game ->
        [pulko] { $name } passt: letzter Zug für alle
       *[other] { $name } hat geklopft: letzter Zug
    }
    .you =
        { $game ->
            [pulko] Du passt: letzter Zug für alle
           *[other] Du hast geklopft: letzter Zug
        }
table-trump-is = Trumpf: { $suit } ×{ $factor }
    .plain = Trumpf: { $suit }
table-compulsory = obligatorisch
table-left = noch { $number } zu holen
    .first = noch { $number } bis zum Sieg

## Auf dem Teppich

table-players = Am Tisch
table-bot = (Bot)
table-dealer = Geber
    .letter = G
table-total = Stand:
table-centre = Karten auf dem Tisch
table-stock = Stapel
table-stock-draw = Vom Stapel ziehen
table-trump = Trumpf
table-bessere = Bessere
table-bottom-card = Unterste
table-trick-led = Ausspiel
table-trick-wins = sticht
table-trick-led-wins = Ausspiel, sticht
table-weis = Weis { $number }
table-stoeck = Stöck
table-this-deal = Verlauf
table-last-result = Ergebnis

## Der letzte Zug eines Platzes. Es passen etwa zwölf Buchstaben.

table-note-out = raus
table-note-taken = nimmt
table-note-given = legt
table-note-pushed = schiebt
table-note-drew = zieht
table-note-knocked =
    { $game ->
        [pulko] Ich passe
       *[other] geklopft
    }
table-note-compelled = obligatorisch
table-note-waived = verzichtet
table-note-bessere-declined = ohne Bessere
table-note-bessere-taken = mit Besseren
table-note-came = kommt
table-note-must-play = muss spielen
table-note-beaten = { $number } gilt nicht
table-note-stayed-home = zu Hause
table-note-said-maybe = eventuell
table-note-inherits = erbt
table-note-offered = will teilen
table-note-accepted = nimmt an
table-note-announced =
    { $number ->
        [0] kein Weis
       *[other] weist { $number }
    }
table-note-tricks =
    { $count ->
        [0] kein Stich
        [one] 1 Stich: { $points }
       *[other] { $count } Stiche: { $points }
    }

## Über der Hand

table-turn = { $name } ist dran
    .you = Du bist dran
table-takes-trick = Stich für { $name }
    .you = Dein Stich
table-trick-worth = Das sind { $points }.
table-points = { $number } Punkte
table-points-last = { $number } Punkte, dazu { $bonus } für den letzten
table-shows-weis = { $name } zeigt den Weis
    .you = Du zeigst deinen Weis
table-deal-over = Die Runde ist zu Ende
table-not-your-turn = Du bist noch nicht dran.
table-worth = Deine Hand: { $worth }
table-hand = Deine Hand
table-card-barred = jetzt nicht erlaubt
table-card-marked = empfohlen
table-prompt-choosing = Behalten oder blind die anderen drei?
table-prompt-middle = Tippe zum Tauschen zwei Karten an.
table-prompt-stock = Zieh, oder tippe die offene Karte an.
table-prompt-take = Welche offene Karte nimmst du?
table-prompt-give = Welche Karte gibst du dafür her?
table-prompt-discarding = Welche Karte legst du ab?
table-prompt-obligatorisch = Nur noch { $left }. Müssen alle spielen?
table-prompt-bessere =
    { $needed ->
        [one] Für die Besseren noch eine weglegen?
       *[other] Für die Besseren { $needed } Karten weglegen?
    }
table-prompt-declaring = Spielst du mit? Unter 21 fällst du.
table-prompt-rob = Raubst du mit dem Trumpf-Sechser?
table-prompt-announcing = Willst du weisen?
table-prompt-tricks =
    { $played ->
        [0] Du spielst aus: Tippe eine Karte an.
       *[other] Tippe die Karte an, die du spielst.
    }
table-prompt-lifted = Tippe noch einmal, dann ist sie gespielt.
table-prompt-bargaining = Nimmst du das Angebot an?

## Knöpfe

table-keep = Behalten
table-switch = Die anderen nehmen
table-swap-all =
    { $closes ->
        [closes] Alle drei und zu
       *[yes] Alle tauschen
    }
table-draw = Ziehen
table-push = Schieben
table-compel = Obligatorisch
table-waive = Verzichten
table-bessere-take = Bessere nehmen ({ $chosen }/{ $needed })
table-bessere-keep = Hand behalten
table-come = Ich komme
table-maybe = Eventuell
table-home = Zu Hause bleiben
table-rob = Rauben
table-no-weis = Kein Weis
table-offer = Teilen anbieten
table-counter = Anders teilen
table-accept = Annehmen
table-decline = Ablehnen

## Teilen

table-you = Du
table-offer-share = { $share } für dich
table-offer-fall = du fällst
table-offer-half = { $name } und du, ihr teilt den Rest
table-offer-open = Das offene Angebot
table-offer-help = Wenn alle annehmen, kommt das auf die Tafel.
table-offer-halved =
    { $count ->
        [one] Weis mit { $names } geteilt
       *[other] Weis zwischen { $names } geteilt
    }
table-offer-other = Anders aufteilen
table-offer-whose = Wessen Anteil?
table-offer-less = Weniger für { $name }
table-offer-more = Mehr für { $name }
table-offer-halve = Den Weis teilen
table-offer-send = So anbieten

## Ergebnisse und Rückblick

table-result = Ergebnis von Runde { $number }
table-onward = Nächste Runde
table-to-rematch = Zur Revanche
table-back = Zurück zum Tisch
table-change-lives = zahlt { $count }
table-change-strokes = +{ $count } Strich
table-now = jetzt
table-cut = abgehoben
table-agreed = Abgemacht: { $offer }.
table-trump-was =
    { $number ->
        [1] { $suit } war Trumpf.
       *[other] { $suit } war Trumpf, alles zählt { word-factor }.
    }
table-new-total = Stand { $total }
table-over-time = Die Zeit ist um: Wer vorn liegt, gewinnt.
table-over-lives = Wer übrig bleibt, gewinnt.
table-over-strokes = Gespielt wurde bis { $target }.
table-over-par = Im Schnitt habt ihr jetzt { $target }, damit ist Schluss: Wer am meisten hat, gewinnt.
table-over-first = Wer zuerst { $target } hat, gewinnt.
table-last-trick = Letzter Stich: { $points }
table-fact-weis = Weis von { $name }:
table-fact-trump = Trumpfkarte:
table-fact-bottom = Ganz unten im Stapel:
table-fact-discards = Du hast weggelegt:
table-fact-declined = Diese Besseren hast du liegen lassen:

## Große Augenblicke

moment-knock =
    { $game ->
        [pulko] { $names } passt!
       *[other] { $names } klopft!
    }
    .you =
        { $game ->
            [pulko] Du passt!
           *[other] Du klopfst!
        }
moment-thirty-one = 31! { $names }
    .you = 31!
moment-fire = { word-fire }! { $names }
    .you = { word-fire }!
moment-out =
    { $count ->
        [one] { $names } geht unter
       *[other] { $names } gehen unter
    }
    .you = Du gehst unter
moment-weis = { $number } gewiesen! { $names }
    .you = { $number } gewiesen!
moment-stoeck = Stöck! { $names }
    .you = Stöck!
moment-falls =
    { $count ->
        [one] { $names } fällt
       *[other] { $names } fallen
    }
    .you = Du fällst
