### Wo man in der Schweiz anders sagt. Ein Text ersetzt den aus `de` ganz, mit allen Attributen.

shell-phrase =
    .hello = Hallo zusammen!
    .good-luck = Gut Jass!
    .well-played = Gut gespielt!
    .bad-luck = Pech gehabt!
    .oops = Hoppla!
    .thanks = Merci!
    .moment = Einen Moment
    .your-turn = Du bist dran!
    .again = Noch eine?
    .bye = Tschau zusammen!
