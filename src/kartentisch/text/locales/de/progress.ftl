### Meine Partien.

progress-empty = Hier steht jede Partie, die du zu Ende spielst, samt Rückblick. Dann siehst du auch, wie du dich gegen die Bots schlägst und ob du besser wirst.
    .play = Spiel aussuchen
progress-about = Tippe auf eine Partie, dann siehst du den Rückblick.
progress-more = Ältere Partien ({ $count })
progress-company = gegen { $names }
    .shared = gespielt haben { $names }
progress-bots =
    { $count ->
        [one] 1 Bot ({ $level })
       *[other] { $count } Bots ({ $level })
    }
progress-apart = Hier zählt nur, was du von Anfang bis Ende selbst gespielt hast, ohne Tipp und ohne einen Zug zurückzunehmen.
    .helped = mit Hilfe, zählt nicht
    .partial = nur zum Teil hier gespielt, zählt nicht
    .retried = aus dem Rückblick neu gespielt, zählt nicht
    .shared = an einem Gerät, zählt nicht
progress-gone = Diese Partie ist nicht auf diesem Gerät. Sie wurde gelöscht oder auf einem anderen gespielt.
progress-part = Teil der Partie
    .hint = Ein neuer Teil beginnt, wenn jemand dazukommt oder neu gegeben wird.
    .of = Teil { $number } von { $parts }

## Für jedes Spiel

progress-game = Spiel
progress-of = So läuft es beim { $game }
progress-wins = Deine Siege
    .none = Noch nichts da. Spiel eine Partie ohne Tipp und ohne einen Zug zurückzunehmen.
    .mixed = Gemischte Bots
    .people = Mit Menschen
    .beaten = geschlagen
    .count = { $won } von { $played } gewonnen
    .range = Von 100 Partien würdest du wohl { $least } bis { $most } gewinnen. Bei { $even } wärt ihr gleich stark.
    .key = Der Punkt bist du, beim Strich wärt ihr gleich stark. Das Band zeigt, wie viel Glück oder Pech dabei sein kann. Je mehr du spielst, desto kürzer wird es.
progress-next = Deine nächste Hürde: { $level }.
    .how = Dafür brauchst du mindestens fünf Partien und mehr Siege, als sich mit Glück erklären lässt.
    .play = Gegen { $level } spielen
    .none = Du hast die stärksten Bots geschlagen. Hut ab!
progress-costs = Was deine Züge kosten
    .about = Der Trainer vergleicht jeden deiner Züge mit dem besten. Kartenglück spielt dabei kaum eine Rolle, darum siehst du hier früher als an den Siegen, ob du besser wirst. Je weniger, desto besser.
    .unit =
        Verschenkte { $game ->
            [zuger] Punkte auf der Tafel
            [zuger-fabrik] Punkte auf der Tafel
            [pulko] Striche
            [schwimmen] Leben
           *[jass] Bätzeli
        } in { $moves } Zügen
    .waiting =
        { $count ->
            [one] Der Trainer schaut sich noch eine Partie an.
           *[other] Der Trainer schaut sich noch { $count } Partien an.
        }
progress-trend =
    .early = Für jede Woche, in der du spielst, kommt ein Punkt dazu.
    .unclear = Seit der ersten Woche im Bild hat sich nichts klar verändert. Die Balken zeigen, wie viel Zufall sein kann.
    .better = Du verschenkst deutlich weniger als in der ersten Woche im Bild.
    .worse = Zuletzt hast du mehr verschenkt als in der ersten Woche im Bild.
progress-weeks = Die Zahlen dazu
    .from = Woche ab
    .moves = Züge
    .cost = Verschenkt in { $moves }
progress-figure = { $figure }
    .about = { $figure } ± { $margin }

## Fehler

progress-mistakes = Aus meinen Fehlern lernen
    .open =
        { $count ->
            [one] Eine Übung aus deinen Partien
           *[other] { $count } Übungen aus deinen Partien
        }
    .none = Gerade gibt es keinen Fehler zu üben. Was der Trainer in deinen Partien findet, kommt hier wieder, bis es sitzt.
    .these =
        { $count ->
            [one] Aus diesem Fehler lernen
           *[other] Aus diesen Fehlern lernen
        }

## Löschen

progress-private = Das alles bleibt auf diesem Gerät. Sichern kannst du es auf der Startseite unter „{ shell-device }“.
progress-erase = Meinen Fortschritt löschen
    .now = Alles löschen
    .warning = Damit sind alle deine Partien samt Rückblick, deine Übungen und deine gelösten Rätsel für immer von diesem Gerät weg. Tische, Tafeln und Lektionen bleiben.
    .done = Dein Fortschritt ist gelöscht.
progress-erase-one = Partie löschen
    .of = { $label }, { $day } löschen
    .warning = Die Partie ist dann samt Rückblick und Übungen von diesem Gerät weg und zählt nicht mehr mit.
