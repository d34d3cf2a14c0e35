## Das Ende einer Partie

ending-ordinal = Platz { $number }
ending-place =
    { $sharing ->
        [one] { $name } landet auf { $place }.
       *[other] { $name } landet mit anderen auf { $place }.
    }
    .you =
        { $sharing ->
            [one] Du landest auf { $place }.
           *[other] Du teilst dir { $place }.
        }
ending-balances = Plus und Minus: so weit über oder unter dem Ziel von { $target }.
ending-you = du
ending-last-deal = Die letzte Runde
ending-picture = Ergebnis als Bild
    .subtitle =
        { $count ->
            [one] { $day } · eine Runde
           *[other] { $day } · { $count } Runden
        }
    .save = Speichern
    .share = Verschicken
ending-out =
    { $count ->
        [one] Du bist raus
       *[other] Ihr seid raus
    }
ending-watch = Zuschauen
    .hint = Die Runden laufen von selbst weiter.
ending-skip = Zum Ende springen
    .hint = Die Bots spielen im Eiltempo fertig.
ending-again = Neu anfangen
    .hint = Die Bots spielen noch diese Runde, dann beginnt eine neue Partie.
ending-skipping = Die Bots spielen fertig: Runde { $number } …
highlight-best-hand = Beste Hand: { $name } mit { $value }, in Runde { $deal }.
highlight-narrow-escape =
    { $count ->
        [0] Glück gehabt: { $name } kommt in Runde { $deal } trotz Gleichstand davon.
        [0.5] Glück gehabt: Ein halber Punkt rettet { $name } in Runde { $deal }.
        [one] Glück gehabt: Ein Punkt rettet { $name } in Runde { $deal }.
       *[other] Glück gehabt: { $value } Punkte retten { $name } in Runde { $deal }.
    }
highlight-narrow-win =
    { $count ->
        [0] Hauchdünn: { $name } holt Runde { $deal } trotz Gleichstand.
        [0.5] Hauchdünn: { $name } holt Runde { $deal } mit einem halben Punkt Vorsprung.
        [one] Hauchdünn: { $name } holt Runde { $deal } mit einem Punkt Vorsprung.
       *[other] Knapp: { $name } holt Runde { $deal } mit { $value } Punkten Vorsprung.
    }
highlight-long-swim = Langer Atem: { $name } hält sich { $value } Runden über Wasser.
highlight-best-entry = Volltreffer: { $name } holt in Runde { $deal } gleich { $value } Punkte.
highlight-narrow-21 = Glück gehabt: { $name } rettet sich in Runde { $deal } mit { $value }.
highlight-largest-weis = Größter Weis: { $name } mit { $value }, in Runde { $deal }.
highlight-near-miss = Pech: Mit { $value } statt 21 fällt { $name } in Runde { $deal }.

## Was die Bots sagen, je nach Gemüt. Jede Zeile ist ein Spruch, und keiner darf eine verdeckte Karte verraten.

talk-knock =
    .cheeky =
        Klopf, klopf!
        Jetzt wird’s ernst!
    .grumpy =
        Das reicht mir.
        Schluss mit dem Getrödel.
    .wise =
        Es ist Zeit.
        Dann wollen wir mal sehen.
    .timid =
        Ich trau mich mal …
        Augen zu und durch …
talk-alarmed =
    .cheeky =
        Du bluffst doch!
        Oho, so eilig?
    .grumpy =
        Was, jetzt schon?
        Typisch.
    .wise =
        Mutig.
        Wir werden sehen.
    .timid =
        Oje!
        Doch nicht jetzt!
talk-proud =
    .cheeky =
        Tadaa!
        So macht man das!
    .grumpy =
        Wurde auch Zeit.
        Na also.
    .wise =
        Geduld zahlt sich aus.
        So hab ich’s mir gedacht.
    .timid =
        Ist das wirklich meins?
        Oh! Glück gehabt!
talk-applause =
    .cheeky =
        Angeber!
        Du Glückspilz!
    .grumpy =
        Hm. Nicht übel.
        Wer hat denn da gemischt?
    .wise =
        Hut ab.
        Schön gemacht.
    .timid =
        Boah!
        Wie schön!
talk-sore =
    .cheeky =
        War Absicht.
        Na warte!
    .grumpy =
        Pah.
        Immer ich.
    .wise =
        Man lernt nie aus.
        Das war zu kühn.
    .timid =
        Autsch.
        Ich hab’s geahnt …
talk-swims =
    .cheeky =
        Das Wasser ist herrlich!
        Schwimmen kann ich!
    .grumpy =
        Ich hasse Wasser.
        Nass. Na prima.
    .wise =
        Jetzt ruhig bleiben.
        Noch ist nichts verloren.
    .timid =
        Hilfe, ist das tief!
        Wo ist das Ufer?
talk-out =
    .cheeky =
        Ich komme wieder!
        Ich will Revanche!
    .grumpy =
        Mir reicht’s.
        Elende Karten.
    .wise =
        Gut gespielt, ihr.
        Dann eben nächstes Mal.
    .timid =
        Blubb, blubb …
        Dann mal tschüss …
talk-comes =
    .cheeky =
        Bin dabei!
        Klar komm ich!
    .grumpy =
        Wenn’s sein muss.
        Also gut.
    .wise =
        Versuchen wir’s.
        Ich spiele mit.
    .timid =
        Ich probier’s mal …
        Seid lieb zu mir.
talk-stays-home =
    .cheeky =
        Viel Spaß ohne mich!
        Ich verschone euch.
    .grumpy =
        Ohne mich.
        Diesmal nicht.
    .wise =
        Ich schaue zu.
        Ein andermal.
    .timid =
        Lieber nicht …
        Zu Hause ist’s auch schön.
talk-big-trick =
    .cheeky =
        Besten Dank!
        Meiner!
    .grumpy =
        Her damit.
        Der gehört mir.
    .wise =
        Eine gute Ernte.
        Der zählt.
    .timid =
        Alles für mich?
        Puh!
talk-offers =
    .cheeky =
        Ich hätte da was!
        Komm, schlag ein!
    .grumpy =
        Nimm’s oder lass es.
        Machen wir’s kurz.
    .wise =
        Wollen wir uns einigen?
        Überleg’s dir.
    .timid =
        Könnten wir teilen?
        Nur wenn du magst …
talk-declines =
    .cheeky =
        Netter Versuch!
        Hättest du wohl gern!
    .grumpy =
        Nein.
        Kommt nicht in Frage.
    .wise =
        Ich spiele lieber.
        Danke, aber nein.
    .timid =
        Tut mir leid, nein …
        Lieber nicht …
