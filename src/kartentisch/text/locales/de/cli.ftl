### Fehler auf der Kommandozeile. Ihr Englisch steht im Code, bei jedem `Problem`.
### Ein Text kann als $cause in einem anderen stehen. Den letzten Punkt setzt das Terminal.

cli-warning = Achtung: { $cause }
cli-none = keine

## Die Kommandozeile

cli-no-command = Den Befehl „{ $name }“ gibt es nicht. Es gibt: { $names }
cli-usage = { $cause } (siehe kartentisch { $command } --help)
cli-no-flag = Die Option { $name } gibt es nicht
cli-flag-misspelt = Die Option { $name } gibt es nicht. Meinst du { $similar }?
cli-flag-needs-value = Hinter { $name } fehlt der Wert
cli-flag-takes-none = Hinter { $name } gehört kein Wert
cli-extra = Das ist zu viel: { $extra }
cli-bad-line = So lässt sich der Befehl nicht lesen
cli-missing = Es fehlt noch { $name }
cli-unreadable = Für die Datei bei { $name } fehlt dir das Leserecht
cli-bad-value =
    { $fault ->
        [choice] Für { $name } gibt es „{ $value }“ nicht. Es gibt: { $choices }
        [int_parsing] { $name } braucht eine ganze Zahl, nicht „{ $value }“
        [float_parsing] { $name } braucht eine Zahl wie 2 oder 2.5, nicht „{ $value }“
        [greater_than_equal] { $name } muss mindestens { $least } sein, nicht { $value }
       *[other] „{ $value }“ passt nicht zu { $name }
    }
cli-no-language = Die Sprache „{ $name }“ gibt es nicht. Es gibt: { $names }

## Dateien

cli-cannot-open = { $file } lässt sich nicht öffnen: { $cause }
cli-cannot-write = { $file } lässt sich nicht schreiben: { $cause }
cli-system =
    { $code ->
        [ENOENT] Die Datei oder ihren Ordner gibt es nicht
        [EACCES] Dir fehlen die Rechte dafür
        [EPERM] Dir fehlen die Rechte dafür
        [EISDIR] Das ist ein Ordner, keine Datei
        [ENOTDIR] Im Pfad steht eine Datei, wo ein Ordner sein müsste
        [EEXIST] Unter diesem Namen gibt es schon etwas
        [ENOSPC] Der Speicher ist voll
        [EDQUOT] Dein Speicherplatz ist aufgebraucht
        [EROFS] Dort kann man nur lesen
        [ENAMETOOLONG] Der Name ist zu lang
        [ELOOP] Die Verknüpfungen im Pfad führen im Kreis
       *[other] Das System meldet „{ $said }“
    }
cli-no-way = Als „{ $name }“ lässt sich eine Liste nicht lesen. Es gibt: { $names }
cli-needs-pdf = Für ein PDF brauchst du das Extra „pdf“. Führ im Ordner von Kartentisch aus: pip install ".[pdf]"

## Spiele und Hausregeln

cli-no-game = Das Spiel „{ $name }“ gibt es nicht. Es gibt: { $names }
cli-name-a-game = Nenn ein Spiel ({ $names }), oder spiel mit --resume DATEI weiter
cli-option-form = Schreib eine Hausregel als NAME=WERT, nicht „{ $text }“. Es gibt: { $names }
cli-no-option = Die Hausregel „{ $name }“ gibt es bei { $game } nicht. Es gibt: { $names }
cli-bad-option = Die Hausregel „{ $name }“ braucht { $kind ->
        [flag] ja oder nein
        [choice] einen der Werte { $choices }
        [factors] für jede der Farben C, S, H und D einen Faktor von { $least } bis { $most }
        [suits] eine Liste aus den Farben C, S, H und D
       *[number] eine ganze Zahl von { $least } bis { $most }
    }, nicht „{ $value }“
cli-with-options = {" "}mit diesen Hausregeln
cli-bad-seats = Bei { $game } gibt es{ $under } { $least } bis { $most } Plätze, nicht { $seats }
cli-bad-strokes = Der Stand { $scores } geht nicht: Es gibt 0 bis { $most } Striche
cli-bad-lives = Der Stand { $scores } geht nicht: Es gibt { $least } bis { $most } Leben, und { $out } heißt raus
cli-too-few-in = Der Stand { $scores } geht nicht: Mindestens zwei müssen noch dabei sein
cli-nothing-left = Beim Stand { $scores } und dem Ziel { $target } ist nichts mehr zu holen

## Wer spielt

cli-bad-humans = --humans braucht eine Zahl oder Namen wie Anna,Beat, nicht „{ $text }“
cli-too-many-humans = --humans nennt { $people } Leute, aber es gibt nur { $seats } Plätze
cli-bots-for-seats = --bots nennt { $levels } Bots, aber { $count ->
        [0] kein Platz ist
        [one] nur ein Platz ist
       *[other] { $count } Plätze sind
    } frei. Nenn einen für alle oder einen für jeden Platz
cli-no-bot = Den Bot „{ $name }“ gibt es nicht. Nenn eine Stärke ({ $names }) oder DATEI.py:KLASSE
cli-bot-fails = Der Bot „{ $name }“ lässt sich nicht starten: { $cause }
cli-bot-cannot-choose = Dem Bot „{ $name }“ fehlt die Methode choose(view)
cli-own-bot = In dieser Partie spielte der Bot { $name }. Zum Weiterspielen nennst du die Bots noch einmal mit --bots
cli-resume-keeps = { $file } ist eine Partie { $game } mit { $seats } Plätzen und behält ihre Regeln
cli-save-exists = { $file } gibt es schon. Spiel mit --resume { $file } weiter, oder nenn eine andere Datei

## Gespeicherte Partien

cli-record-empty = Die Datei ist leer
cli-record-foreign = Das ist keine mit Kartentisch gespeicherte Partie
cli-record-too-large = { $file } ist keine gespeicherte Partie: Die Datei ist größer als { $most } MiB
cli-record-cut-off = Die letzte Zeile von { $file } ist abgeschnitten. Die Partie reicht bis dorthin
cli-record-no-json = Zeile { $line } der Datei ist beschädigt: Sie ist kein JSON
cli-record-line = Zeile { $line } der Datei lässt sich nicht lesen: { $cause }
cli-record-newer = Format { $found } stammt aus einem neueren Kartentisch; dieser hier liest bis Format { $known }
cli-record-no-header = Am Anfang einer gespeicherten Partie stehen format, game, seats, options, scores und dealer
cli-record-no-step = Dort steht weder ein Mischen noch ein Zug, das Ende der Spielzeit oder ein Stand
cli-record-deals = „deals“ muss eine Zahl von 1 bis { $most } sein
cli-record-names = „names“ muss eine Liste mit { $seats } Namen sein
cli-record-seat = „{ $value }“ ist kein Platz von 0 bis { $last }
cli-record-scores = „scores“ muss { $seats } ganze Zahlen haben
cli-record-text = „{ $value }“ ist kein Text
cli-no-card = „{ $text }“ ist keine Karte: Zuerst kommt die Farbe (C, S, H, D), dann der Rang (2 bis 10, J, Q, K, A)
cli-record-header = Die erste Zeile der Datei passt nicht zu den Regeln: { $cause }
cli-record-breaks = Zeile { $line } der Datei verstößt gegen die Regeln: { $cause }
cli-record-differs = Dort müsste { $wanted } stehen, nicht { $found }
cli-record-no-shuffle = Dort müsste gemischt werden, aber da steht { $found }
cli-bad-shuffle = Jede der { $size } Karten muss einmal vorkommen. Es fehlen: { $missing }. Zu viel: { $extra }
cli-record-over = Die Partie ist schon zu Ende
cli-record-time = Die letzte Runde ist schon angesagt
cli-record-turn = Platz { $seat } ist dran
cli-illegal = „{ $action }“ geht dort nicht: { $why }
cli-record-rest = { $cause }. Der Rest wird erzählt, wie er in der Datei steht
cli-record-no-seat = In dieser Partie gibt es die Plätze 0 bis { $last }, aber keinen Platz { $seat }

## Die Arena

cli-too-many-bots = --bots nennt mehr Bots ({ $bots }), als es Plätze gibt ({ $seats })
cli-bad-think = --think braucht mehr als 0 und höchstens { $most } Sekunden, nicht { $value }
cli-needs-plot = Für --plot brauchst du Matplotlib: Installier Kartentisch mit dem Extra „plot“
cli-plot-ending = Das Diagramm { $file } muss auf .png, .svg oder .pdf enden
cli-plot-folder = Das Diagramm lässt sich nicht speichern: Den Ordner { $folder } gibt es nicht
cli-worker-died = Ein Prozess ist abgestürzt. Mit --jobs 1 siehst du, ob ein Bot daran schuld ist
cli-needs-cluster = Für --cluster brauchst du Dask: Installier Kartentisch mit dem Extra „cluster“
cli-no-scheduler = Unter { $address } antwortet kein Dask-Scheduler: { $cause }

## Der Server und die statische Seite

cli-two-addresses = --share und --public-url bestimmen beide die Adresse für die Spieler. Gib nur eins davon an
cli-bad-port = { $name } braucht eine Zahl von 0 bis 65535, nicht „{ $port }“
cli-bad-public-url = --public-url braucht eine Adresse wie https://example.org oder https://example.org/karten, nicht „{ $url }“
cli-bad-url = { $name } braucht eine Adresse wie https://karten.example.org, nicht „{ $url }“
cli-bad-metrics = --metrics braucht einen freien PORT oder HOST:PORT auf diesem Computer, nicht „{ $address }“
cli-bad-host = { $host } ist keine Adresse dieses Computers. Nimm --host 127.0.0.1, oder 0.0.0.0 fürs ganze Netz
cli-port-in-use = Port { $port } ist belegt, vielleicht von einem anderen Kartentisch. Wähl mit --port einen anderen
cli-port-refused = Port { $port } lässt sich nicht öffnen: { $cause }. Wähl mit --port einen über 1023
cli-not-built = Die Web-App ist noch nicht gebaut. Führ im Ordner von Kartentisch „make run“ aus
cli-no-folder = { $folder } ist eine Datei, kein Ordner
cli-folder-taken = In { $folder } liegt schon { $file }, und das stammt nicht von Kartentisch. Nimm einen neuen oder leeren Ordner
cli-needs-cloudflared = Für --share brauchst du cloudflared, ein kostenloses Programm von Cloudflare, und das liegt nicht im PATH. { $system ->
        [win32] Installier es mit „winget install --id Cloudflare.cloudflared“ und öffne dann ein neues Terminal
        [darwin] Installier es mit „brew install cloudflared“, oder hol es von { $downloads }
        [linux] Hol das Paket von https://pkg.cloudflare.com oder { $downloads }
       *[other] Du findest es unter { $downloads }
    }
cli-no-tunnel = cloudflared { $outcome }. Prüf die Internetverbindung und { $needs }.{ $complaint }
cli-tunnel-slow = hat in { $seconds } Sekunden keine Adresse geliefert, die geht
cli-tunnel-ended = hat aufgehört, ohne eine Adresse zu liefern, die geht
cli-tunnel-port = ob Port 7844 nach außen offen ist
cli-tunnel-version = die Version von cloudflared
cli-tunnel-said = {" "}Es meldet: { $line }

## Die Datenbank

cli-bad-database = Gib die Datenbank als sqlite:///DATEI oder postgresql://BENUTZER@HOST/NAME an
cli-needs-postgres = Für PostgreSQL brauchst du das Extra „postgres“. Führ im Ordner von Kartentisch aus: pip install ".[postgres]"
cli-store-closed = Die Datenbank { $store } lässt sich nicht öffnen: { $cause }{ $trouble ->
        [damaged] . Sie ist beschädigt. Beende den Server, heb eine Kopie ihrer Dateien auf und spiel eine Sicherung zurück
        [disk-full] . Ihr Speicher ist voll, schaff dort Platz
        [locked] . Ein anderes Programm sperrt sie, schließ es zuerst
        [read-only] . Sie lässt sich nicht schreiben. Prüf die Rechte ihrer Dateien und ob das Laufwerk schreibgeschützt ist
       *[away] {""}
    }
cli-store-newer = Die Datenbank { $store } hat Format { $found } und stammt aus einem neueren Kartentisch. Dieser hier liest bis Format { $known }, bitte aktualisier ihn
cli-store-empty = Die Datenbank { $store } ist eine leere Datei: Ihre Tische und Tafeln sind weg. Leg eine Sicherung an ihre Stelle, oder lösch die Datei und fang neu an
cli-store-claimed = Mit der Datenbank { $store } läuft schon ein anderer Kartentisch. Nimm den, beende ihn zuerst, oder gib diesem mit --data einen eigenen Ordner
cli-no-store = Unter { $store } liegt keine Datenbank. Nenn ihren Ordner mit --data
cli-backup-postgres = So lässt sich nur SQLite sichern. Für PostgreSQL nimmst du pg_dump
cli-backup-exists = { $file } gibt es schon. Nenn eine neue Datei
cli-backup-failed = Die Sicherung von { $store } hat nicht geklappt: { $cause }
cli-store-not-empty = In der Datenbank { $store } gibt es schon Tische. Nenn eine leere
cli-copy-failed = Es wurde nichts kopiert: { $cause }
