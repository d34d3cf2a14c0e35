### Wo man in der Schweiz anders sagt. Alles Übrige ist `de` mit ss.

suit-french-S = Schaufel
suit-french-D = Ecken
rank-french-J = Bauer
word-suit-order =
    { $pack ->
        [swiss] Eicheln, Schilten, Rosen, Schellen
        [german] Eichel, Laub, Herz, Schellen
       *[french] Kreuz, Schaufel, Herz, Ecken
    }
