error-not-found = Hier ist nichts. Vielleicht ist der Link unvollständig, oder der Tisch wurde gelöscht.
error-wrong-method = Diese Adresse nimmt diese Methode nicht an.
error-bad-request = Die Anfrage lässt sich nicht lesen: { $problem }.
error-bad-rules = Mit diesen Regeln und Plätzen lässt sich nicht spielen. ({ $problem })
error-bad-name = Ein Name braucht 1 bis { $limit } Zeichen, und Leerzeichen allein reichen nicht.
error-too-large = Das ist zu viel auf einmal. Erlaubt sind { $kilobytes } kB.
error-too-fast = Das war zu schnell. Versuch es in { $seconds } s noch einmal.
error-too-many-tables = Von deiner Adresse kamen zu viele neue Tische. Versuch es in { $seconds } s noch einmal.
error-too-many-guesses = Zu viele falsche Tischnummern. Nimm den Link, oder versuch es in { $seconds } s noch einmal.
error-too-many-onlookers = An diesem Tisch schauen schon { $limit } Leute zu, mehr geht nicht.
error-too-many-requests = Es warten schon { $limit } Leute auf eine Antwort des Tisches.
error-unknown-code = Diese Tischnummer gibt es nicht. Eine Tischnummer hat { $digits } Ziffern.
error-try-again = Der Server erreicht gerade seine Datenbank nicht. Bitte versuch es noch einmal.
error-disk-full = Der Speicher des Servers ist voll, darum wurde das nicht gespeichert. Versuch es wieder, wenn Platz ist.
error-store-damaged = Die Datenbank des Servers ist beschädigt, ein neuer Versuch hilft nicht. Sag bitte Bescheid: Wer den Server betreibt, muss eine Sicherung zurückspielen.
error-store-locked = Ein anderes Programm sperrt die Datenbank des Servers, darum wurde das nicht gespeichert. Wer den Server betreibt, muss es schließen.
error-store-read-only = Der Server darf nicht in seine Datenbank schreiben, darum wurde das nicht gespeichert. Bitte sag es der Person, die ihn betreibt.
error-stopping = Der Server wird gerade beendet. Versuch es wieder, wenn er zurück ist.
error-took-too-long = Das wurde nach { $limit } s abgebrochen. Versuch es wieder, wenn der Server weniger zu tun hat.
error-sheets-busy = Der Server liest gerade andere Listen. Versuch es gleich noch einmal.
error-server-fault = Auf dem Server ist etwas schiefgegangen.
error-no-token = Das kann nur, wer an diesem Tisch sitzt.
error-unknown-token = Dieses Gerät hat hier keinen Platz, oder der Platz ist auf ein anderes Gerät umgezogen.
error-unknown-key = Dieser private Link gilt nicht mehr. Frag die anderen am Tisch nach deinem Platz.
error-not-seated = Du hast an diesem Tisch noch keinen Platz.
error-not-your-seat = Das ist nicht dein Platz.
error-not-your-turn = Du bist nicht dran.
error-not-host = Löschen kann den Tisch nur, wer zuerst da war: { $name }.
error-no-human = Mindestens ein Platz muss für einen Menschen sein.
error-no-such-seat = Die Plätze an diesem Tisch haben die Nummern 0 bis { $last }, und jeder kommt nur einmal vor.
error-no-such-request = Diese Anfrage ist schon beantwortet oder zurückgezogen.
error-not-your-request = Nur das Gerät, das gefragt hat, kann diese Anfrage zurückziehen.
error-owner-is-here = { $name } ist noch da, darum kann nur { $name } das erlauben.
error-asker-gone = Dieses Gerät ist nicht mehr da, und ein anderes wartet auf denselben Platz.
error-key-in-use = Dieser Schlüssel gehört zu einem anderen Gerät.
error-no-free-seat = Es ist kein Platz frei.
error-seat-taken = Dieser Platz ist besetzt.
error-table-full = Bei diesem Spiel ist nur Platz für { $limit }.
error-seats-free = Ein Platz ist noch frei. Warte noch, setz einen Bot hin oder entferne den Platz.
error-not-started = Die Partie hat noch nicht angefangen.
error-lobby-only = Plätze und Regeln lassen sich nur vor einer Partie ändern.
error-table-changed = Am Tisch hat sich gerade etwas geändert. Schau kurz hin und versuch es noch einmal.
error-match-running = Die Partie läuft noch.
error-match-over = Die Partie ist zu Ende.
error-no-such-record = Diese Partie gibt es an diesem Tisch nicht, oder sie läuft noch.
error-stale-step = Am Tisch ging es schon weiter, darum wurde der Zug nicht gemacht.
error-illegal-move = Dieser Zug ist jetzt nicht erlaubt.
error-practice-alone = An einem Übungstisch spielt ein Mensch allein gegen Bots.
error-people-still-in = Es spielt noch jemand mit, darum geht es nicht schneller.
error-practice-only = Züge zurücknehmen geht nur beim Üben gegen Bots.
error-nothing-to-undo = Du hast keinen Zug, den du zurücknehmen könntest.
error-bot-seat = Dort spielt schon ein Bot.
error-still-here = { $name } ist noch da. Ein Bot kann einspringen, wenn { $name } weg ist oder den Tisch eine Minute warten lässt.
error-not-this-computer = Das Heimnetz lässt sich nur auf dem Computer öffnen oder schließen, auf dem Kartentisch läuft, und nur von dessen eigener Seite aus.
error-no-such-address = Dieser Computer hat diese Adresse nicht oder nicht mehr.
error-cannot-listen = { $address } lässt sich nicht öffnen. Vielleicht benutzt ein anderes Programm die Adresse, oder ein Schutzprogramm verbietet es.
error-no-such-lesson = Diese Lektion gibt es nicht.
error-hint-too-late = Am Tisch ging es schon weiter, der Tipp wird nicht mehr gebraucht.
error-no-hints = An diesem Tisch wird ohne Tipps gespielt.
error-coach-waking = Der Trainer macht sich noch bereit. Nach einer Installation dauert das etwa eine Minute.
error-coach-unavailable = Der Trainer konnte auf diesem Server nicht starten, darum gibt es keine Tipps, und im Rückblick fehlt sein Urteil. Wer den Server betreibt, findet den Grund im Protokoll.
error-coach-busy = Der Trainer ist beschäftigt. Versuch es gleich noch einmal.
error-bad-record =
    { $fault ->
        [foreign] Diese Datei ist keine mit Kartentisch gespeicherte Partie.
        [newer] Diese Partie stammt aus einem neueren Kartentisch und lässt sich nur dort öffnen.
        [damaged] Diese Partie lässt sich nicht öffnen: Zeile { $line } der Datei ist beschädigt.
        [rules] Diese Partie lässt sich nicht öffnen: Zeile { $line } der Datei verstößt gegen die Regeln.
        [too-long] Diese Partie ist für den Rückblick hier zu lang. Mit dem Befehl „kartentisch review“ geht es.
        [no-such-place] Diesen Platz, diese Runde oder diesen Zug gibt es in der Partie nicht.
       *[other] Diese Partie lässt sich nicht durchgehen.
    }

## On the device

error-server-only = Dafür brauchst du einen Server, und das hier liegt nur auf deinem Gerät.
error-server-only-master = Der Meister spielt nur an einem Tisch auf einem Server. Wähl hier einen anderen Bot.
error-server-only-workbook = Arbeitsmappen kann nur ein Server lesen. Speichere das Blatt als CSV, dann kannst du es hier öffnen.
error-device-full = Auf diesem Gerät ist kein Platz mehr, darum wurde das nicht gespeichert. Gib Speicher frei oder lösch alte Tische.
error-device-blocked = Dieser Browser lässt Kartentisch nichts speichern. Erlaub Websitedaten oder verlass das private Fenster.
error-device-newer = Hier hat ein neuerer Kartentisch gespeichert. Schließ alle seine Tabs und öffne ihn wieder.
error-device-other-tab = Kartentisch ist in einem anderen Tab offen. Tippe irgendwohin, um hier weiterzumachen.
error-device-memory = Dieses Gerät hat zu wenig freien Arbeitsspeicher für die App. Schließ andere Tabs und Apps und versuch es noch einmal.
error-device-browser = Dieser Browser ist zu alt, um die App auf dem Gerät laufen zu lassen. Aktualisiere ihn oder nimm einen anderen.
error-device-download = Die App ließ sich nicht laden. Versuch es noch einmal, wenn du Empfang hast.
error-device-fault = In der App auf diesem Gerät ist etwas schiefgegangen. Was du gespielt hast, ist gespeichert.
error-bad-backup =
    { $fault ->
        [foreign] Diese Datei ist keine Sicherung von Kartentisch. Es wurde nichts geändert.
        [newer] Diese Sicherung stammt von einem neueren Kartentisch und lässt sich nur dort öffnen. Es wurde nichts geändert.
       *[damaged] Diese Sicherung ist beschädigt oder unvollständig. Es wurde nichts geändert.
    }
