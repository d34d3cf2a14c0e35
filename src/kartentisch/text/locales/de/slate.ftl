## Die Tafel selbst

slate-title = Tafel
slate-heading-deal = Spiel
slate-heading-trump = Trumpf
slate-heading-total = Total
slate-start = Übertrag
slate-deal = Spiel { $number }
slate-deals = gibt
slate-wins = gewinnt
slate-out = raus
slate-target = Ziel { $target }
slate-left = Noch { $left } zu machen
slate-balance = plus oder minus:
slate-blank = noch nicht geschrieben
slate-waiting = wartet aufs Senden
slate-struck = gestrichen:
slate-struck-out = gestrichen
slate-uncounted = nach dem Ende, zählt nicht
slate-odd = ungewöhnliche Zahlen
slate-no-change = keine Änderung
slate-history = Die Spiele, das letzte zuoberst
