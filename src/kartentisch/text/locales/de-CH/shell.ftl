shell-slate = Jasstafel
shell-rules-saved = Als «{ $name }» gemerkt.
shell-rules-forget = «{ $name }» vergessen
shell-seat-is-kept = Dein Platz wartet unter «Meine Tische».
