### Die Regeln. Der Wert eines Textes steht auf der Kurzregel; `.more` und `.ruling` kommen in den ganzen Regeln dazu.

rules-title = Regeln
rules-card = Kurzregel
rules-full = Alle Regeln
rules-view = Ansicht
rules-print = Drucken
rules-open-card = Kurzregel zum Drucken
rules-done = Fertig
rules-house-rules = Hausregeln
rules-ruling = Auslegung
rules-ruling-explained = „Auslegung“ steht dort, wo die überlieferten Regeln schweigen und Kartentisch entscheiden musste.
rules-questions = Oft gefragt
rules-word-or = {" oder "}
rules-word-thirty-one = 31
rules-word-run = { $points } für { $length }
rules-word-fire = drei Asse

rules-head-hand = Was eine Hand wert ist
rules-head-deal = Geben
rules-head-turn = Wenn du dran bist, hast du die Wahl
rules-head-end = Das Ende der Runde
rules-head-lives = Wer zahlt
rules-head-strokes = Wer den Strich bekommt
rules-head-declaring = Kommen oder zu Hause bleiben
rules-head-tricks = Die Stiche
rules-head-weis = { $stoeck ->
        [no] Der Weis
       *[yes] Weis und Stöck
    }
rules-head-bargaining = Teilen
rules-head-slate = Was auf die Tafel kommt
rules-head-match = Das Ende der Partie
rules-head-two = Zu zweit

rules-see-values = Die Punkte der Karten
rules-see-hands = Ein paar Hände
rules-see-trump = Trumpf von oben nach unten, mit Zählpunkten
rules-see-plain = Die anderen Farben
rules-see-weis = Beispiele für den Weis

rules-time =
    .more = Habt ihr eine Spielzeit abgemacht, spielt ihr nach ihrem Ablauf die Runde noch fertig. Dann gewinnt, wer vorn liegt.

## Die 31er-Spiele

rules-one-suit = Du hast drei Karten. Zähl die Punkte deiner besten Farbe zusammen; andere Farben bringen nichts. In einer Farbe kommst du höchstens auf 31.
    .more = Dazu brauchst du das Ass und zwei Karten zu zehn Punkten.
rules-triples = Drei Gleiche, etwa drei Achter, zählen { $value }.
    .more = Sie liegen also zwischen 30 und 31.
rules-no-triples = Drei Gleiche sind nichts Besonderes, auch drei Asse nicht.
rules-aces = Drei Asse heißen { word-fire }: Mit { $value } sind sie die beste Hand.
rules-aces-plain = Drei Asse sind keine Ausnahme: { $value }.
rules-players = { $least } bis { $most } Personen, { $size } Karten von der { $lowest } bis zum Ass.
rules-deal-middle = Alle bekommen drei Karten, drei weitere liegen offen in der Mitte.
rules-deal-choice = Alle bekommen drei Karten, drei weitere bleiben verdeckt. Wer gibt, schaut die eigenen an und behält sie oder nimmt blind die verdeckten. Die übrigen drei kommen offen in die Mitte.
rules-deal-stock = Alle bekommen drei Karten. Der Rest ist der Stapel. Seine oberste Karte kommt offen daneben: Das ist die Ablage.
rules-first-turn = Wer nach dem Geber sitzt, fängt an.
    .more = Die nächste Runde gibt der { $lives ->
        [no] Nächste.
       *[yes] Nächste, der noch dabei ist.
    }
rules-swap-middle = Tausch eine deiner Karten gegen eine aus der Mitte.
rules-swap-stock = Tausch eine deiner Karten gegen die offene auf der Ablage.
rules-swap-all-yes = Oder tausch alle drei. Zwei sind nie erlaubt.
rules-swap-all-closes = Oder tausch alle drei, nie zwei. Das gilt zugleich als Klopfen, sofern du klopfen darfst.
rules-draw-keep = Oder zieh vom Stapel und leg eine deiner drei alten Karten ab.
    .ruling = Auch Ziehen ist ein Tausch. Die gezogene Karte darf darum nicht gleich wieder weg.
rules-draw-any = Oder zieh vom Stapel und leg irgendeine deiner vier Karten ab.
rules-stock-reshuffle =
    .more = Ist der Stapel leer, wird die Ablage ohne ihre oberste Karte zu einem neuen gemischt.
rules-stock-score =
    .more = Ist der Stapel leer, wird aufgedeckt. Hat schon jemand geklopft, geht der letzte Umlauf ohne Ziehen zu Ende.
rules-push = Oder schieb, also setz aus. Haben alle hintereinander geschoben, kommen drei neue Karten in die Mitte.
rules-push-score =
    .more = Gibt der Stapel keine drei mehr her, wird sofort aufgedeckt.
rules-push-reshuffle =
    .more = Gibt der Stapel keine drei mehr her, wird er mit allen abgeräumten Karten neu gemischt. Wären das nur drei Karten, wird aufgedeckt.
rules-knock =
    { $game ->
        [pulko] Oder klopf mit den Worten „Ich passe“, wenn dir deine Hand reicht.
       *[other] Oder klopf, wenn dir deine Hand reicht.
    }
rules-first-lap = Geklopft wird erst, wenn alle einmal dran waren.
rules-last-lap = Nach dem Klopfen haben alle anderen noch einen Zug, den sie auch auslassen dürfen. Dann wird aufgedeckt.
rules-ending-hands = Wer { $hands } hat, zeigt das sofort, und die Runde wird gewertet.
    .more = Das gilt auch gleich nach { $choosing ->
        [yes] der Wahl des Gebers
       *[no] dem Geben
    } und im letzten Umlauf, aber nie für Karten, die offen auf dem Tisch liegen.
    .ruling = So eine Hand darfst du nicht zurückhalten.
rules-no-ending-hands = Keine Hand beendet die Runde von selbst, auch eine 31 nicht.
rules-jass-has-no-ending =
    .ruling = Die Regeln des 31er-Jass kennen kein sofortiges Ende, darum fehlt es dort im üblichen Spiel. Als Hausregel ist es zu haben.
rules-lives = Alle beginnen mit { word-lives }. Die schwächste Hand zahlt eins.
rules-strokes = Die beste Hand bekommt einen Strich.
rules-double = Wer klopft und dann die schwächste Hand hat, zahlt zwei.
    .more = Wer nicht beide zahlen kann, ist raus.
rules-aces-all-pay = Gegen drei Asse zahlen alle anderen eins, ganz gleich mit welcher Hand.
rules-thirty-one-all-pay = Zeigt jemand 31, zahlen alle unter 31 eins.
rules-ties-triples = Haben mehrere drei Gleiche, sind die höheren besser.
rules-ties-suit = Bei gleichen Punkten entscheidet die Farbe, die höchste zuerst: { word-suit-order }.
    .more = Kommt eine Hand in mehreren Farben auf ihre Punkte, gilt die beste davon.
rules-ties-shared-lives = Liegen mehrere gleichauf hinten, zahlen sie alle.
rules-ties-shared-strokes = Liegen mehrere gleichauf vorn, bekommen sie alle einen Strich.
rules-ties-cut-lives = Liegen mehrere gleichauf hinten, heben sie ab, und die niedrigste Karte zahlt.
    .more = Bei gleichem Rang entscheidet die Farbe, die höchste zuerst: { word-suit-order }.
rules-ties-cut-strokes = Liegen mehrere gleichauf vorn, heben sie ab, und die höchste Karte bekommt den Strich.
    .more = Bei gleichem Rang entscheidet die Farbe, die höchste zuerst: { word-suit-order }.
rules-swimming = Hast du nichts mehr, schwimmst du: Du bleibst dabei, bis du wieder zahlen müsstest.
rules-no-swimming = Hast du nichts mehr, bist du raus.
rules-win-lives = Wer übrig bleibt, gewinnt.
    .more = Die Revanche gibt, wer zuerst raus war.
    .ruling = Wären nach einer Runde alle auf einmal raus, zahlt niemand.
rules-win-strokes = Wer zuerst { word-strokes } hat, gewinnt.
    .more = Die Revanche gibt, wer am wenigsten hat.

rules-ask-three-suits = Darf ich hohe Karten aus mehreren Farben zusammenzählen?
    .answer = Nein. { $cards } sind nur { $value } wert, so viel wie die beste Karte allein.
rules-ask-highest = Was ist die beste Hand?
    .fire = Drei Asse. Danach kommt 31, dann drei Gleiche.
    .thirty-one = 31: ein Ass und zwei Karten zu zehn Punkten in seiner Farbe.
rules-ask-two-cards = Kann ich auch zwei Karten tauschen?
    .answer = Nein, in jedem Zug nur eine.
    .or-three = Nein, nur eine oder alle drei.
rules-ask-sit-out = Darf ich meine Hand einfach behalten?
    .answer = Nur, indem du { $early ->
        [no] klopfst, und nicht im ersten Umlauf.
       *[yes] klopfst.
    } Hat schon jemand geklopft, darfst du deinen letzten Zug auslassen.
    .push = Ja: Schieb, wenn die Runde weitergehen soll, oder klopf, wenn sie enden { $early ->
        [no] soll und alle einmal dran waren.
       *[yes] soll.
    }
rules-ask-knocker = Ist sicher, wer klopft?
    .lives = Nein. Wer klopft, hat keinen Zug mehr und { $double ->
        [yes] zahlt zwei
       *[no] zahlt
    }, wenn am Ende alle anderen höher liegen.
    .strokes = Nein. Wer klopft, hat keinen Zug mehr und kann noch überholt werden.
rules-ask-swimming = Wie oft darf ich verlieren?
    .answer = Du zahlst { word-lives } und schwimmst dann. Beim { $losses }. Mal bist du { $double ->
        [yes] raus; verlierst du nach dem Klopfen, zählt das doppelt.
       *[no] raus.
    }
rules-ask-fair = Sind die Karten gezinkt?
    .answer = Nein. Gemischt wird mit dem Zufall des Betriebssystems, und ein Bot sieht nur, was ein Mensch auf seinem Platz sähe. Nach der Partie kannst du dir jede Karte ansehen.

## Zuger

rules-zuger-idea = 2 bis 4 Personen, 36 Karten, alle für sich. Wer mitspielt, muss 21 { $saving ->
        [no] Zählpunkte in den Stichen
       *[yes] Zählpunkte
    } machen, sonst fällt er.
    .more = Zählpunkte machst du in einer Runde; geschrieben werden Tafelpunkte.
rules-zuger-deal = Es gibt je zwölf Karten, immer vier auf einmal. Die letzte wird gezeigt und bestimmt den Trumpf.
    .more = Sie bleibt bei dem, der sie bekommen hat. Zuerst gibt der Schreiber, dann geht es reihum.
rules-zuger-four = Zu viert setzt der Geber aus und erbt 10 Tafelpunkte. Zu dritt spielt er mit, ohne zu erben.
rules-declare = Ab Vorhand, dem Platz nach dem Geber, sagen alle „Ich komme“ oder „Ich bleibe zu Hause“. Zu Hause schreibst du nichts und kannst nicht fallen.
    .more = Deine Karten bleiben dann verdeckt und zählen für niemanden. Bleiben alle zu Hause, ist die Runde vorbei; zu viert erbt der Geber trotzdem.
rules-maybe = „Eventuell“ verpflichtet: Bleibt der Nächste am Ende zu Hause, musst du spielen, sonst bleibst du zu Hause.
    .ruling = Das darf jeder sagen, nur der Letzte nicht.
rules-compulsory = Ist { $suits } Trumpf, müssen alle mitspielen.
rules-always-compulsory = An diesem Tisch müssen immer alle mitspielen.
rules-trick = { $home ->
        [no] Wer nach dem Geber sitzt
       *[yes] Der Erste, der gekommen ist
    }, spielt aus, danach immer, wer gestochen hat. Es sticht der höchste Trumpf, sonst die höchste Karte der ausgespielten Farbe. Der letzte Stich bringt { $last } dazu, das macht zusammen { $all }.
    .more = Spielen nur zwei, sind es meist weniger, weil Karten fehlen.
rules-follow = Gib Farbe an oder stich mit Trumpf; ohne die Farbe bist du frei. Untertrumpfen darfst du aber nur, wenn du nichts als Trumpf hast.
rules-follow-trump = Ausgespielten Trumpf musst du angeben, außer dein einziger ist der höchste, der Puur.
rules-runs = Eine Folge in einer Farbe zählt { $runs } Karten.
    .more = Es gilt die gewöhnliche Reihe von der 6 bis zum Ass, auch im Trumpf. Jede Folge zählt einmal, in voller Länge.
rules-fours = Vier Gleiche zählen { $points }, vier Neuner { $nines }, viermal der { $jack } { $jacks }. Eine Karte darf übers Kreuz zählen, in einer Folge und bei vier Gleichen.
rules-no-low-fours = Vier Sechser, Siebner oder Achter gelten nicht.
rules-announce = Vor dem ersten Ausspiel nennen alle die Punkte ihres besten Weises.
    .more = Weisen muss niemand. Der gültige Weis wird nach dem ersten Stich gezeigt.
    .ruling = Gewiesen wird schon vor dem Ausspiel und nicht erst mit der ersten { $bargaining ->
        [no] Karte.
       *[yes] Karte, weil von Anfang an um den Weis verhandelt wird.
    }
rules-valid-weis = Wer den besten hat, schreibt alle seine Weise, die anderen keinen. Bei gleichen Punkten entscheiden mehr Karten, dann die höhere Karte, dann Trumpf, dann wer zuerst dran ist.
rules-stoeck = König und { $queen } vom Trumpf in einer Hand sind Stöck: { $points }, egal wessen Weis gilt.
    .more = Sie werden mit der zweiten der beiden Karten { $unplayed ->
        [neither] gemeldet.
        [split] gemeldet und zählen auch beim Teilen.
        [alone] gemeldet und zählen auch beim Alleinspiel.
       *[both] gemeldet und zählen auch beim Teilen und beim Alleinspiel.
    }
    .ruling = Die Zuger-Regeln erwähnen die Stöck nicht. Sie zählen wie in jedem Jass, wenn der Tisch nichts anderes will.
rules-no-stoeck = An diesem Tisch zählen die Stöck nicht.
rules-no-offers = An diesem Tisch wird nicht geteilt.
rules-offer = Statt eine Karte zu spielen, kannst du anbieten zu teilen: gegen zwei in jedem Stich, gegen einen nur im ersten. Nehmen alle an, werden die Anteile geschrieben, sonst geht es weiter.
    .more = Die anderen antworten der Reihe nach und dürfen auch selbst etwas anbieten; das ersetzt dann dein Angebot.
    .ruling = In einem Stich hat jeder nur ein Angebot, Gegenangebote mitgezählt.
rules-split-two = Spielen zwei, nehmen sie je 7 Tafelpunkte oder verteilen 15, etwa 10 und 5.
    .more = Oder einer fällt freiwillig, und der andere nimmt die 15.
rules-split-three = Spielen drei, nimmt einer einen abgemachten Anteil oder fällt; die beiden anderen teilen den Rest der 15. Ein ungerader Punkt geht an den mit dem Puur.
    .more = Oder zwei fallen freiwillig, und der dritte nimmt die 15.
    .ruling = Hatte keiner der beiden den Puur, verfällt der ungerade Punkt.
rules-split-weis = Den Weis behält, wer ihn hat, oder ihr teilt ihn auch, wenn niemand fällt: 50 geben je 2.
    .more = Das geht nur, wenn ihn einer der beiden hat, die { $stoeck ->
        [no] teilen.
       *[yes] teilen. Die Stöck werden nie geteilt.
    }
rules-manners =
    .more = Zum guten Ton gehört, auf den zu spielen, der fallen könnte, und niemanden zu schonen. Sind die Karten ähnlich gut, teilt ihr einen Weis von 50 oder 100. Wer { $home ->
        [no] einen großen Weis und schwache Karten hat
       *[yes] mit großem Weis und schwachen Karten kommt
    }, teilt ihn oder gibt 10 der 15 ab.
rules-write = Zähl deine Punkte zusammen; auf die Tafel kommen die vollen Zehner: { $working }.
rules-fall-saved = Mit insgesamt weniger als 21 fällst du und schreibst −10.
    .ruling = { $stoeck ->
        [no] Der Weis zählt
       *[yes] Weis und Stöck zählen
    } zu den 21, wenn der Tisch nichts anderes abmacht.
rules-fall-in-tricks = Mit weniger als 21 in den Stichen fällst du und schreibst −10. { $stoeck ->
        [no] Der Weis kommt
       *[yes] Weis und Stöck kommen
    } trotzdem dazu.
rules-alone = Kommst nur du, wird nicht gespielt: { $working }.
rules-factors = Was auf die Tafel kommt, auch beim Fallen und Erben, zählt je nach Trumpf: { $factors }.
    .more = Zum Beispiel: { $working }.
    .ruling = Erst wird abgerundet, dann vervielfacht. Die 21 bleiben immer 21.
rules-misdeal =
    .more = Hat sich mit echten Karten jemand vergeben, schreibt niemand, auch der Geber nicht, und der Nächste gibt.
rules-ending-par = Die Partie ist aus, wenn ihr im Schnitt { $target } pro Kopf habt. Was euch zusammen dazu fehlt, ist noch zu holen; mehr schreibt niemand. Wer am meisten hat, gewinnt.
    .more = Dein Ergebnis ist dein Stand minus { $target }. Die Revanche gibt, wer am wenigsten hat.
    .ruling = So verstehen wir das überlieferte Ende, bei dem Plus und Minus am Ziel aufgehen.
rules-ending-first = Die Partie ist aus, sobald jemand { $target } hat; danach wird nichts mehr geschrieben. Wer am meisten hat, gewinnt. Zu holen ist, was dem Führenden noch fehlt.
    .more = Die Revanche gibt, wer am wenigsten hat.
rules-fabrik =
    .ruling = Mit Fabrik ist das übliche Ziel 250, damit die Partie etwa gleich lang dauert. Welche Farbe wie viel zählt, macht ihr am Tisch ab.
rules-writing-order = Zuerst schreibt, wer fällt, dann, wer erbt, dann die anderen, die höchste Zahl zuerst.
    .more = Bei gleichen Zahlen entscheiden mehr Zählpunkte, dann wer zuerst dran ist.
    .ruling = Fallen kommt zuerst, damit es auch in der letzten Runde immer zählt.
rules-obligatorisch = Sind höchstens noch 14 zu holen, darf, wer am wenigsten hat, vor dem Geben „obligatorisch“ sagen: Dann müssen alle mitspielen.
rules-obligatorisch-factors =
    .ruling = Die 14 für „obligatorisch“ werden nicht vervielfacht.
rules-two-deal = Nach den je zwölf Karten wird die nächste als Trumpf aufgedeckt. Dann bekommen beide drei verdeckte Karten, die Besseren.
    .more = Von den fünf übrigen dürfen beide die unterste sehen.
rules-bessere = Vor dem { $home ->
        [no] Weisen
       *[yes] Ansagen
    } darfst du drei Karten weglegen und dann alle drei Besseren aufnehmen.
    .more = { $home ->
        [no] Lässt
       *[yes] Mitspielen musst du deswegen nicht. Lässt
    } du sie liegen, darfst du sie anschauen, dein Gegner nicht. Nimmst du sie mit echten Karten falsch auf, kann er die Runde annullieren lassen.
rules-rob = Mit dem Trumpf-Sechser darfst du vor dem Weisen die offene Trumpfkarte rauben.
    .ruling = Geraubt wird vor dem Weisen, weil es den Weis ändern kann.

rules-ask-undertrump = Warum darf ich meinen Trumpf nicht spielen?
    .answer = Du würdest untertrumpfen. Ist { $suit } Trumpf, liegen { $trick } im Stich und hast du { $hand }, dann geht nur { $allowed }.
rules-ask-puur = Was sind Puur und Nell?
    .answer = Der { $jack } und die 9 vom Trumpf, die beiden höchsten Karten.
rules-ask-weis-saves = Rettet mich ein Weis vor dem Fallen?
    .answer = Das ist eine Hausregel. Hier geht es so: { $working }.
rules-ask-twenty = Reichen 20 Punkte?
    .answer = Nein: { $with20 }. Einer mehr reicht: { $with21 }. Und es wird immer abgerundet: { $with29 }.
rules-ask-all-tricks = Gibt es etwas für einen Match, also alle Stiche?
    .answer = Nein, beim Zuger nicht.
rules-ask-must-accept = Muss ich ein Angebot annehmen?
    .answer = Nie. Ein Nein genügt, und es geht weiter, wo ihr aufgehört habt.
