### Die Lektionen. Der Satz eines Schritts hat die Erklärungen zu den falschen Antworten als Attribute.
### Zahlen kommen aus den Fakten der Lektion; nur 21 und 31 stehen im Text.
### Jeder Satz bekommt $game, $pack und die Namen, die $jack und $queen im jeweiligen Blatt haben.

## Die Seiten

lessons-learn = Lernen
lessons-welcome = Such dir ein Spiel aus. Du lernst es am Tisch, Zug um Zug.
lessons-course = { $name } lernen
lessons-course-about =
    { $game ->
        [zuger] Etwa eine Viertelstunde, wenn du schon jassen kannst.
        [zuger-fabrik] Etwa eine Viertelstunde, wenn du schon jassen kannst.
       *[other] Etwa zehn Minuten. Du musst noch kein Kartenspiel kennen.
    }
lessons-progress = { $done } von { $count } Lektionen geschafft
lessons-state-done = Geschafft
lessons-state-begun = Angefangen
lessons-start = Los geht’s
lessons-continue = Weitermachen
lessons-finished = Du hast den ganzen Kurs geschafft. Bravo!
lessons-practice = Übungspartie spielen
    .hint = Gegen zwei gutmütige Bots, mit Tipps und Zurücknehmen.
lessons-forget = Kurs neu beginnen
    .question = Vergessen, welche dieser Lektionen du geschafft hast?
    .action = Neu beginnen
lessons-rules = Regeln nachlesen
lessons-to-course = Alle Lektionen
lessons-step = Schritt { $number } von { $count }
lessons-step-back = Einen Schritt zurück
lessons-teacher = Lehrerin
lessons-next = Weiter
lessons-next-lesson = Nächste Lektion
lessons-done = Lektion geschafft!
lessons-watch = Schau auf den Tisch …
lessons-right = Richtig!
lessons-new-cards = Neue Karten.
lessons-where-slate-aside = Sie steht neben dem Tisch.
lessons-where-slate-button = Du öffnest sie oben mit diesem Knopf:
lessons-try-again = Noch einmal
lessons-seat-0 = Du
lessons-seat-1 = Anna
lessons-seat-2 = Ben
lessons-seat-3 = Clara

lessons-title-cards = Karten und Punkte
lessons-title-swapping = Tauschen
lessons-title-knocking = { word-knock }
lessons-title-special-hands = Besondere Hände
lessons-title-swimming = { option-scoring-lives } und Schwimmen
lessons-title-strokes = Striche
lessons-title-tactics = Schlaue Tricks
lessons-title-tricks = Trumpf und Stiche
lessons-title-twenty-one = Die 21
lessons-title-coming = Kommen oder nicht
lessons-title-weis = Weis und Stöck
lessons-title-bargaining = Teilen mit Anstand
lessons-title-slate = Die Tafel und das Ende
lessons-title-two = Zu zweit
lessons-title-fabrik = Fabrik
lessons-title-stakes = Hoher Einsatz

## Die eigenen Wörter jedes Spiels

lessons-word-knock =
    { $game ->
        [pulko] sag „Ich passe“
       *[other] klopf
    }
lessons-word-ten =
    { $pack ->
        [swiss] Banner
       *[other] Zehner
    }
lessons-word-anna-knocked =
    { $game ->
        [pulko] Anna hat „Ich passe“ gesagt.
       *[other] Anna hat geklopft.
    }

## Die üblichen falschen Züge. $card ist die abgegebene oder gespielte Karte, $after der Wert der Hand danach.

lessons-wrong-needed = Behalte { $card }: Diese Karte zählt für dich. Ohne sie hättest du nur { $after }.
lessons-wrong-given = Das gäbe { $after }. Gib statt { $card } eine andere Karte ab, dann hast du mehr.
lessons-wrong-taken = { $taken } ist nicht die Karte, die du brauchst. Damit hättest du { $after }.
lessons-wrong-swap-all = Mit allen dreien hättest du { $after }. Das geht besser.
lessons-wrong-knock = Du hast { $worth } Punkte und kannst noch mehr holen. Also { lessons-word-knock } lieber später.
lessons-wrong-push = Wenn du schiebst, bleibst du bei { $worth }. Es liegt aber mehr drin.
lessons-wrong-draw = Ziehen ist Glückssache. Die offene Karte hilft dir ganz sicher.
lessons-wrong-risk = Die gezogene Karte müsstest du behalten. Das könnte deine { $worth } kaputt machen.
lessons-wrong-spoils = Mit diesem Tausch hättest du statt { $worth } nur noch { $after }. Behalte deine Karten.
lessons-wrong-waiting = Während du wartest, holen die anderen auf. Deine { $worth } reichen jetzt.
lessons-wrong-offer = Das Teilen hat seine eigene Lektion. Spiel hier eine Karte.
lessons-wrong-no-offer = Dann würde gespielt. Mach hier lieber ein Angebot.

## Die 31er-Spiele: die Karten

lessons-cards-suits = Hallo! Diese drei Karten gehören dir. Es gibt vier Farben: { $first }, { $second }, { $third } und { $fourth }. Tippe auf die Karte mit { $third }.
    .other-suit = Diese zeigt { $cardSuit }. Such { $third }.
lessons-cards-values = Ein Ass zählt { $ace }. König, { $queen } und { $jack } zählen { $picture }. Die anderen zählen ihre Zahl. Tippe auf die Karte, die am meisten zählt.
    .less = { $card } zählt { $points }. Eine Karte zählt noch mehr.
lessons-cards-adding = Karten einer Farbe zählst du zusammen. { $high } zählen je { $picture }. Wie viele Punkte hast du zusammen?
    .too-few = Da fehlt eine Karte. Alle drei sind { $suit }, also zählen alle drei.
    .too-many = Fast! { $low } zählt nur { $lowPoints }.
lessons-cards-one-suit = Aufgepasst: Es zählt nur eine Farbe, deine beste. Wie viele Punkte hast du jetzt?
    .wrong-suit = Das ist nur { $odd }. In { $suit } hast du mehr.
    .all-suits = { $odd } hat eine andere Farbe und zählt nicht mit. Zähl nur { $suit }.
lessons-cards-done = Zweimal { $suit } gibt { $worth }. Sammle also hohe Karten von einer Farbe!

## Die 31er-Spiele: Tauschen

lessons-swapping-first = Wenn du dran bist, tauschst du eine Karte. Du sammelst { $suit }. Tippe auf { $give } und dann auf { $take }.
lessons-swapping-higher = Jetzt hast du { $worth }. Und schau: Ben hat { $take } hingelegt! Hol dir die Karte.
    .not-smallest = Das gibt { $after }. Gib deine kleinste Karte ab, dann hast du mehr.
lessons-swapping-raised = { $worth } Punkte! Kleine Karten raus, große Karten rein.
lessons-swapping-draw = { $open } hilft dir nicht. Zieh lieber eine verdeckte Karte vom Stapel.
lessons-swapping-discard = Glück gehabt: { $drawn }! Was du ziehst, musst du behalten. Leg die Karte ab, die nicht passt.
lessons-swapping-drawn = { $worth } Punkte! Du kannst also die offene Karte nehmen oder ziehen.
lessons-swapping-must = Hier passt nichts. Aber aussetzen darfst du bei Pulko nicht. Tausch die Karte weg, die du nicht brauchst.
    .broken = Behalte { $card }. Das ist eine der beiden Karten, die für dich zählen.
lessons-swapping-kept = Du hast immer noch { $worth } in { $suit }. Vielleicht kommt noch Besseres.
lessons-swapping-all = Du darfst eine Karte tauschen oder alle drei, aber nie zwei. Nimm die ganze Mitte!
    .one = Mit einer Karte hättest du nur { $after }. Die Mitte hat dreimal dieselbe Farbe.
lessons-swapping-all-done = { $worth } Punkte auf einen Schlag!
lessons-swapping-push = Hier hilft dir nichts. Dann darfst du schieben: Du setzt einmal aus.
    .no-gain = Dieser Tausch bringt nichts: Du hättest { $after }. Wenn alle schieben, kommen neue Karten.
lessons-swapping-renewed = Alle haben geschoben, darum gibt es eine neue Mitte. Jetzt passt etwas!
lessons-swapping-patience = { $worth } Punkte. Das Warten hat sich gelohnt.
lessons-swapping-dealer = Wer gibt, darf wählen: diese Karten behalten oder blind drei andere nehmen. Du gibst und hast nur { $worth }.
    .keep = Viel schlechter als { $worth } kann es nicht werden. Nimm die anderen drei.
lessons-swapping-switched = { $worth }, viel besser. Deine alten Karten sind jetzt die Mitte.

## Die 31er-Spiele: Klopfen

lessons-knocking-knock = { $worth } Punkte sind super! Wenn du mit deinen Karten zufrieden bist, { lessons-word-knock }. Dann geht die Runde zu Ende.
    .push = Wenn du schiebst, geht die Runde weiter, und die anderen holen auf. Klopf jetzt.
lessons-knocking-last-lap = Alle anderen sind noch einmal dran. Anna hat getauscht. Nach Ben wird aufgedeckt.
lessons-knocking-lowest = Wer am wenigsten hat, verliert. Ben hat nur { $lowest } und zahlt { word-a-life }.
lessons-knocking-best = Die beste Hand gewinnt. Für deine { $best } bekommst du einen Strich.
lessons-knocking-push = { lessons-word-anna-knocked } Du bist zum letzten Mal dran, und Tauschen bringt nichts. Also schieb: Du behältst deine Karten.
lessons-knocking-tie = Anna und Ben haben beide { $lowest }, also zahlen beide. Auch wer klopft, kann verlieren!
lessons-knocking-beaten = Deine { $best } schlagen Annas { $anna }. Wer „Ich passe“ sagt, hat noch nicht gewonnen!

## Die 31er-Spiele: besondere Hände

lessons-special-triple = Drei Gleiche zählen { $triple }, sogar ganz kleine. Schaffst du drei Gleiche?
    .no-triple = Das gibt { $after }. Behalte deine beiden Achter und nimm den dritten dazu.
lessons-special-triple-done = { $worth }! Hier ist die Farbe egal.
lessons-special-thirty-one = Ein Ass und zwei Karten mit { $picture } Punkten, alle in einer Farbe: Das gibt 31. Hol sie dir!
lessons-special-thirty-one-pays = { word-thirty-one }! Eine 31 beendet die Runde sofort. Die schwächste Hand zahlt: Ben.
lessons-special-thirty-one-scores = Eine 31 beendet die Runde sofort, und der Strich gehört dir!
lessons-special-thirty-one-goes-on = Das heißt { word-thirty-one }! Die Runde geht weiter. Klopf, wenn du wieder dran bist.
lessons-special-fire = Nur eine Hand ist noch besser: Drei Asse zählen { $fire }. Hol sie dir!
    .no-fire = Das gibt { $after }. Behalte deine beiden Asse und nimm das dritte dazu.
lessons-special-fire-all-pay = { word-fire }! Die Runde ist aus, und alle anderen zahlen, sogar Anna mit { $anna }.
lessons-special-fire-scores = { word-fire }! Nach dieser Hand heißt das Spiel. Sie holt sofort den Strich.
lessons-special-fire-best = { word-fire }! Das heißt „Feuer im Dach“. Nichts ist besser.

## Die 31er-Spiele: Leben und Striche

lessons-swimming-lives =
    { $game ->
        [schwimmen] Alle fangen mit { word-lives } an.
       *[jass] Bätzeli sind kleine Münzen. Alle fangen mit { $count } an.
    } Du hattest Pech und hast nur noch { $left }.
lessons-swimming-try = { lessons-word-anna-knocked } Hol so viele Punkte, wie du kannst!
lessons-swimming-swims = { $worth } war zu wenig. Du hast nichts mehr, also schwimmst du. Du spielst weiter, aber wenn du noch einmal verlierst, bist du raus.
lessons-swimming-final = Ben ist raus. Anna und du, ihr schwimmt beide. Du hast { $worth }. Was tust du?
lessons-swimming-won = Anna ist auch raus. Wer übrig bleibt, gewinnt: du!
lessons-strokes-target = Wer zuerst { $target } Striche hat, gewinnt. Anna hat schon { $anna }!
lessons-strokes-try = { lessons-word-anna-knocked } Hol so viele Punkte, wie du kannst!
lessons-strokes-suits = Ihr habt beide { $worth }. Dann entscheidet die Farbe: zuerst { $first }, dann { $second }, { $third } und { $fourth }. Dein Strich!
lessons-strokes-final = Der nächste Strich gewinnt die Partie. { lessons-word-anna-knocked } Finde den besten Tausch.
lessons-strokes-won = Ihr habt beide { $worth }, aber Könige sind höher als Neuner. { $target } Striche: Du gewinnst!

## Die 31er-Spiele: Taktik

lessons-tactics-settle = Erster Trick: Wähl früh eine Farbe und bleib dabei. Welcher Tausch passt dazu?
lessons-tactics-settled = { $worth }! Ein Ass in der falschen Farbe hat dir nichts genützt.
lessons-tactics-read = Zweiter Trick: Schau auf die Mitte. Anna hat { $took } genommen. Nimm { $take }, aber gib ihr nichts, was sie braucht.
    .feeds = Anna sammelt { $suit }. Über { $card } würde sie sich freuen!
    .breaks = Behalte { $card }: Die Karte passt zu { $take }.
lessons-tactics-read-done = Anna geht leer aus! Was die anderen nehmen oder liegen lassen, verrät ihre Farbe. Bei Anna ist es { $suit }.
lessons-tactics-knock = Dritter Trick: Warte nicht auf 31. Du hast { $worth }, und die anderen waren noch gar nicht dran. Was tust du?
lessons-tactics-knocked = Zum Sammeln blieb keine Zeit. Früh in der Runde reicht so eine Hand meistens.
lessons-tactics-answer = Letzter Trick. { lessons-word-anna-knocked } Auf den dritten Neuner kannst du nicht mehr warten. Hol jetzt so viel wie möglich.
lessons-tactics-answered = Von { $before } auf { $worth }, gerade noch rechtzeitig. Jetzt kannst du das ganze Spiel!

## Zuger: Trumpf und Stiche

lessons-tricks-trump = Beim Zuger hast du { $hand } Karten und keinen Partner. Die unterste Karte bestimmt den Trumpf: { $trump }. Tippe auf deinen höchsten Trumpf.
    .other = { $card } ist es nicht. Im Trumpf ist der { $jack } der Höchste.
    .nell = Der Trumpf-Neuner ist das Nell und kommt an zweiter Stelle.
    .ace = Im Trumpf ist das Ass nur Dritter. { $jack } und Neuner sind höher.
lessons-tricks-top = Der Trumpf-{ $jack } heißt Puur und zählt { $puur }. Dann kommt der Neuner, das Nell, mit { $nell }. Danach das Ass und der Rest.
lessons-tricks-follow = Anna spielt { $led } aus: Du musst angeben oder trumpfen. Mach den Stich und spar deine Trümpfe.
    .low = { $card } ist niedriger als Annas König.
    .trump = Trumpfen ist erlaubt, aber hier sticht auch dein Ass.
lessons-tricks-points = Das sind { $trick }: Ass { $ace }, { lessons-word-ten } { $tenPoints }, König { $king }. { $queen } zählt { $queenPoints }, { $jack } { $jackPoints }, der letzte Stich { $last }. Eine ganze Runde hat { $deal }.
lessons-tricks-no-bonus = Kennst du den Schieber? Anders als dort gibt es hier keinen Match: Wer alle Stiche macht, bekommt nichts extra.
lessons-tricks-overtrump = Ben hat mit { $ben } gestochen. Übertrumpfen darfst du, untertrumpfen nicht. Hol dir den Stich!
    .lost = Erlaubt, aber die { $lying } Punkte auf dem Tisch gingen an Ben.
lessons-tricks-overtrumped = { $trick } Punkte mit dem Nell. Untertrumpfen darf nur, wer nichts als Trumpf hat.
lessons-tricks-puur = Auf Trumpf musst du Trumpf angeben. Nur den Puur darfst du zurückhalten. Dieser Stich ist leer: Spar ihn auf und verschenk keine Punkte.
    .early = Erlaubt, aber der Puur kann dir später einen fetteren Stich holen.
    .gift = Mit { $card } schenkst du Ben { $points } Punkte. Wirf eine Karte ab, die nichts zählt.
lessons-tricks-done = Ben bekommt nichts, und du hast den Puur noch.

## Zuger: die 21

lessons-twenty-one-save = Wenn du mitspielst, brauchst du 21, sonst fällst du und schreibst { $fall }. Noch zwei Stiche, und du hast { $made }. Rette dich!
    .duck = Dann sticht Bens { lessons-word-ten }, und du bleibst auf { $made } sitzen.
lessons-twenty-one-tens = { $made }: gerettet. Auf die Tafel kommen nur volle Zehner. Was schreibst du?
    .up = Es wird immer abgerundet, nie aufgerundet.
    .all = Das sind Zählpunkte. Auf die Tafel kommt ein Punkt für jeden vollen Zehner.
lessons-twenty-one-written = Deine { $made } geben { $written }, und Bens { $ben } geben { $benWrites }.
lessons-twenty-one-chase = Jetzt wackelt Ben, mit { $ben }. Beim Zuger spielst du gegen den, der fallen könnte. Lass ihm diesen Stich nicht.
    .spared = Bens König ist höher. Mit { $card } hilfst du ihm über die 21.
lessons-twenty-one-fallen = Ben fällt und schreibt { $fall }. Das gehört sich so: Unfair wäre es, den einen zu schonen und den anderen nicht.

## Zuger: kommen oder zu Hause bleiben

lessons-coming-strong = Vor dem ersten Stich sagen alle, ob sie kommen. Zu Hause schreibst du { $home } und riskierst nichts. Trumpf ist { $trump }. Und du?
    .home = Mit Puur, Nell und drei Assen sind dir die 21 sicher.
    .maybe = Mit „eventuell“ bleibst du vielleicht mit diesen Prachtkarten zu Hause.
lessons-coming-weak = Wieder ist { $trump } Trumpf. Reicht das für 21?
    .come = Ein kleiner Trumpf und kein Ass: Du würdest ziemlich sicher fallen und { $fall } schreiben.
    .maybe = Dann musst du vielleicht spielen, und diese Hand ist schon gegen einen zu schwach.
lessons-coming-maybe = Gegen zwei zu dünn, gegen einen reicht es. Sag „eventuell“: Du spielst nur, wenn die Nächste, Anna, zu Hause bleibt.
    .come = Dann stehst du mit einem Ass und einem kleinen Trumpf vielleicht gegen beide.
    .home = Das ist sicher, aber gegen einen Einzelnen lohnt sich diese Hand.
lessons-coming-bound = Anna bleibt zu Hause, also musst du spielen: „Eventuell“ verpflichtet. Wer zuletzt ansagt, kann es nicht sagen.
lessons-coming-last = Wieder schlechte Karten. Aber du sagst zuletzt an, und beide bleiben zu Hause. Was sagst du?
    .home = Ohne Gegner gibt es keine Stiche, und du kannst nicht fallen.
lessons-coming-alone = Du hast { $cards } Punkte auf der Hand. Allein schreibst du davon die Zehner und { $bonus } dazu: { $written }.

## Zuger: Weis und Stöck

lessons-weis-values = Ein Weis bringt Extrapunkte. Dreiblatt { $three }, Vierblatt { $four }, Fünfblatt { $five } und so weiter bis { $nine }. Vier Gleiche zählen { $kind }, viermal Neun { $nines }, viermal { $jack } { $jacks }.
lessons-weis-cross = Beim Zuger darfst du übers Kreuz weisen: Eine Karte zählt in der Folge und bei vier Gleichen. Wie viel weist du zusammen?
    .best = Das sind nur die vier Könige. Deine Folge zählt auch.
    .once = { $twice } zählt bei beiden, also hast du ein Vierblatt: { $run }.
lessons-weis-announce = { $total }! Sag den Weis an, bevor die erste Karte fällt.
    .silent = Du darfst schweigen, aber du verschenkst { $total } Punkte.
lessons-weis-valid = Angesagt wird nur der beste Weis. Deine { $best } schlagen Annas { $anna }: Du bekommst alle { $total }, sie nichts. Gezeigt wird nach dem ersten Stich.
lessons-weis-stoeck = König und { $queen } im Trumpf sind die Stöck. Den König hast du im ersten Stich gespielt. Spiel jetzt Trumpf-{ $queen }.
    .later = Erlaubt, dann kämen die Stöck später. Spiel aber jetzt Trumpf-{ $queen }, damit du es siehst.
lessons-weis-done = Die Stöck werden für dich angesagt: { $stoeck }, egal wessen Weis gilt. Weis und Stöck zählen zu deinen 21.

## Zuger: Teilen

lessons-bargaining-even = Ben bleibt zu Hause. Zwei dürfen teilen, statt zu spielen, aber nur im ersten Stich. Deine Hand ist mittelgut: Biete je { $even } an.
    .other = Das kannst du anbieten, aber bei ausgeglichenen Karten sind je { $even } üblich.
lessons-bargaining-split = Anna nimmt an. Ihr schreibt je { $even }, und niemand riskiert zu fallen.
lessons-bargaining-halve = Anna bietet je { $even }, will aber ihren Weis von { $weis } behalten. Bei ausgeglichenen Karten gehört es sich, ihn zu teilen. Mach ihr dieses Gegenangebot.
    .accept = Dann behält Anna den ganzen Weis. Du darfst die Hälfte verlangen.
    .decline = Dann wird gespielt, und Anna bekommt ihren ganzen Weis.
    .kept = So bleibt der ganze Weis bei Anna. Wähl, dass er geteilt wird.
    .shares = Den Weis zu teilen ist richtig. Lass die Anteile bei je { $even }.
lessons-bargaining-halved = { $even } und der halbe Weis, abgerundet auf { $half }: Ihr schreibt je { $written }.
lessons-bargaining-generous = Du bist nur wegen { $weis } Weis gekommen, ganz ohne Trumpf. Sei großzügig: Gib Anna { $more } der { $whole } und behalte den Weis, oder teil Punkte und Weis halbe-halbe.
    .other = So ist es nicht Brauch. Entweder bekommt Anna { $more } und du behältst den Weis, oder ihr teilt beides gleichmäßig.
lessons-bargaining-thanked = Du schreibst { $written }, Anna { $anna }. Mit dir jasst man gern.
lessons-bargaining-decline = Niemand muss teilen. Anna bietet je { $even }, und du hast Puur, Nell und drei Asse. Deine Antwort?
    .accept = Diese Hand macht mehr als { $even }, und Anna könnte sogar fallen.
    .counter = Du könntest mehr verlangen. Aber mit diesen Karten lehnst du einfach ab und spielst.
lessons-bargaining-three = Drei dürfen in jedem Stich teilen, wenn alle einverstanden sind. Dein einziger Trumpf, der Puur, hat { $made } geholt. Ben bietet dir { $share }. Deine Antwort?
    .decline = Ohne Trumpf und ohne Ass kommt zu deinen { $made } kaum etwas dazu. Da sind { $share } anständig.
    .counter = Nicht gierig werden: Für den Puur allein sind { $share } üblich.
lessons-bargaining-done = Du schreibst { $written }. Die anderen teilen den Rest der { $whole }: je { $each }. Einen ungeraden Punkt bekäme, wer von den beiden den Puur hatte.

## Zuger: die Tafel und das Ende

lessons-slate-four = Zu viert bekommt der Geber keine Karten. Diesmal gibst du, also lehn dich zurück.
lessons-slate-inherited = Was die anderen auch tun: Zu viert erbt der Geber { $inherited }. Zu dritt erbt niemand.
lessons-slate-look = Die Tafel hat für jeden eine Spalte und für jede Runde eine Zeile.
lessons-slate-left = Das Ziel ist { $target } pro Kopf. Die Partie ist also aus, wenn ihr drei zusammen { $all } habt. Noch { $left } Punkte sind zu holen.
lessons-slate-compel = Fehlen höchstens { $within }, darf der Letzte „obligatorisch“ sagen: Dann müssen alle mitspielen. Du liegst hinten. Nutz deine Chance!
    .waive = Dann könnte Anna zu Hause bleiben und ihren Vorsprung hüten.
lessons-slate-compelled = Niemand wird gefragt, ob er kommt. Jetzt kann auch fallen, wer führt.
lessons-slate-last = Eine andere Partie, noch { $left } sind zu holen. Anna bietet dir { $mine } und will { $anna }. Nimm an und schau, wie geschrieben wird.
    .decline = Kämpfen musst du nicht mehr: Mit diesem Angebot gewinnst du die Partie.
lessons-slate-done = Zuerst schreibt, wer fällt, dann der Erbe, dann wer am meisten hat. Nach deinen { $mine } blieben für Anna nur { $anna }. Du gewinnst mit { $total }!

## Zuger: zu zweit

lessons-two-bessere = Zu zweit bestimmt eine offene Karte den Trumpf: { $trump }. Ihr habt je drei verdeckte Karten, die Besseren. Wer sie will, legt zuerst drei weg. Wähl drei wertlose.
    .keep = Du darfst sie liegen lassen. Aber drei deiner Karten können nur besser werden.
lessons-two-trump = Behalte deine Trümpfe. Auch { $card } wirst du brauchen.
lessons-two-points = { $card } zählt { $points }. Leg eine Karte weg, die nichts zählt.
lessons-two-more = Die Besseren gibt es nur alle drei oder gar nicht. Leg auch die übrigen wertlosen Karten weg.
lessons-two-come = Du hast { $bessere } bekommen. Anna lässt ihre liegen. Zu Hause bleiben dürftest du immer noch. Was sagst du?
    .strong = Mit dem Nell, weiteren Trümpfen und vier Assen kommst du, egal was Anna tut.
lessons-two-rob = Mit { $six } darfst du die offene Trumpfkarte rauben, bevor du spielst. Und es ist der Puur!
    .missed = Nach dem Weisen ist es zum Rauben zu spät. Hol dir zuerst den Puur.
lessons-two-done = Der Puur gehört dir. Der Rest geht wie zu dritt. Nur sind nicht alle Karten im Spiel, also gibt es weniger Punkte.

## Zuger mit Fabrik

lessons-fabrik-factors = Mit Fabrik bestimmt der Trumpf den Einsatz: { $first } ×{ $a }, { $second } ×{ $b }, { $third } ×{ $c }, { $fourth } ×{ $d }. Die Partie geht auf { $target }.
lessons-fabrik-sum = Trumpf ist { $trump }, ×{ $factor }. Angenommen, du machst { $made } Zählpunkte. Was schreibst du?
    .plain = So viel wäre es beim gewöhnlichen Zuger. Hier nimmst du das mal { $factor }.
    .order = Zuerst wird auf Zehner abgerundet, erst dann malgenommen.
lessons-fabrik-careful = { $written }. Du brauchst weiterhin nur 21, aber wer fällt, schreibt jetzt { $fall }. Kommst du mit diesen Karten?
    .risk = Zwei kleine Trümpfe und kein Ass: zu dünn, um { $fall } zu riskieren.
lessons-fabrik-compulsory = Ist { $trump } Trumpf, ist der Einsatz am kleinsten, dafür ist die Runde obligatorisch: Niemand darf zu Hause bleiben, auch nicht mit diesen Karten.
lessons-fabrik-done = Welche Farbe wie viel zählt, macht jeder Tisch selbst ab, also frag vorher. Gut Jass!
lessons-stakes-split = Trumpf ist { $trump }, ×{ $factor }. Je höher der Einsatz, desto mehr ist das Sichere wert. Deine Hand ist mittelgut, und Anna bietet je { $even }.
    .decline = Anna ist nicht mit leeren Händen gekommen. Bei ausgeglichenen Karten ist Teilen für beide fair.
    .counter = Deine Hand ist nicht besser als ihre, also sind je { $even } fair.
lessons-stakes-written = Auch beim Teilen wird malgenommen: { $even } × { $factor } = { $written }.
lessons-stakes-dealer = Du gibst zu viert, und Trumpf ist { $trump }, ×{ $factor }. Was erbst du?
    .multiplied = Die üblichen { $plain } zählen mal { $factor }, wie alles auf der Tafel.
lessons-stakes-done = Niemand hat sich getraut, und du schreibst trotzdem { $written }. Jetzt kannst du Fabrik!
