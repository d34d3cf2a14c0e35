## Die Tafel selbst

slate-title = Tafel
slate-heading-deal = Runde
slate-heading-trump = Trumpf
slate-heading-total = Total
slate-start = Übertrag
slate-deal = Runde { $number }
slate-deals = gibt
slate-wins = Sieg
slate-out = raus
slate-target = Ziel { $target }
    .par = Ziel: { $target } pro Kopf, zusammen{"\u00a0"}{ $together }
    .balanced = Plus und Minus zählen ab { $target }
slate-left = Noch { $left } zu holen
    .first = Zum Sieg fehlen noch { $left }
slate-balance = plus oder minus:
slate-blank = noch nicht geschrieben
slate-waiting = noch nicht gesendet
slate-struck = gestrichen:
slate-struck-out = gestrichen
slate-uncounted = nach dem Ende, zählt nicht
slate-odd = ungewöhnliche Zahlen
slate-no-change = keine Änderung
slate-history = Die Runden, die letzte ganz oben

## Eine Tafel beginnen

slate-new = Neue Tafel
slate-mine = Meine Tafeln
    .waiting =
        { $count ->
            [one] Ein Eintrag ist noch nicht gesendet.
           *[other] { $count } Einträge sind noch nicht gesendet.
        }
    .all = Alle { $count } zeigen
slate-names = Namen, in Spielreihenfolge
slate-player = Spieler { $number }
slate-move-up = { $name } nach oben
slate-remove = { $name } entfernen
slate-add-player = Noch jemand
slate-how-many = Für dieses Spiel brauchst du { $least } bis { $most } Namen.
slate-first-dealer = Wer gibt zuerst?
slate-from-totals = Mit einem Stand beginnen
    .hint = Wenn ihr auf einer anderen Tafel angefangen habt.
slate-rules-and-time = Hausregeln und Spielzeit
slate-start-writing = Tafel beginnen
slate-import = Punkteliste einlesen (CSV, xlsx)
    .drop = Ohne sie beginnen
slate-imported =
    { $count ->
        [one] { $file } enthält eine Runde, mit diesen Summen:
       *[other] { $file } enthält { $count } Runden, mit diesen Summen:
    }

## Eine Runde schreiben

slate-write = Schreiben
slate-write-deal = Runde { $number } schreiben
slate-what-happened = Wie ging die Runde aus?
slate-outcome-played = Gespielt
    .hint =
        { $playing ->
            [3] Die Punkte aus den Stichen. Zwei Zahlen genügen, die dritte rechnet die Tafel aus.
           *[other] Die Punkte aus den Stichen, ohne Weis und Stöck.
        }
slate-outcome-split = Geteilt
    .hint =
        { $playing ->
            [3] Trag einen Anteil ein, oder wer fällt. Die zwei ohne Zahl teilen den Rest.
           *[other] Ein Anteil genügt. Lass beide leer, wenn ihr halbe-halbe macht.
        }
slate-outcome-alone = Allein
    .hint = Die Punkte der zwölf Karten auf der Hand.
slate-outcome-all-home = Alle zu Hause
    .hint = Niemand ist gekommen. Zu viert erbt der Geber trotzdem.
slate-outcome-misdeal = Vergeben
    .hint = Niemand schreibt, und der Nächste gibt.
slate-outcome-annulled = Annulliert
    .hint = Die Besseren wurden falsch aufgenommen. Niemand schreibt.
slate-outcome-written = Nur Zahlen
    .hint = Die Punkte, wie du sie mit Kreide schreibst. „Fällt“ macht daraus ein Minus.
slate-who = Wer
slate-home = Zu Hause
slate-falls = Fällt
slate-writes = { $name } schreibt
slate-weis = Weis
slate-weis-total = Der ganze Weis
slate-halve = Der Weis wird geteilt
slate-stoeck = Stöck
slate-puur = Puur
slate-neither = Niemand
slate-dealer = Geber
slate-compelled = Obligatorisch
    .hint = Jemand hat es angesagt, also mussten alle mitspielen.
slate-last = letzte Runde
    .switch = Die Zeit ist um: letzte Runde
slate-order = In der letzten Runde wird der Reihe nach geschrieben: { $names }.
slate-whole-numbers = Schreib nur ganze Zahlen, ohne Plus oder Minus.
slate-no-preview = Kein Empfang. Du kannst trotzdem speichern, gerechnet wird später.
slate-who-pays = Tippe an, wer zahlt.
slate-who-scores = Tippe an, wer den Strich bekommt.
slate-who-holds = Tippe an, wer { $hand } hat.
slate-pays = zahlt
slate-scores = punktet
slate-knocked = Geklopft?
slate-strike = Streichen
slate-undo = Rückgängig
    .write = Runde { $number } wird von der Tafel gewischt.
    .correct = Die letzte Korrektur von Runde { $number } wird zurückgenommen.
    .amend = Was zuletzt an Spielern, Namen, Stand oder Regeln geändert wurde, wird zurückgenommen.
slate-being-undone = rückgängig
slate-not-written = Nicht geschrieben.
slate-you-entered = Dein Eintrag für Runde { $number }: { $entry }
slate-discard = Meinen verwerfen
slate-further-deal = Das ist eine neue Runde
slate-correct-anyway = Trotzdem korrigieren
slate-correct-row = Runde { $number } korrigieren
slate-still-running = Spielt ihr noch? Dann korrigiere die Runde, die nicht stimmt. Dein Eintrag kommt danach auf die Tafel.
slate-change = Ändern

## Rund um die Tafel

slate-may-compel =
    { $count ->
        [one] { $names } darf „obligatorisch“ sagen.
       *[other] { $names } dürfen „obligatorisch“ sagen.
    }
slate-minutes-left =
    { $minutes ->
        [one] Die letzte Minute der Spielzeit
       *[other] Noch { $minutes } Minuten Spielzeit
    }
slate-offline = Kein Empfang. Deine Einträge bleiben auf diesem Gerät.
    .following = Kein Empfang. Die Tafel ist vielleicht nicht aktuell.
slate-entries-waiting =
    { $count ->
        [one] Ein Eintrag wartet und fehlt noch im Stand.
       *[other] { $count } Einträge warten und fehlen noch im Stand.
    }
slate-following = Du liest bei dieser Tafel mit.
slate-entries-unsent =
    { $count ->
        [one] Ein Eintrag ist hier mitgezählt, aber noch nicht beim Server.
       *[other] { $count } Einträge sind hier mitgezählt, aber noch nicht beim Server.
    }
slate-not-here = Diese Tafel ist nicht auf dem Gerät gespeichert. Sie öffnet sich von selbst, sobald du Empfang hast.
slate-gone = Diese Tafel gibt es nicht. Vielleicht ist der Link unvollständig, oder sie wurde gelöscht.
slate-rematch = Revanche
slate-rematch-here = Kein Empfang, darum braucht die Revanche eine neue Tafel auf diesem Gerät.
slate-to-rematch = Zur Revanche
slate-menu = Mehr
slate-invite = Andere mitlesen lassen
    .about = Wer das öffnet, sieht die Tafel, während du schreibst, kann aber selbst nicht schreiben.
slate-to-server = Diese Tafel gibt es nur auf diesem Gerät. Damit andere mitlesen können, muss sie auf einen Server.
    .copy = Du schreibst dann dort weiter, und diese hier bleibt, wie sie ist.
    .taken = Du hast diese Tafel auf einen Server mitgenommen. Was du hier schreibst, kommt dort nicht an.
slate-bring = Auf diesen Server stellen
    .about =
        { $count ->
            [0] Die Tafel kommt
            [one] Die Tafel kommt mit ihrer einen Runde
           *[other] Die Tafel kommt mit ihren { $count } Runden
        } auf diesen Server. Du schreibst dort weiter, und andere können per Link mitlesen.
    .damaged = Dieser Link ist unvollständig. Geh zurück zur Tafel und versuch es noch einmal.
slate-hand-over = Kreide weitergeben
    .about = Das erste Gerät, das die Kreide über diesen Link nimmt, schreibt von da an.
slate-keep-writing = Ich schreibe auch weiter
slate-private-link = Mein privater Link
    .about = Mit diesem Link schreibst du von jedem anderen Handy oder Browser auf diese Tafel. Schick ihn dir selbst, falls dieses Gerät ausfällt.
    .warning = Wer diesen Link hat, kann auf die Tafel schreiben und sie löschen.
slate-chalk-link = Link für die Kreide
slate-chalk-qr = QR-Code des Links für die Kreide
slate-take-chalk = Kreide nehmen
    .about = Jemand bietet dir die Kreide an. Mit ihr schreibst du auf dieser Tafel.
slate-only-follow = Nur mitlesen
slate-lineup = Wer spielt mit
    .about = Zwischen zwei Runden kann jemand kommen oder gehen. Alles Geschriebene bleibt stehen.
    .leaves = Geht
    .leaves-name = { $name } geht
    .returns = Ist zurück
    .returns-name = { $name } ist zurück
    .full = Der Tisch ist voll. Erst wenn jemand geht, kann jemand dazukommen.
    .newcomer = Jemand kommt dazu
    .after = Sitzt nach
    .start = Beginnt mit
    .start-hint = Die anderen haben im Schnitt { $mean }. Fürs Ziel zählen dann alle, die am Tisch sitzen.
    .lowest = Wer später kommt, beginnt mit so viel wie der Letzte, der noch dabei ist.
    .add = Ab Runde { $number } dazunehmen
    .waiting = Das geht, sobald die wartenden Einträge gesendet sind.
slate-came = { $name } kommt mit { $score } dazu
slate-went = { $name } geht mit { $score }
slate-gone-home = ist weg
slate-never-played = nie gespielt
slate-left-and-over = Damit ist die Partie zu Ende. Mit „Rückgängig“ geht sie weiter.
slate-lineup-changed = Inzwischen ist jemand gekommen oder gegangen. Prüf, wer mitspielt.
slate-totals-differ = Seit dem letzten Eintrag wurde eine Regel korrigiert. Damals war der Stand: { $totals }.
slate-amend = Namen, Stand und Regeln
    .about = Jede Runde wird nach den neuen Regeln neu gerechnet.
slate-end = Partie hier beenden
    .warning = Dann kommt keine Runde mehr dazu, und wer vorn liegt, gewinnt. Du kannst das rückgängig machen.
slate-print = Drucken
slate-export = Als CSV speichern
slate-export-waiting =
    { $count ->
        [one] Ein Eintrag wartete noch auf dem Gerät und fehlt in dieser Datei.
       *[other] { $count } Einträge warteten noch auf dem Gerät und fehlen in dieser Datei.
    }
slate-export-winners = Gewonnen von: { $names }
slate-export-dealer = Gibt als Nächstes: { $name }
slate-export-joins = Kommt dazu
slate-export-code = Mit dem Code darunter öffnet Kartentisch diese Tafel wieder. Bitte lass ihn, wie er ist.
slate-export-read = Das ist eine gespeicherte Tafel. Sie öffnet sich, wie sie war, mit Spiel und Hausregeln.
slate-export-retyped =
    { $count ->
        [one] Das ist eine gespeicherte Tafel. Die Zahlen einer Runde wurden in der Datei geändert und gelten als Korrektur.
       *[other] Das ist eine gespeicherte Tafel. Die Zahlen von { $count } Runden wurden in der Datei geändert und gelten als Korrekturen.
    }
slate-export-does-not-fit = Diese gespeicherte Tafel wurde geändert, und jetzt stimmt das Total nicht mehr, oder wer kam und ging. Öffne die Datei, wie sie gespeichert wurde, und korrigiere die Runden auf der Tafel.
slate-export-edited = Diese Datei wurde nach dem Speichern geändert. Ihre Zahlen zählen, wie sie dastehen; wie sie zustande kamen, geht verloren.
slate-export-damaged = Der Code am Ende dieser Datei ist beschädigt. Nur die Zahlen werden gelesen: Stell Spiel, Hausregeln und ersten Geber wieder ein.
slate-export-early = Das sieht aus wie eine Tafel, die ein früherer Kartentisch gespeichert hat, nur mit den Zahlen. Stell Spiel, Hausregeln (vor allem Ziel oder Leben) und ersten Geber wieder ein.
slate-delete = Tafel löschen
    .warning = Sie wird für alle gelöscht und lässt sich nicht zurückholen.
    .here = Es gibt sie nur auf diesem Gerät, und sie lässt sich nicht zurückholen.

## Warum sich etwas nicht schreiben lässt

slate-row-taken = Jemand anders hat diese Runde schon geschrieben.
slate-row-gap = Auf der Tafel fehlt eine Runde vor dieser.
slate-row-changed = Diese Runde hat inzwischen jemand geändert.
slate-not-the-last-mark = Das ist nicht mehr der letzte Eintrag, darum bleibt er stehen.
slate-match-over = Die Partie ist zu Ende. Ihre Runden kannst du noch korrigieren.
slate-too-many-rows = Eine Tafel hat Platz für { $limit } Runden.
slate-full = Diese Tafel hat { $limit } Einträge, mehr geht nicht. Beginn eine neue mit ihrem Stand.
slate-other-game = Dieser Eintrag gehört zu einem anderen Spiel.
slate-other-table = Zu diesem Spiel kannst du nicht mehr wechseln. Wer kommt oder geht, trägst du unter „Wer spielt mit“ ein.
slate-dealer-is-written = In Runde { $number } steht { $name } als Geber, und die späteren Runden folgen daraus. Um das zu ändern, tippe auf die Runde und korrigiere ihren Geber.
slate-bad-lineups = Wer wann mitspielt, passt nicht zu den Namen, zum ersten Geber oder zu den Runden dieser Tafel.
slate-too-many-players = Eine Tafel hat Platz für { $names } Spieler und für { $changes } Wechsel.
slate-not-at-the-table = { $name } war in dieser Runde nicht am Tisch.
slate-row-does-not-fit = Runde { $number } passt nicht zu diesen Regeln. Korrigiere sie zuerst.
slate-bad-rules = Diese Einstellungen gehen nicht: { $problem }.
slate-bad-start = Mit diesem Stand geht es nicht weiter: Die Partie wäre schon zu Ende, oder er passt nicht zu den Hausregeln. Prüf das Ziel oder die Leben.
slate-bad-deals = Eine Partie lässt sich auf 1 bis { $limit } Runden festlegen.
slate-bad-minutes = Als Spielzeit gehen 1 bis { $limit } Minuten.
slate-newer-format = Diese Tafel stammt von einem neueren Kartentisch. Bitte aktualisiere den Server.
slate-no-chalk = Dieses Gerät hat die Kreide nicht. Lass sie dir von dem geben, der schreibt.
slate-chalk-link-used = Dieser Link für die Kreide wurde schon benutzt oder ersetzt. Lass dir einen neuen geben.
slate-no-such-seat = Die Plätze haben die Nummern 0 bis { $last }.
slate-annulled-for-two = Nur eine Runde zu zweit kann annulliert werden.
slate-trump-missing = Wähl den Trumpf.
slate-dealer-missing = Zu viert muss bei jeder Runde stehen, wer gegeben hat.
slate-dealer-has-no-cards = { $name } hat gegeben und hatte keine Karten.
slate-figure-for-each-seat = Du brauchst { $seats } Zahlen, eine für jeden Platz. Wenn inzwischen jemand dazugekommen ist, ändere den Eintrag.
slate-figure-too-large = Keine Zahl darf größer als { $limit } sein.
slate-figure-missing = Die Zahl für { $name } fehlt noch.
slate-figure-negative = Die Zahl für { $name } kann nicht unter 0 liegen.
slate-fall-follows-from-points = Gib hier die Punkte aus den Stichen an. Wer fällt, rechnet die Tafel aus.
slate-one-plays-alone = Wähl, wer allein gekommen ist.
slate-two-must-play = Mindestens zwei müssen gespielt haben. Sonst heißt es „Allein“ oder „Alle zu Hause“.
slate-too-many-points = Das macht { $sum }, aber eine Runde hat nur { $limit } Punkte.
slate-holder-did-not-play = { $name } hat nicht gespielt und hat darum weder Weis noch Stöck.
slate-weis-out-of-range = Ein Weis zählt 0 bis { $limit }.
slate-weis-incomplete = Gib an, wer den Weis hat und wie viel er zählt.
slate-no-stoeck = An diesem Tisch wird ohne Stöck gespielt.
slate-share-missing = Gib einen Anteil an, oder wer fällt. Die anderen beiden teilen den Rest.
slate-no-rest = Von den { $whole } bleibt kein Rest. Gib jeden Anteil an.
slate-puur-missing = Ein Punkt bleibt übrig. Wer hatte den Puur?
slate-nobody-to-halve = Den Weis können nur die zwei teilen, die auch die Punkte teilen.
slate-nobody-picked = Wähl mindestens einen Namen, und keinen doppelt.
slate-no-special-hand = An diesem Tisch zahlen bei dieser Hand nicht alle. Tippe an, wer zahlt oder punktet.
slate-one-fire = Drei Asse kann nur einer haben.

## Ungewöhnlich, aber geschrieben

slate-more-than-left = Das ist zu viel: Zu holen gibt es nur noch { $left }.
slate-compelled-early = Für „obligatorisch“ war es noch zu früh.
slate-home-though-compulsory = In dieser Runde darf niemand zu Hause bleiben.
slate-odd-weis = Einen Weis von { $weis } gibt es nicht.
slate-points-missing = Das macht { $sum }, aber zu dritt sind es { $limit }.
slate-too-few-for-two = Das macht { $sum }, aber zu zweit sind es mindestens { $limit }.
slate-too-many-for-one = Zwölf Karten zählen höchstens { $limit }, nicht { $sum }.
slate-split-without-bargaining = Nach den Regeln dieses Tisches wird nicht geteilt.
slate-odd-split = Ungewöhnlich geteilt: Die Anteile machen { $sum }, nach den Regeln werden { $whole } verteilt.
slate-odd-halving = Eigentlich wird ein Weis nur geteilt, wenn ihn einer der beiden hat, die teilen, und niemand fällt.
slate-out-of-turn = Mit Geben war { $turn } dran, nicht { $name }. Prüf den Geber.
slate-rule-changed = Eine Regel wurde korrigiert, und diese Runde passt nicht mehr dazu. Sie zählt, wie sie geschrieben wurde.
slate-rule-changed-no-figures = Eine Regel wurde korrigiert, und diese Runde passt nicht mehr dazu. Bitte trag sie neu ein.
slate-already-out = { $name } war schon raus.
slate-after-the-end = Die Partie war vor dieser Runde schon zu Ende. Sie zählt trotzdem.
slate-doubled = wer geklopft hat, zahlt doppelt
slate-spared = alle wären raus, also zahlt niemand

## Listen, die sich nicht lesen lassen

# With the names down the side, a deal is a column and a player is a row.
slate-sheet-line =
    { $names ->
        [side] Spalte { $letter } („{ $text }“)
       *[top] Zeile { $row } („{ $text }“)
    }
slate-sheet-across =
    { $names ->
        [side] Zeile { $row } („{ $text }“)
       *[top] Spalte { $letter } („{ $text }“)
    }
slate-sheet-cell = Zeile { $row }, Spalte { $column } ({ $letter }, { $name })
slate-sheet-too-large = Die Datei ist zu groß: Eine Punkteliste darf höchstens { $megabytes } MB haben.
slate-sheet-unpacks-too-large = Die Arbeitsmappe ist zu groß: Entpackt darf eine Punkteliste höchstens { $megabytes } MB haben.
slate-sheet-too-many-entries = Die Liste ist zu groß für eine Tafel: Sie hat mehr als { $limit } gefüllte Zellen.
slate-sheet-too-many-cells = Die Liste ist zu groß: Es gehen höchstens { $rows } Zeilen und { $columns } Spalten.
slate-sheet-not-a-sheet = Die Datei ist beschädigt oder weder CSV noch TSV, xlsx, ods oder xls; speichere die Liste in einem dieser Formate.
slate-sheet-empty = Die Liste ist leer; sie braucht eine Zeile mit Namen und darunter eine Zeile Punkte für jede Runde.
slate-sheet-no-names = Über den Punkten steht keine Zeile mit mindestens zwei Namen; füg eine ein.
slate-sheet-too-few-names = { slate-sheet-line } müsste mindestens zwei Spieler nennen, jeden mit seinen Punkten.
slate-sheet-sideways = { slate-sheet-line } zählt Runden, wo die Namen hingehören; gib jedem Spieler eine Spalte, und setz einen Apostroph vor Namen, die Zahlen sind.
slate-sheet-open-quote = In Zeile { $row } beginnt ein Anführungszeichen, das nie endet; schließ oder entferne es.
slate-sheet-bad-cell = { slate-sheet-cell }: „{ $text }“ lässt sich nicht lesen; schreib eine ganze Zahl, oder einen Strich für „zu Hause“.
slate-sheet-formula = { slate-sheet-cell }: „{ $text }“ ist eine Formel ohne Ergebnis; öffne die Datei in einer Tabellenkalkulation und speichere sie neu.
slate-sheet-no-name = Zeile { $row }, Spalte { $column } ({ $letter }): „{ $text }“ steht unter keinem Namen; ergänze den Namen oder entferne die Zahl.
slate-sheet-wrong-total = { slate-sheet-cell }: Das Total „{ $text }“ stimmt nicht, die { $names ->
        [side] Zeile
       *[top] Spalte
    } ergibt { $sum }; korrigiere es, oder nummeriere die Runden, falls dies eine Runde ist.
slate-sheet-wrong-row-total = Zeile { $row }, Spalte { $column } ({ $letter }): Das Total „{ $text }“ stimmt nicht, die { $names ->
        [side] Spalte
       *[top] Zeile
    } ergibt { $sum }; korrigiere es, oder ändere die Überschrift, falls sie ein Spielername ist.
slate-sheet-mixed-signs = Die Vorzeichen passen nicht zum Spiel: Striche sind plus, bezahlte Leben entweder alle minus oder alle plus.
slate-sheet-wrong-running-total = { slate-sheet-cell }: Der Zwischenstand „{ $text }“ stimmt nicht, die Runden bis dahin ergeben { $sum }; korrigiere das eine oder das andere.
slate-sheet-wrong-standing = { slate-sheet-cell }: Das Total „{ $text }“ stimmt nicht, nach der letzten Runde sind es { $sum }; korrigiere es.
slate-sheet-against-lives-left = { slate-sheet-cell }: Die Liste zählt wohl die übrigen Leben, aber „{ $text }“ ist mehr als zuvor; korrigiere es.
slate-sheet-against-running-totals = { slate-sheet-cell }: Die Liste zählt wohl laufende Summen, aber „{ $text }“ ist weniger als zuvor; korrigiere es.
slate-sheet-fall-without-trump = { slate-sheet-cell }: Was „{ $text }“ kostet, hängt vom Trumpf ab; schreib die Zahl, oder füg eine Spalte „Trumpf“ ein.
slate-sheet-not-aligned = Zeile { $row } („{ $text }“) hat eine Lücke, und es ist nicht klar, bei wem; setz jede Zahl unter ihren Namen, oder einen Strich für „zu Hause“.
slate-sheet-no-names-down-the-side = Die Liste hat keine Spalte mit Namen, neben denen rechts die Punkte stehen.
slate-sheet-no-lives = In diesem Spiel werden keine Leben gezählt.
slate-sheet-choices-clash = Eine Liste lässt sich nicht zugleich als { $one } und als { $other } lesen.
slate-sheet-paid-when-out = { slate-sheet-cell }: Wer schon raus ist, kann nicht zahlen, darum entscheidet die Liste keine Partie; prüf die Zahlen und die Leben in den Hausregeln.
slate-sheet-impossible = { slate-sheet-line } kann nicht aus einer Runde dieses Spiels stammen, so wenig wie die meisten anderen, darum entscheidet die Liste keine Partie; prüf das Spiel und die Zahlen.

## Wie die Liste gelesen wurde und warum, und was sonst noch passt

slate-sheet-taken =
    { $choice ->
        [names-on-top] Die Namen wurden oben gelesen
        [names-down-the-side] Die Namen wurden am linken Rand gelesen
        [running-totals] Die Zahlen wurden als laufende Summen gelesen
        [lives-left] Die Zahlen wurden als übrige Leben gelesen
        [all-columns] Alles, was einen Namen hat, wurde als Spieler gelesen
        [sure-columns] Was nur mitzählt oder zusammenrechnet, wurde nicht als Spieler gelesen
       *[by-deal] Die Zahlen wurden Runde für Runde zusammengezählt
    }
slate-sheet-read-as-asked = { slate-sheet-taken }, wie gewünscht.
slate-sheet-read-usual = { slate-sheet-taken }, wie üblich; es passt aber auch eine andere Lesart.
slate-sheet-read-fits-better = { slate-sheet-taken }, denn so passen die Runden besser zu den Regeln.
slate-sheet-read-names-stand-there = { slate-sheet-taken }, denn so passen Überschriften und Zahlen am besten.
slate-sheet-read-totals-agree = { slate-sheet-taken }, denn nur so stimmt das Total der Liste.
slate-sheet-read-no-deal = { slate-sheet-taken }. { slate-sheet-line } kann kaum aus einer Runde stammen, die Schritte zwischen den Zahlen aber schon.
slate-sheet-step-is-no-deal = { slate-sheet-line }: Der Schritt zu diesen Zahlen passt zu keiner Runde; prüf ihn auf einen Rechenfehler.
slate-sheet-offer =
    { $choice ->
        [names-on-top] Die Namen oben lesen
        [names-down-the-side] Die Namen am linken Rand lesen
        [running-totals] Als laufende Summen lesen
        [lives-left] Als übrige Leben lesen
        [all-rows] Die fraglichen Zahlen als Runden zählen
        [sure-rows] Die fraglichen Zahlen weglassen
        [all-columns] Jeden Namen als Spieler lesen
        [sure-columns] Weglassen, was nur mitzählt oder zusammenrechnet
       *[by-deal] Runde für Runde zusammenzählen
    }
slate-sheet-offer-flag = { slate-sheet-offer }: mit { $flag }; das ergibt { $totals }.

## Was beim Lesen weggelassen oder angenommen wurde

slate-sheet-encoding = Die Datei nennt ihren Zeichensatz nicht und wurde als { $encoding } gelesen.
slate-sheet-other-sheets = Gelesen wurde das Blatt „{ $read }“, nicht aber „{ $others }“.
slate-sheet-title = { slate-sheet-line } wurde als Titel gelesen.
slate-sheet-names-moved = Die erste Spalte wurde als Nummer der Runde gelesen, und die Namen gelten für die Spalten danach.
slate-sheet-column-numbering = { slate-sheet-across } nummeriert die Runden und wurde nicht mitgezählt.
slate-sheet-column-totals = { slate-sheet-across } enthält Summen und wurde geprüft, nicht mitgezählt.
slate-sheet-column-other = { slate-sheet-across } enthält keine Punkte und wurde weggelassen.
slate-sheet-column-is-player = { slate-sheet-across } wurde als Spieler gelesen.
slate-sheet-row-left-out = { slate-sheet-line } ist keine Runde und wurde weggelassen.
slate-sheet-totals-checked = { slate-sheet-line } enthält die Summen und wurde geprüft, nicht mitgezählt.
slate-sheet-totals-unchecked = { slate-sheet-line } enthält die Summen und wurde nicht mitgezählt; nicht jede Summe ließ sich prüfen.
slate-sheet-row-like-totals = { slate-sheet-line } gleicht den Summen darüber, zählt aber als Runde; beschrifte sie mit „Total“, falls sie keine ist.
slate-sheet-column-falls = { slate-sheet-across } vermerkt, wer gefallen ist, und wurde nicht mitgezählt.
slate-sheet-row-counted = { slate-sheet-line } ist anders beschriftet als die Runden, zählt aber als eine.
slate-sheet-short-row = Zeile { $row } („{ $text }“) hat zu wenige Zahlen; sie gelten für die ersten Namen.
slate-sheet-cell-fall = { slate-sheet-cell }: „{ $text }“ wurde als gefallen gelesen, also { $figure }.
slate-sheet-cell-home = { slate-sheet-cell }: „{ $text }“ wurde als „zu Hause“ gelesen; falls es „gefallen“ heißt, schreib stattdessen das Minus.
slate-sheet-cell-latecomer = { slate-sheet-cell }: Diese Person kam später dazu und beginnt mit { $figure }.
slate-sheet-like-lives = Diese Zahlen sehen nach Leben oder Strichen aus, wurden aber als Punkte beim Zuger zusammengezählt; wähl das Spiel, das gespielt wurde.
slate-sheet-cell-worked-out = { slate-sheet-cell }: „{ $text }“ wurde als { $figure } gelesen.
slate-sheet-fall-not-written = Zeile { $row }, Spalte { $column } ({ $letter }): Laut „{ $text }“ ist jemand gefallen, aber niemand hat in dieser Runde ein Minus; es wurde nichts abgezogen.
slate-sheet-more-lives = Die Liste beginnt mit { word-plain-lives }; stell das in den Hausregeln ein.
slate-sheet-many-names = Die Liste hat { $count } Spieler, dieses Spiel aber höchstens { $limit } Plätze.
slate-sheet-first-row-lives = Die erste Zeile wurde als die Leben am Anfang gelesen.
slate-sheet-lives-paid = Jede Zahl wurde als bezahlte Leben gelesen.
slate-sheet-more-notes =
    { $count ->
        [one] Dazu kommt noch ein solcher Hinweis.
       *[other] Dazu kommen noch { $count } solche Hinweise.
    }
