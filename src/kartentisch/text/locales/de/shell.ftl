## Controls that every screen uses

shell-back = Zurück
shell-close = Schließen
shell-cancel = Abbrechen
shell-save = Speichern
shell-done = Fertig
shell-retry = Noch einmal versuchen
shell-home = Zur Startseite
shell-loading = Wird geladen …
shell-less = { $label }: weniger
shell-more = { $label }: mehr
shell-send-link = Link senden
shell-copy-link = Link kopieren
shell-copied = Der Link ist kopiert.
shell-copy-by-hand = Der Link ist markiert. Halte ihn zum Kopieren gedrückt.

## Things that go wrong

shell-load-failed = Dieser Teil konnte nicht geladen werden. Prüf deine Verbindung.
shell-fault-title = Etwas ist schiefgegangen
shell-fault = Das hat nicht geklappt. Was du gespielt hast, ist gespeichert. Lade die Seite bitte neu.
shell-not-found-title = Hier ist nichts
shell-not-found = Unter dieser Adresse gibt es keine Seite. Vielleicht wurde der Link abgeschnitten.
shell-error-unreachable = Der Server ist gerade nicht zu erreichen. Versuch es gleich noch einmal.
shell-error-was-unreachable = Es kam keine Antwort. Die Verbindung ist wieder da: Schau, ob es geklappt hat, und versuch es sonst noch einmal.
shell-error-refused = Der Server hat das abgelehnt (Fehler { $status }).

## The first screen

shell-tagline = Spielen, schreiben und lernen. Ganz ohne Konto.
shell-ways = Neben dem Spielen
shell-slate = Tafel
shell-learn = Lernen
shell-referee = Schiri
shell-review = Gespeicherte Partie öffnen
    .hint = Mit allen Karten und den Zügen, die sie entschieden haben.
shell-play-now = Jetzt spielen
shell-with-friends = Mit Freunden
    .about = Eröffne einen Tisch und lade die anderen per Link, QR-Code oder Tischnummer ein. Ihr könnt euch auch dieses Gerät teilen.
    .here = Eröffne einen Tisch und setz die anderen dazu. Dann reicht ihr dieses Gerät herum. Zwischen den Zügen sind die Karten verdeckt.
shell-rules-of = Regeln für { $game }
shell-against-bots = { $game } gegen Bots
shell-game-with-friends = { $game } mit Freunden
shell-open-table = Tisch eröffnen
shell-players = Spieler
    .hint =
        { $bots ->
            [one] Du und ein Bot
           *[other] Du und { $bots } Bots
        }
shell-level = So gut spielen die Bots
shell-guest = Gast
shell-invited = Eingeladen?
    .about = Gib die Tischnummer ein, die dir jemand vorliest.
    .elsewhere = Öffne den Link, den du bekommen hast, oder gib die Tischnummer auf dem Server ein.
    .by-link = Öffne den Link, den du bekommen hast, oder scanne den QR-Code des Tisches mit der Kamera.
shell-code = Tischnummer
shell-code-join = Los
shell-code-missing = Gib zuerst die Ziffern der Tischnummer ein.
shell-my-tables = Meine Tische
    .all = Alle { $count } zeigen
shell-your-turn = Du bist dran
shell-status-turn = { $name } ist dran
shell-status-lobby = Noch nicht angefangen
shell-status-lost = Nicht mehr auf diesem Gerät
shell-status-with = mit { $names }
shell-forget = Aus der Liste nehmen
    .of = { $game } aus der Liste nehmen
    .warning = Dieses Gerät vergisst deinen Platz. Zurück kommst du nur mit deinem privaten Link oder wenn die anderen zustimmen.

## The way in

shell-table = Tisch
shell-name = Dein Name
shell-name-other = Name
shell-name-missing = Gib zuerst einen Namen ein.
shell-door = Du bist eingeladen
shell-door-late = Hier wird schon gespielt
shell-door-present = Am Tisch: { $names }.
shell-door-full = Es ist kein Platz mehr frei, aber du kannst zuschauen.
shell-sit-down = Platz nehmen
shell-ask = Fragen, ob ich mitspielen darf
shell-place = Wo möchtest du sitzen?
shell-place-new =
    { $when ->
        [deal] Ein neuer Platz, ab der nächsten Runde
        [rematch] Ein neuer Platz, ab der Revanche
       *[now] Ein neuer Platz am Tisch
    }
shell-place-bot = Für den Bot { $name } übernehmen
shell-watch = Nur zuschauen
shell-watching = Du schaust zu.
shell-join-in = Mitspielen
shell-return = Ich habe hier schon einen Platz
    .about = Sobald jemand am Tisch zustimmt, spielst du mit deinen Karten weiter.
    .as = Ich bin { $name }
shell-back-again = Wieder da?
shell-welcome-back = Willkommen zurück
shell-regain =
    .about = Dieser private Link holt deinen Platz hierher. Das bisherige Gerät verliert ihn.
    .as = Auf diesem Gerät als { $name } weiterspielen
    .beside = { $names } { $count ->
            [one] bleibt
           *[other] bleiben
        } auch auf diesem Gerät. Zwischen den Zügen sind die Karten verdeckt.
    .table = Zum Tisch
    .not-mine = Das ist nicht mein Link
shell-seat-moved = Der Platz von { $name } ist jetzt auf einem anderen Gerät.
    .allowed = { $name } spielt jetzt auf einem anderen Gerät. Erlaubt von { $names }.
    .fine = In Ordnung
shell-seat-gone = Du hast an diesem Tisch keinen Platz mehr.
shell-seat-taken-back = Jemand hat diesen Platz mit dem früheren privaten Link zurückgeholt. Du kannst die anderen am Tisch darum bitten.
shell-request-waiting = Die anderen müssen noch zustimmen. Bis dahin kannst du zuschauen.
    .owner = { $owner } ist noch auf einem anderen Gerät verbunden. Erlaub es dort, oder mach dort die Seite zu.
    .nobody = Gerade ist niemand am Tisch, der antworten kann. Warte auf jemanden, oder öffne deinen privaten Link.
    .nobody-new = Gerade ist niemand am Tisch, der antworten kann.
shell-request-withdraw = Zurückziehen
shell-request-number = Mehrere Geräte fragen. Dieses hat die Nummer { $number }.
    .check = Mehrere Geräte fragen. Dieses zeigt die Nummer { $number }.
shell-request-absent = Das Gerät ist gerade nicht verbunden.
shell-request-approved =
    { $when ->
        [deal] Ab der nächsten Runde bist du dabei.
       *[rematch] Ab der Revanche bist du dabei.
    }
shell-request-refused = Der Tisch hat diesmal Nein gesagt. Zuschauen kannst du trotzdem.
shell-request-new =
    { $when ->
        [deal] { $name } möchte ab der nächsten Runde mitspielen.
        [rematch] { $name } möchte ab der Revanche mitspielen.
       *[now] { $name } möchte mitspielen.
    }
shell-request-bot = { $name } möchte für { $owner } übernehmen.
shell-request-own = Jemand möchte auf einem neuen Gerät als { $owner } weiterspielen. Ist es wirklich { $owner }?
shell-request-own-present = Ein anderes Gerät möchte den Platz und die Karten von { $owner }. Erlaub es nur, wenn du das selbst bist.
shell-request-here = { $owner } möchte auf diesem Gerät weiterspielen. Ist es wirklich { $owner }?
shell-request-allow = Erlauben
shell-request-title = Jemand möchte einen Platz
shell-request-refuse = Ablehnen

## The lobby

shell-invite = Andere einladen
shell-invite-text = Spiel mit: { $game }!
shell-invite-link = Einladungslink
shell-invite-qr = QR-Code des Einladungslinks
shell-invite-code = Scanne das Bild, oder gib die Nummer auf { $address } ein.
shell-invite-local-only = Kartentisch ist zurzeit nur von dem Computer aus erreichbar, auf dem es läuft. Dort lässt es sich in jeder Einladung fürs Heimnetz öffnen.
shell-invite-public = Dieser Link ist öffentlich: Er geht von überall, für alle, die ihn haben. Er ändert sich bei jedem Start von Kartentisch.
shell-invite-tunnel-down = Der öffentliche Link geht nicht mehr. Kartentisch holt einen neuen, der dann hier erscheint.
shell-network-closed = Bisher ist Kartentisch nur von diesem Computer aus erreichbar.
shell-network-open = Fürs Heimnetz öffnen
    .about = Jedes Gerät im selben Netz kann dann hier Tische eröffnen und mit Link oder Nummer an deinen kommen. Sonst wird auf diesem Computer nichts freigegeben. Fragt eine Firewall nach, erlaub es.
shell-network-at = Adresse: { $address }
shell-network-public = Diese Adresse liegt im Internet. Auch Fremde können Kartentisch so erreichen.
shell-network-none = Dieser Computer ist in keinem Netz. Verbinde ihn mit dem WLAN, in dem die Handys sind.
shell-network-is-open = Fürs Heimnetz offen, bis du die Freigabe oder Kartentisch beendest.
shell-network-close = Freigabe beenden
    .question = Freigabe im Heimnetz beenden?
    .about = Handys im Netz verlieren die Verbindung zu allen Tischen und Tafeln. Ihre Plätze bleiben erhalten, bis du wieder öffnest.
shell-network-help = Handys kommen nicht herein?
    .about = Sie müssen im selben WLAN sein wie dieser Computer, nicht im Gastnetz. Die Firewall dieses Computers muss Python hereinlassen; unter Windows sollte das Netz auf „Privat“ stehen.
    .elsewhere = Für Leute an anderen Orten startest du Kartentisch mit „--share“.
shell-network-address = Adresse dieses Computers
shell-seated = Du hast deinen Platz. Sobald alle da sind, gibt jemand von euch die Karten.
shell-seats = Plätze
    .about = In Spielreihenfolge. Sitzt ihr beisammen, ordnet sie wie am Tisch.
shell-seat-free = Freier Platz
shell-seat-you = Du
shell-seat-this-device = An diesem Gerät
shell-seat-bot = Bot: { $level }
shell-seat-away = weg
shell-seat-stand-in = Bot vertritt
shell-seat-wins =
    { $wins ->
        [one] 1 Sieg
       *[other] { $wins } Siege
    }
shell-seat-up = Nach oben: { $name }
shell-seat-edit = Platz ändern: { $name }
shell-seat-level = Hier spielt ein Bot
shell-seat-for-human = Für einen Menschen freihalten
shell-seat-remove = Diesen Platz entfernen
shell-seat-leave = Meinen Platz aufgeben
shell-seat-dismiss = { $name } vom Tisch nehmen
shell-seat-last = Du bist der einzige Mensch hier. Wenn du den Tisch nicht mehr brauchst, lösch ihn im Menü.
shell-bot-name =
    { $number ->
        [1] Fuchs
        [2] Dachs
        [3] Eule
        [4] Luchs
        [5] Biber
        [6] Rabe
        [7] Otter
        [8] Hase
        [9] Gämse
       *[10] Murmel
    }
shell-bot-namesake = { $name } (Bot)
shell-add-bot = Bot dazusetzen
shell-add-sharer = Dieses Gerät teilen
    .about = Noch jemand spielt an diesem Gerät. Zwischen den Zügen bleiben die Karten verdeckt.
    .action = Dazusetzen
    .seated = Für jemanden, der schon einen Platz hat:
shell-start = Karten geben
shell-start-free =
    { $free ->
        [0] Alle sind da
        [one] Ein Platz ist noch frei
       *[other] { $free } Plätze sind noch frei
    }
shell-start-as-we-are = Mit { $players } Spielern anfangen
shell-start-with-bots =
    { $free ->
        [one] Mit einem Bot auffüllen
       *[other] Mit Bots auffüllen
    }

## House rules

shell-game = Spiel
shell-house-rules = Hausregeln
shell-house-rules-count =
    { $count ->
        [one] 1 Hausregel
       *[other] { $count } Hausregeln
    }
shell-rules-change = Regeln ändern
shell-rules-apply = So spielen
shell-dealt-meanwhile = Es wurde schon gegeben, bevor du fertig warst. Darum ist das nicht gespeichert.
shell-rules-as-usual = Es gelten die üblichen Regeln.
shell-rules-usually = Üblich: { $value }
shell-rules-sets = Vorlage
shell-rules-usual = Übliche Regeln
shell-rules-practice-form = Übungsform
shell-rules-reset = Zurück zu den üblichen Regeln
shell-rules-more = Weitere Regeln
shell-rules-play = Tempo, Zugzeit und Tipps
shell-rules-name = Diese Regeln unter einem Namen merken
    .hint = Sie bleiben für den nächsten Abend auf diesem Gerät.
shell-rules-save = Regeln merken
shell-rules-saved = Als „{ $name }“ gemerkt.
shell-rules-replace = Ersetzen
    .title = Diesen Namen gibt es schon
    .warning = Als „{ $name }“ sind schon andere Regeln gemerkt. Sollen diese sie ersetzen?
shell-rules-other-game = Inzwischen spielt der Tisch { $game }, darum wurden deine Regeln nicht gespeichert. Hier stehen jetzt die des Tisches.
shell-rules-forget = „{ $name }“ vergessen
shell-rules-crowded = Mit diesen Regeln können höchstens { $most } spielen, und ihr seid { $seats }.
shell-playing-time = Spielzeit
    .hint = Ist sie um, wird die Runde fertig gespielt, und wer vorn liegt, gewinnt.
    .extend = { shell-minutes } länger spielen
shell-turn-clock = Zeit für einen Zug
    .hint = Ist sie um, macht ein Bot diesen einen Zug.
shell-no-limit = Unbegrenzt
shell-minutes =
    { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    }
shell-seconds = { $seconds } Sekunden
shell-hints = Tipps erlaubt
    .hint = Alle dürfen sich zu den eigenen Karten Rat holen.
shell-pace = Tempo der Bots
    .slow = Gemütlich
    .normal = Normal
    .quick = Flott

## At the table

shell-menu = Menü
shell-rules = Regeln
shell-manage = Spieler und Tempo
shell-undo = Meinen letzten Zug zurücknehmen
shell-seat-is-kept = Dein Platz wartet unter „Meine Tische“.
shell-private-link = Gerät wechseln
    .about = Dein privater Link holt deinen Platz auf ein anderes Handy oder in einen anderen Browser. Schick ihn dir selbst, falls dieses Gerät ausfällt.
    .warning = Wer diesen Link hat, kann deine Karten sehen und für dich spielen.
    .of = Privater Link von { $name }
shell-time-up = Letzte Runde ansagen
    .warning = Die laufende Runde wird fertig gespielt. Dann gewinnt, wer vorn liegt.
shell-delete = Tisch löschen
    .warning = Der Tisch, seine Partien und der Stand des Abends werden für alle gelöscht. Das lässt sich nicht rückgängig machen.
shell-kept-until = Wenn niemand weiterspielt, bleibt das bis { $day } gespeichert.
    .short = bleibt bis { $day }
shell-rule-change = Seit ihr zuletzt gespielt habt, wurde eine Regel korrigiert. Das betrifft Runde { $deals }. Der Stand bleibt, wie er geschrieben wurde: { $totals }.
    .taken-back = Die laufende Runde geht beim letzten Zug weiter, der noch passt.
    .slate = In Runde { $deals } galt eine Regel, die inzwischen korrigiert wurde. Was damals geschrieben wurde, fehlt hier, zählt aber im Stand.
shell-long-deal =
    { $count ->
        [one] Klopft jetzt niemand, wird neu gegeben.
       *[other] Klopft in den nächsten { $count } Zügen niemand, wird neu gegeben.
    }
shell-thrown-in = Es hat zu lange niemand geklopft, darum wurde neu gegeben. Der Stand bleibt.
shell-offline = Keine Verbindung. Du behältst deinen Platz, wir versuchen es weiter.
    .watching = Keine Verbindung. Wir versuchen es weiter.
shell-is-away = { $name } ist dran, aber gerade weg.
shell-is-dawdling = { $name } überlegt seit einer Minute.
shell-wait = Warten
shell-stand-in = Bot einspringen lassen
shell-standing-in = Ein Bot spielt für { $name }.
shell-take-back = Selbst weiterspielen
shell-clock-turn = { $seconds } s
    .waits = Die Uhr wartet auf { $name }
    .ran-out = Deine Zeit war um, darum hat ein Bot diesen Zug für dich gemacht.
    .ran-out-for = Die Zeit von { $name } war um, darum hat ein Bot diesen Zug gemacht.
shell-clock-match = noch { $minutes } Min.
shell-clock-last-deal = Letzte Runde
shell-cover = Weitergeben
shell-cover-pass = Gib das Gerät weiter an
shell-cover-show = Ich bin { $name }: Karten zeigen
shell-afterwards = Nach der Partie
    .more = Mehr
shell-rematch = Revanche
shell-rematch-lobby = Noch einmal, mit anderen Plätzen oder Regeln
shell-download = Partie speichern
    .hint = Eine Datei mit jeder Karte und jedem Zug.
shell-tally = Gewonnene Partien: { $tally }
shell-phrases = Etwas sagen
shell-phrase =
    .hello = Hallo zusammen!
    .good-luck = Gut Blatt!
    .well-played = Gut gespielt!
    .bad-luck = Pech gehabt!
    .oops = Hoppla!
    .thanks = Danke!
    .moment = Einen Moment
    .your-turn = Du bist dran!
    .again = Noch eine?
    .bye = Tschüss!

## Settings

shell-settings = Einstellungen
shell-language = Sprache · Language
shell-pack = Karten
    .auto = Passend zum Spiel
    .swiss = Schweizer
    .german = Deutsch
    .french = Französisch
shell-theme = Aussehen
    .auto = Automatisch
    .light = Hell
    .dark = Dunkel
shell-sound = Ton und Vibration
    .hint = Wenn du dran bist, und wenn etwas Besonderes passiert.
shell-bots-talk = Bots reden mit
    .hint = Ab und zu, und nur über das, was alle sehen.
shell-only-card = Einzige Karte von selbst spielen
    .hint = Beim Zuger, wenn keine andere erlaubt ist. In diesem Stich kannst du dann nichts anbieten.
shell-portrait = Dein Bild
    .none = Keins
    .girl = Mädchen mit Zöpfen
    .boy = Junge mit Kappe
    .woman = Frau mit Locken
    .man = Mann mit Bart
    .landlady = Wirtin
    .herdsman = Senn
    .grandma = Oma
    .grandpa = Opa
shell-choose-weis = Selbst weisen
    .hint = Beim Zuger. Sonst wird für dich gewiesen.
shell-tap-twice = Karte zweimal antippen
    .hint = Beim Zuger. Das erste Tippen hebt die Karte nur an, so spielst du keine aus Versehen.

## Help

shell-help = Hilfe
    .hint = Wird ehrlich gemischt? Was, wenn mein Akku leer ist?
shell-help-shuffle = Wie wird gemischt?
    .answer = Vor jeder Runde werden alle Karten gemischt, und zwar mit dem Zufall des Betriebssystems, der auch Passwörter schützt. Jede Reihenfolge ist gleich wahrscheinlich, egal wer führt. Am Ende kannst du die Partie speichern und dir jede Karte ansehen.
shell-help-bots = Sehen die Bots meine Karten?
    .answer = Nein. Ein Bot sieht nur seine eigenen Karten und was offen am Tisch lag, genau wie du. Stärkere Bots merken sich mehr und rechnen besser; bessere Karten bekommen sie nicht.
shell-help-pause = Können wir ein andermal weiterspielen?
    .answer = Ja. Jeder Zug wird gespeichert. Schließt einfach die Seite und öffnet später denselben Link oder schaut unter „Meine Tische“. Auch ein Anruf oder ein dunkler Bildschirm kostet dich nicht deinen Platz.
shell-help-device = Was, wenn mein Handy ausfällt?
    .answer = Öffne deinen privaten Link auf einem anderen Gerät, auch auf dem deines Nachbarn. Ohne ihn öffnest du den Link des Tisches und tippst auf deinen Namen: Sobald jemand zustimmt, hast du deine Karten wieder. Bis dahin können die anderen warten oder einen Bot einspringen lassen.
shell-help-invite = Kann jemand später dazukommen?
    .answer = Ja, über denselben Link, wenn der Tisch zustimmt. Bei den 31er-Spielen steigst du in der nächsten Runde ein, mit so viel wie der Letzte, der noch dabei ist. Beim Zuger übernimmst du für einen Bot oder wartest auf die Revanche.
shell-help-privacy = Was wird über mich gespeichert?
    .answer = Der Name, den du eingegeben hast, und die Züge an deinem Tisch, und zwar auf dem Server, auf dem du spielst. Ein Cookie merkt sich deine Plätze und Tafeln, falls dein Browser seinen Speicher leert. Es gibt keine Konten, keine Werbung und kein Tracking. Wer einen Tisch eröffnet hat, kann ihn im Menü löschen.
shell-help-offline = Kann ich ohne Empfang spielen?
    .answer = Ja, sobald die App auf deinem Gerät ist: siehe „Ohne Empfang spielen“ auf der Startseite. Dann hast du Bots, Tipps, die Tafel, die Regeln und die Lektionen, und Freunde spielen am selben Gerät mit. Freunde am eigenen Handy und der Meister brauchen einen Server.
shell-help-backup = Was, wenn ich mein Handy verliere?
    .answer = Deine Tische und Tafeln liegen nur auf diesem Gerät. Unter „Ohne Empfang spielen“ kannst du alles in einer Datei sichern und auf einem anderen Gerät wiederherstellen.
shell-help-site-privacy = Was wird über mich gespeichert?
    .answer = Die Namen, die du eingibst, deine Züge und deine Tafeln, und zwar nur auf diesem Gerät. Es gibt keine Konten, keine Werbung und kein Tracking.

## On the device

shell-device = Ohne Empfang spielen
    .about = Mit der App auf diesem Gerät kannst du gegen Bots spielen oder es herumreichen, die Tafel führen und lernen, auch im Flugmodus.
    .no = Die App auf dieses Gerät holen ({ $all } MB)
    .fetching = Wird vorbereitet …
    .yes = Bereit. Die App läuft ohne Empfang.
    .add = Bereit. Jetzt installieren.
    .failed = Noch nicht auf dem Gerät
    .impossible = Unter dieser Adresse nicht möglich
    .why-failed = Die App konnte nicht gespeichert werden. Prüf den Empfang, den freien Speicher und ob der Browser Websitedaten erlaubt.
    .why-impossible = Ein Browser behält eine App nur von einer Adresse, die mit „https“ beginnt, und mancher nie in einem privaten Fenster.
shell-device-keep = Aufs Gerät holen ({ $all } MB)
shell-device-fetching = Lädt: { $done } von { $all } MB
shell-device-instead = Bis dahin laufen neue Tische und Tafeln über den Server.
shell-install = Auf dem Startbildschirm
    .now = App installieren
    .apple = Tippe auf „Teilen“ und dann auf „Zum Home-Bildschirm“. Öffne die App dort einmal, solange du Empfang hast. Sie beginnt leer: Mit einer Sicherung nimmst du deine Tische und Tafeln mit.
    .other = Öffne das Menü des Browsers und wähl „App installieren“ oder „Zum Startbildschirm hinzufügen“.
shell-update = Eine neue Version ist bereit. Deine Tische und Tafeln bleiben, wie sie sind.
    .now = Jetzt aktualisieren
    .other-tabs = Schließ zuerst die anderen Tabs von Kartentisch: Vielleicht wird dort gerade gespielt.
shell-backup = Sicherung
    .about = Eine Datei enthält alle Tische, Tafeln, Lektionen und Einstellungen dieses Geräts. Behalte sie für dich: Sie öffnet auch deine Plätze. Beim Wiederherstellen kommt nur etwas dazu, es geht nichts verloren.
    .save = Sicherung speichern
    .restore = Wiederherstellen
shell-restored = Wiederhergestellt. Neu oder ergänzt: { $tables ->
        [one] ein Tisch
       *[other] { $tables } Tische
    } und { $slates ->
        [one] eine Tafel
       *[other] { $slates } Tafeln
    }.
    .nothing = Alle Tische und Tafeln dieser Sicherung sind schon hier.
    .copies =
        { $count ->
            [one] Eins davon war hier anders weitergegangen, darum hast du jetzt beide Fassungen.
           *[other] { $count } davon waren hier anders weitergegangen, darum hast du jetzt beide Fassungen.
        }
shell-licences = Lizenzen
shell-where = Wo
    .device = Auf diesem Gerät
    .server = Auf dem Server
    .device-hint = Braucht keinen Empfang. Von anderen Handys kommt niemand dazu.
    .server-hint = Braucht Empfang. Andere können per Link dazukommen.
shell-delete-here = Tisch löschen
    .of = { $game } löschen
    .warning = Diesen Tisch gibt es nur auf diesem Gerät. Er wird mit seinen Partien gelöscht, und das lässt sich nicht rückgängig machen.
shell-server-friends = Wenn alle am eigenen Handy spielen wollen, braucht ihr einen Server.
shell-server-table = Diesen Tisch gibt es nur auf diesem Gerät. Für Freunde am eigenen Handy eröffnest du einen auf einem Server.
shell-server-link = Dieser Link führt zu einem Tisch oder einer Tafel auf einem Server, nicht auf diesem Gerät.
shell-server-go = Weiter zu { $host }
shell-server-none = Wer einen Computer hat, kann einen starten: Kartentisch dort installieren und „kartentisch“ aufrufen.
