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
shell-copy-by-hand = Der Link ist markiert. Halte ihn gedrückt, um ihn zu kopieren.

## Things that go wrong

shell-load-failed = Dieser Teil konnte nicht geladen werden. Prüfe deine Verbindung.
shell-fault-title = Etwas ist schiefgegangen
shell-fault = Das hat nicht geklappt. Dein Spiel ist gespeichert: Lade die Seite bitte neu.
shell-not-found-title = Hier ist nichts
shell-not-found = Unter dieser Adresse gibt es keine Seite. Vielleicht wurde der Link abgeschnitten.
shell-error-unreachable = Der Server ist gerade nicht zu erreichen. Versuch es gleich noch einmal.
shell-error-refused = Der Server hat das abgelehnt (Fehler { $status }).
