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
table-compulsory = obligatorisch
table-left = noch { $number } offen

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
table-note-taken = nahm
table-note-given = legte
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
table-trick-worth = Er zählt { $points }.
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
table-prompt-middle = Zum Tauschen zwei Karten antippen.
table-prompt-stock = Zieh oder tippe die offene Karte an.
table-prompt-take = Welche offene Karte nimmst du?
table-prompt-give = Welche Karte gibst du dafür her?
table-prompt-discarding = Tippe die Karte an, die du ablegst.
table-prompt-obligatorisch = Nur noch { $left }. Müssen alle spielen?
table-prompt-bessere = Für die Besseren { $needed } Karten weglegen?
table-prompt-declaring = Spielst du mit? Unter 21 fällst du.
table-prompt-rob = Raubst du mit der Trumpf-6?
table-prompt-announcing = Willst du weisen?
table-prompt-tricks =
    { $played ->
        [0] Du spielst aus: Tippe eine Karte an.
       *[other] Tippe die Karte an, die du spielst.
    }
table-prompt-lifted = Tippe sie nochmals an, um sie zu spielen.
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
table-offer-half = du und { $name } teilt den Rest
table-offer-open = Das offene Angebot
table-offer-help = Nehmen alle an, wird so geschrieben.
table-offer-halved =
    { $count ->
        [one] Weis mit { $names } geteilt
       *[other] Weis zwischen { $names } geteilt
    }
table-offer-other = Eine andere Teilung
table-offer-whose = Anteil festlegen für
table-offer-less = Weniger für { $name }
table-offer-more = Mehr für { $name }
table-offer-halve = Den Weis teilen
table-offer-send = So anbieten

## Ergebnisse und Rückblick

table-result = Ergebnis der Runde { $number }
table-onward = Nächste Runde
table-to-rematch = Zur nächsten Partie
table-back = Zurück zum Tisch
table-change-lives = zahlt { $count }
table-change-strokes = +{ $count } Strich
table-now = jetzt
table-cut = abgehoben
table-agreed = Abgemacht: { $offer }.
table-trump-was = Trumpf war { $suit } und zählte { word-factor }.
table-new-total = Stand { $total }
table-over-time = Die Spielzeit ist um, also gewinnt der höchste Stand.
table-over-lives = Wer übrig bleibt, gewinnt.
table-over-strokes = Gespielt wurde bis { $target }.
table-over-par = Zusammen sind { $target } pro Kopf erreicht, also gewinnt der höchste Stand.
table-over-first = Wer zuerst { $target } erreicht, gewinnt.
table-last-trick = Letzter Stich: { $points }
table-fact-weis = Weis von { $name }:
table-fact-trump = Trumpfkarte:
table-fact-bottom = Zuunterst im Stapel:
table-fact-discards = Du hast weggelegt:
table-fact-declined = Deine liegen gelassenen Besseren:
