shell-slate = Jasstafel
