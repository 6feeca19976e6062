## Reasons. With reason-as-good after it, each must fit the table's ribbon.

the-card = { $rank ->
    [1] l’{ italian-card }
    [9] la { italian-card }
   *[other] il { italian-card }
}
the-marriage = le nozze di { $suit }
matches-in-100 = { $chance ->
    [one] 1 partita
   *[other] { $chance } partite
} su 100
reason-as-good = Alla pari: { $rival }.
reason-only-move = È l’unica mossa consentita.
reason-clinches = Fai { points } e vinci { $game ->
    [briscola] la smazzata
   *[other] la partita
}.
reason-declares = Fai subito 20 e la briscola diventa { $suit }: ne hai { $cards }.
reason-keeps-couple = Tieni { $couple } per il matrimonio, che vale 20.
reason-takes-more = Prendi { points }; con { $rival } ne prenderesti { $other }.
reason-takes = { $points ->
    [0] Fai la presa
   *[other] Prendi { points }
}; con { $rival } cederesti { $other ->
    [0] l’uscita
   *[other] { $other } punti
}.
reason-gives-less = { $points ->
    [0] Non cedi punti
   *[other] Cedi { points }
}; con { $rival } ne cederesti { $other }.
reason-feeds = La presa è della tua coppia: la carichi di { points }.
reason-takes-lead = Fai la presa e vai di mano; con { $rival } no.
reason-leaves-lead = Lasci l’uscita: l’ultima carta della prossima presa è dalla tua parte.
reason-forces-win = Vinci { $game ->
    [briscola] la smazzata
   *[other] la partita
} contro ogni difesa; con { $rival } no.
reason-avoids-loss = Dopo { $rival } possono vincere per forza; così no.
reason-ends-better = Giocando al meglio il resto va { $ours }–{ $theirs }; con { $rival }, { $ours_else }–{ $theirs_else }.
reason-delays = Non c’è fretta: { $chance ->
    [100] quasi certamente
   *[other] circa { $chance } volte su 100
} dichiari { $suit } più tardi.
reason-keeps-half = Tieni { $kept }: sposa { $mate } circa { $times ->
    [1] 1 volta
   *[other] { $times } volte
} su { $of }.
reason-keeps-briscola = Risparmi una briscola: { $rival } poi prende circa { points }.
reason-keeps-card = Tieni { $rival }, che poi prende circa { points }.
reason-likely-feeds = Carichi di { points } una presa che { $chance ->
    [100] dovrebbe restare vostra
   *[other] resta vostra circa { $chance } volte su 100
}.
reason-likely-takes = { $chance ->
    [100] Dovresti prendere
   *[other] Prendi circa { $chance } volte su 100
}, e fai { points } più che con { $rival }.
reason-risks-less = In questa presa, con { $rival } perderesti circa { points } in più.
reason-draws-face-up = { $chance ->
    [100] Lasci
   *[other] Circa { $chance } volte su 100 lasci
} la presa e { $seats ->
    [2] peschi
   *[other] pescate
} { $face_up }.
reason-gains-later = Nella smazzata guadagni circa { points } più che con { $rival }.
reason-wins-more = Vinci circa { matches-in-100 }; con { $rival }, { $other_chance }.
reason-close-call = Difficile scegliere tra questa mossa e { $rival }.
reason-all-equal = Qui le mosse si equivalgono: vinci circa { matches-in-100 }.

## Reviews

review-chances = La tua probabilità di vincere: { $start }% all’inizio, { $low }% nel momento peggiore, { $high }% nel migliore, { $end }% alla fine.
review-clean = { $decisions ->
    [one] Nessun errore evidente nella tua unica scelta.
   *[other] Nessun errore evidente in { $decisions } scelte. Bella partita!
}
review-method = Il giudizio si basa su ciò che potevi sapere in quel momento. Le differenze entro il margine di incertezza del calcolo non contano come errori.
mistake-moment = { $number }. Smazzata { $deal }, presa { $trick }
mistake = La tua mossa: { $played }. Meglio: **{ $better }**, che vince circa { matches-in-100 } invece di { $other_chance }.
mistake-facing = in tavola: { $cards }
mistake-leading = eri di mano
mistake-hand = avevi { $cards }
