### Die Wörter der Spiele, für Browser, Terminal und Regelkarte.

## Spiele

game-name-schwimmen = Schwimmen
game-name-pulko = Pulko
game-name-31er-jass = 31er-Jass
game-name-zuger = Zuger
game-name-zuger-fabrik = Zuger mit Fabrik
game-about-schwimmen = Tausch dich zur 31 und geh nicht unter. { game-other-names-schwimmen }
game-about-pulko = Tausch Karte um Karte. Die beste Hand bekommt den Strich.
game-about-31er-jass = Zieh oder tausch dich zur 31. Wer am wenigsten hat, zahlt ein Bätzeli. { game-other-names-31er-jass }
game-about-zuger = Jass mit Weis und Teilen: Mach 21, sonst fällst du.
game-about-zuger-fabrik = Zuger mit hohem Einsatz: Je nach Trumpf zählt alles bis zu vierfach.
game-other-names-schwimmen = Heißt auch Knack, Schnauz, Wutz, Einunddreißig oder Hosn obi.
game-other-names-31er-jass = Heißt auch Hose-abe.

## Bots

level-random = Zufall
    .hint = Macht irgendeinen erlaubten Zug.
level-beginner = Anfänger
    .hint = Spielt gutmütig und macht Fehler.
level-club = Stammtisch
    .hint = Spielt solide, nach Faustregeln.
level-expert = Profi
    .hint = Hat aus Millionen Runden gelernt und ist schwer zu durchschauen.
level-master = Meister
    .hint = Zählt die Karten mit und denkt voraus.

## Karten. Die Werte 2 bis 9 sind ihre Ziffern.

card-name = { $suit }-{ $rank }
suit-french-C = Kreuz
suit-french-S = Pik
suit-french-H = Herz
suit-french-D = Karo
suit-german-C = Eichel
suit-german-S = Laub
suit-german-H = Herz
suit-german-D = Schellen
suit-swiss-C = Eicheln
suit-swiss-S = Schilten
suit-swiss-H = Rosen
suit-swiss-D = Schellen
rank-french-10 = 10
rank-french-J = Bube
rank-french-Q = Dame
rank-french-K = König
rank-french-A = Ass
rank-german-10 = 10
rank-german-J = Unter
rank-german-Q = Ober
rank-german-K = König
rank-german-A = Ass
rank-swiss-10 = Banner
rank-swiss-J = Under
rank-swiss-Q = Ober
rank-swiss-K = König
rank-swiss-A = Ass
list-and = { $first } und { $last }

## Die eigenen Wörter jedes Spiels

word-fire =
    { $game ->
        [pulko] Pulko
        [schwimmen] Feuer
       *[jass] Füür im Dach
    }
word-thirty-one =
    { $game ->
        [pulko] Einunddreißig
        [schwimmen] Schnauz
       *[jass] Hose-abe
    }
word-knock =
    { $game ->
        [pulko] Ich passe
       *[other] Klopfen
    }
word-a-life =
    { $game ->
        [schwimmen] ein Leben
        [pulko] ein Leben
       *[jass] ein Bätzeli
    }
word-lives =
    { $game ->
        [schwimmen] { word-plain-lives }
        [pulko] { word-plain-lives }
       *[jass] { $count } Bätzeli
    }
word-plain-lives = { $count } Leben
word-strokes =
    { $count ->
        [one] { $count } Strich
       *[other] { $count } Striche
    }
word-swims = schwimmt
word-out = raus
word-suit-order =
    { $pack ->
        [swiss] Eicheln, Schilten, Rosen, Schellen
        [german] Eichel, Laub, Herz, Schellen
       *[french] Kreuz, Pik, Herz, Karo
    }
word-factor =
    { $number ->
        [2] doppelt
        [3] dreifach
        [4] vierfach
       *[1] einfach
    }

## Eine Hand, nach ihrer Art

hand-suit = { $value } in { $suit }
hand-triple = { $value }, drei Gleiche
hand-thirty-one =
    { $game ->
        [pulko] { hand-suit }
       *[other] { hand-suit }, { word-thirty-one }
    }
hand-fire = { $value }, { word-fire }
hand-run =
    { $length ->
        [3] Dreiblatt
        [4] Vierblatt
        [5] Fünfblatt
        [6] Sechsblatt
        [7] Siebenblatt
        [8] Achtblatt
       *[9] Neunblatt
    } in { $suit } bis { $top } ({ $points } Punkte)
hand-four = Viermal { $top } ({ $points } Punkte)

## Ereignisse. `.you` gilt dem, der gehandelt hat; $given und $taken sind die beiden Hälften von $cards.

event-dealt = Runde { $number }: { $name } gibt.
    .you = Runde { $number }: Du gibst.
event-time-up = Die Zeit ist um: Diese Runde ist die letzte.
event-kept = { $name } behält die ersten drei Karten.
    .you = Du behältst die ersten drei Karten.
event-switched = { $name } nimmt blind die anderen drei Karten.
    .you = Du nimmst blind die anderen drei Karten.
event-opened = Auf dem Tisch: { $cards }.
event-swapped = { $name } tauscht { $given } gegen { $taken }.
    .you = Du tauschst { $given } gegen { $taken }.
event-swapped-all = { $name } tauscht alle drei, nimmt { $taken } und legt { $given } hin.
    .you = Du tauschst alle drei, nimmst { $taken } und legst { $given } hin.
event-drew = { $name } zieht vom Stapel.
    .you = Du ziehst { $cards }.
event-discarded = { $name } legt { $cards } ab.
    .you = Du legst { $cards } ab.
event-pushed = { $name } schiebt.
    .you = Du schiebst.
event-knocked =
    { $game ->
        [pulko] { $name } sagt „Ich passe“.
       *[other] { $name } klopft.
    } Alle anderen sind noch einmal dran.
    .you =
        { $game ->
            [pulko] Du sagst „Ich passe“.
           *[other] Du klopfst.
        } Alle anderen sind noch einmal dran.
event-renewed = Alle haben geschoben. Neu in der Mitte: { $cards }.
event-reshuffled = Die abgelegten Karten werden gemischt und sind der neue Stapel.
event-cut = { $name } hebt { $cards } ab.
    .you = Du hebst { $cards } ab.
event-compelled = { $name } sagt „obligatorisch“: Alle müssen mitspielen.
    .you = Du sagst „obligatorisch“: Alle müssen mitspielen.
event-waived = { $name } verzichtet auf „obligatorisch“.
    .you = Du verzichtest auf „obligatorisch“.
event-trump =
    { $number ->
        [1] Aufgedeckt: { $cards }. { $suit } ist Trumpf.
       *[other] Aufgedeckt: { $cards }. { $suit } ist Trumpf und zählt { word-factor }.
    }
event-bessere-declined = { $name } lässt die Besseren liegen.
    .you = Du lässt die Besseren liegen. Es waren { $cards }.
event-laid-away = { $name } legt eine Karte weg.
    .you = Du legst { $cards } weg.
event-bessere-taken = { $name } nimmt die Besseren auf.
    .you = Du nimmst die Besseren auf: { $cards }.
event-came = { $name } kommt.
    .you = Du kommst.
event-stayed-home = { $name } bleibt zu Hause.
    .you = Du bleibst zu Hause.
event-said-maybe = { $name } sagt „eventuell“ und spielt nur, wenn der Nächste zu Hause bleibt.
    .you = Du sagst „eventuell“ und spielst nur, wenn der Nächste zu Hause bleibt.
event-robbed = { $name } raubt { $taken } mit { $given }.
    .you = Du raubst { $taken } mit { $given }.
event-weis = { $name } weist { $number }.
    .you = Du weist { $number }.
event-no-weis = { $name } weist nichts.
    .you = Du weist nichts.
event-weis-valid = Der Weis von { $name } gilt: zusammen { $number }.
    .you = Dein Weis gilt: zusammen { $number }.
event-weis-beaten = Die { $number } von { $name } sind überboten und zählen nicht.
    .you = Deine { $number } sind überboten und zählen nicht.
event-weis-outranked = Die { $number } von { $name } zählen nicht: Bei gleichem Weis geht es nach Länge, höchster Karte, Trumpf und Vorhand.
    .you = Deine { $number } zählen nicht: Bei gleichem Weis geht es nach Länge, höchster Karte, Trumpf und Vorhand.
event-weis-shown = { $name } zeigt den Weis: { $cards }.
    .you = Du zeigst deinen Weis: { $cards }.
event-played = { $name } spielt { $cards }.
    .you = Du spielst { $cards }.
event-stoeck = { $name } hat Stöck: { $number }.
    .you = Du hast Stöck: { $number }.
event-trick = { $name } macht den Stich: { $number } Punkte.
    .you = Du machst den Stich: { $number } Punkte.
event-offered = { $name } möchte teilen: { $offer }.
    .you = Du möchtest teilen: { $offer }.
event-accepted = { $name } nimmt an.
    .you = Du nimmst an.
event-declined = { $name } lehnt ab. Es wird weitergespielt.
    .you = Du lehnst ab. Es wird weitergespielt.

## Die Teile eines Angebots, mit Strichpunkten zu $offer verbunden

offer-share = { $share } für { $name }
offer-fall = { $name } fällt
offer-half = { $names } teilen den Rest
offer-halve = Weis geteilt
offer-keep = Weis nicht geteilt

## Was ein Angebot schreibt, solange Karten verdeckt sind, die zählen

offer-range = { $least } bis { $most }
offer-unseen =
    { $unseen ->
        [stoeck] Je nachdem, wer Stöck hat.
        [puur] Wer den Puur hat, bekommt den ungeraden Punkt.
       *[both] Je nachdem, wer Stöck und Puur hat.
    }

## Warum ein Zug nicht geht

refusal-match-over = Die Partie ist zu Ende.
refusal-not-now = Dieser Zug geht jetzt nicht.
refusal-not-in-hand = Diese Karte hast du nicht.
refusal-not-open = Diese Karte liegt nicht offen.
refusal-two-cards = Zwei Karten auf einmal darfst du nie tauschen.
refusal-no-swap-all = An diesem Tisch darfst du nicht alle drei Karten tauschen.
refusal-no-push = An diesem Tisch darfst du erst schieben, wenn jemand geklopft hat.
refusal-no-drawing = An diesem Tisch wird mit der Mitte getauscht, nicht gezogen.
refusal-stock-empty = Der Stapel ist leer.
refusal-must-discard = Du hast gezogen. Leg jetzt eine Karte ab.
refusal-keep-drawn = Die gezogene Karte musst du behalten. Leg eine der anderen drei ab.
refusal-already-knocked = Es hat schon jemand geklopft.
refusal-first-lap = An diesem Tisch wird erst geklopft, wenn alle einmal dran waren.
refusal-all-three-bessere = Du hast schon weggelegt, und die Besseren gibt es nur alle drei oder gar nicht.
refusal-last-speaker = Du sagst zuletzt an, da gibt es kein „eventuell“. Komm oder bleib zu Hause.
refusal-no-weis = Du hast keinen Weis.
refusal-no-robbing = Geraubt wird nur zu zweit und nur mit dem Trumpf-Sechser.
refusal-follow-trump = Trumpf ist ausgespielt, also musst du Trumpf angeben. Nur den Puur darfst du zurückhalten.
refusal-follow-suit = Du musst Farbe angeben oder mit Trumpf stechen.
refusal-undertrump = Untertrumpfen darfst du nur, wenn du nichts als Trumpf hast.
refusal-no-bargaining = An diesem Tisch wird nicht geteilt.
refusal-first-trick-only = Zu zweit könnt ihr nur im ersten Stich teilen.
refusal-already-offered = In diesem Stich hast du dein Angebot schon gemacht.
refusal-bad-shares = So könnt ihr nicht teilen. Es gibt 15 Punkte zu verteilen, zu zweit gehen auch je 7.
refusal-no-halving = Den Weis könnt ihr nur teilen, wenn ihn einer der beiden hat, die teilen, und niemand fällt.
refusal-answer-offer = Antworte zuerst auf das Angebot.

## Das Aufdecken: wie die Runde endete, welche Regel entschied und was folgt. $count ist die Zahl der $names.

result-ending-knock =
    { $game ->
        [pulko] Nach „Ich passe“ waren alle noch einmal dran.
       *[other] Nach dem Klopfen waren alle noch einmal dran.
    }
result-ending-thirty-one = { word-thirty-one }! Eine 31 beendet die Runde sofort.
result-ending-fire = { word-fire }! Drei Asse beenden die Runde sofort.
result-ending-empty-stock = Der Stapel ist leer, also wird aufgedeckt.
result-rule-lowest =
    { $count ->
        [one] { $names } hat mit { $value } die schwächste Hand und zahlt { word-a-life }.
       *[other] { $names } haben mit { $value } die schwächste Hand und zahlen je { word-a-life }.
    }
    .you = Du hast mit { $value } die schwächste Hand und zahlst { word-a-life }.
result-rule-doubled =
    { $count ->
        [one] { $names } hat geklopft, hat mit { $value } aber die schwächste Hand und zahlt doppelt.
       *[other] { $names } haben mit { $value } die schwächste Hand: Das kostet { word-a-life }, und wer geklopft hat, zahlt doppelt.
    }
    .you = Du hast geklopft, hast mit { $value } aber die schwächste Hand und zahlst doppelt.
result-rule-best =
    { $count ->
        [one] { $names } hat mit { $value } die beste Hand und bekommt einen Strich.
       *[other] { $names } haben mit { $value } die beste Hand und bekommen je einen Strich.
    }
    .you = Du hast mit { $value } die beste Hand und bekommst einen Strich.
result-rule-fire-all-pay = Gegen drei Asse zahlen alle anderen { word-a-life }: { $names }.
    .you = Gegen drei Asse zahlst du { word-a-life }, egal was du hast.
result-rule-thirty-one-all-pay =
    { $count ->
        [0] Niemand liegt unter 31, also zahlt niemand.
       *[other] An diesem Tisch zahlen alle unter 31 { word-a-life }: { $names }.
    }
    .you = An diesem Tisch zahlen alle unter 31, also zahlst du { word-a-life }.
result-tie-shared = An diesem Tisch ist gleich viel auch gleich gut.
result-tie-triples = Bei drei Gleichen gewinnen die höheren.
result-tie-suit = Bei gleichen Punkten entscheidet die Farbe, die höchste zuerst: { word-suit-order }.
result-tie-cut = An diesem Tisch wird bei Gleichstand abgehoben.
result-doubled = An diesem Tisch zahlt doppelt, wer klopft und verliert.
result-spared = Damit wären alle raus, also zahlt niemand.
result-swims = { $name } schwimmt: Noch einmal verlieren, und es ist aus.
    .you = Du schwimmst: Noch einmal verlieren, und es ist aus.
result-out = { $name } geht unter und ist raus.
    .you = Du gehst unter und bist raus.
result-winner =
    { $count ->
        [one] { $names } gewinnt die Partie.
       *[other] { $names } gewinnen gemeinsam.
    }
    .you = Du gewinnst die Partie!

## Wie eine Runde beim Zuger ausgeht

result-played = Alle Stiche sind gespielt.
result-split = Es wurde geteilt.
result-alone = Wer allein kommt, schreibt, ohne zu spielen.
result-all-home = Alle sind zu Hause geblieben.
result-last-trick = { $name } hat den letzten Stich, die { $value } dafür sind schon dabei.
    .you = Du hast den letzten Stich, die { $value } dafür sind schon dabei.

## Die Rechnung beim Zuger. Ihre Schritte folgen ohne Zwischenraum aufeinander, und jeder bekommt alle Zahlen des Eintrags.

working-cards = { $cards } Punkte gemacht
working-held = { $cards } Punkte auf der Hand
working-weis = {" "}+ { $weis } Weis
working-stoeck = {" "}+ { $stoeck } Stöck
working-count = {" "}= { $count }
working-alone = , dazu 10 fürs Alleinspiel
working-write = , das gibt { $plain }
working-gives = , das wären { $plain }
working-fell = , keine 21: gefallen, { $plain }
working-fell-in-tricks = , aber keine 21 aus den Stichen: gefallen, { $plain }
working-share = { $share } abgemacht
working-odd-point = {" "}+ 1 für den Puur
working-weis-share = {" "}+ { $weis_share } Weis
working-stoeck-share = {" "}+ 2 Stöck
working-total = {" "}= { $plain }
working-fell-agreed = gefallen wie abgemacht, { $plain }
working-home = zu Hause
working-inherited = gegeben und { $plain } geerbt
working-factor = ; { $plain } × { $factor } = { $due }
working-capped = ; zu holen gab es nur noch { $written }
working-nothing-left = ; zu holen gab es nichts mehr

## Hausregeln: Bezeichnung, Hinweis und eine Bezeichnung für jeden Wert. Alle bekommen $game.

option-on = ja
option-off = nein
option-none = keine
option-no-factors = alle einfach
option-pack = Wie viele Karten
    .hint = Mit mehr Karten haben mehr Leute Platz, und hohe Hände werden seltener.
option-pack-32 = 32 Karten, ab der 7
option-pack-36 = 36 Karten, ab der 6
option-pack-52 = 52 Karten, ab der 2
option-exchange = Getauscht wird mit
    .hint = Woher du eine neue Karte bekommst, wenn du dran bist.
option-exchange-middle = Drei offenen Karten
option-exchange-stock = Stapel und offener Karte
option-dealer_choice = Der Geber wählt
    .hint = Der Geber sieht sich drei Karten an und behält sie oder nimmt blind die anderen drei.
option-swap_all = Alle drei tauschen
    .hint = Die ganze Hand gegen die ganze Mitte, in einem Zug.
option-swap_all-no = Nicht erlaubt
option-swap_all-yes = Erlaubt
option-swap_all-closes = Gilt als Klopfen
option-push = Schieben
    .hint = Du darfst aussetzen. Tun das alle, kommen drei neue Karten in die Mitte.
option-return_drawn = Gezogene Karte ablegen
    .hint = Die eben gezogene Karte darf gleich wieder auf die Ablage.
option-first_lap_knock = Klopfen im ersten Umlauf
    .hint = Sonst sind erst alle einmal dran, bevor jemand klopfen darf.
option-empty_stock = Wenn der Stapel leer ist
    .hint = Aufdecken, oder die abgelegten Karten mischen und weiterspielen.
option-empty_stock-score = Aufdecken
option-empty_stock-reshuffle = Neu mischen
option-triples = Drei Gleiche zählen
    .hint = Drei Könige, drei Achter und so weiter zählen 30½. Sonst zählen nur Farben, das ist leichter zu lernen.
option-fire = Drei Asse ({ word-fire })
    .hint = Was passiert, wenn jemand drei Asse hat.
option-fire-all-pay = Runde endet, alle anderen zahlen
option-fire-ends = Runde endet
option-fire-best = Beste Hand, es geht weiter
option-fire-triple = Nur 30½
option-thirty_one = 31 auf der Hand
    .hint = Ein Ass und zwei Karten zu zehn Punkten in einer Farbe.
option-thirty_one-all-pay = Runde endet, alle darunter zahlen
option-thirty_one-ends = Runde endet
option-thirty_one-plain = Es geht weiter
option-ties = Gleichstand
    .hint = Was gilt, wenn zwei gleich viel haben.
option-ties-shared = Gleich ist gleich
option-ties-triples = Die höheren drei Gleichen gewinnen
option-ties-ranked = Die höheren drei Gleichen oder die höhere Farbe
option-ties-cut = Abheben
option-scoring = Wertung
    .hint = Die schwächste Hand zahlt, oder die beste bekommt einen Strich.
option-scoring-lives =
    { $game ->
        [schwimmen] Leben
        [pulko] Leben
       *[jass] Bätzeli
    }
option-scoring-strokes = Striche
option-lives = { option-scoring-lives }
    .hint = Mit so vielen fangen alle an.
option-swimming = Schwimmen
    .hint = Hast du nichts mehr, bleibst du dabei, bis du noch einmal verlierst.
option-knocker_pays_double = Klopfer zahlt doppelt
    .hint = Wer klopft und dann die schwächste Hand hat, zahlt zwei.
option-target = Ziel
    .hint =
        { $game ->
            [zuger] Auf so viele Tafelpunkte pro Kopf wird gespielt.
            [zuger-fabrik] Auf so viele Tafelpunkte pro Kopf wird gespielt.
           *[other] So viele Striche gewinnen die Partie.
        }
option-ending = Die Partie endet
    .hint = Entweder zählt ihr alle Punkte zusammen, zu dritt also bis zum dreifachen Ziel. Oder es gewinnt, wer zuerst im Ziel ist.
option-ending-par = Wenn alle zusammen im Ziel sind
option-ending-first = Wenn der Erste im Ziel ist
option-factors = Wie viel der Trumpf zählt
    .hint = Je nach Trumpf zählt alles, was in einer Runde geschrieben wird, einfach oder mehrfach.
option-compulsory = Obligatorische Farben
    .hint = Ist eine davon Trumpf, darf niemand zu Hause bleiben.
option-weis_saves = Weis zählt zu den 21
    .hint = Sonst retten dich nur Stiche vor dem Fallen.
option-stoeck = Stöck
    .hint = Trumpf-König und Trumpf-Ober in einer Hand zählen 20.
option-low_fours = Vier Sechser, Siebner oder Achter
    .hint = Auch sie gelten als Weis von 100.
option-bargaining = Teilen
    .hint = Ihr dürft euch einigen und die Punkte teilen, statt die Runde fertig zu spielen.
