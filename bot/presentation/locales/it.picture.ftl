## Words inside pictures. A line shrinks to fit, so keep it short; line breaks are kept.

picture-seat = { $who ->
    [you] Tu
    [computer] Computer
    [red] Rosso
    [blue] Blu
   *[opponent] Avversario
}
picture-suit = { $suit ->
    [coins] Denari
    [swords] Spade
    [cups] Coppe
   *[clubs] Bastoni
}
picture-points = { $points ->
    [one] { $points } punto
   *[other] { $points } punti
}
picture-final-score = Punteggio finale
picture-goal = Lo scopo
picture-race = Si vince a { $target }

## Pictures: the Mariaccia table

picture-stock = Mazzo
picture-stock-empty = Mazzo finito
picture-endgame = Ultime 5 prese
picture-deal = Smazzata { $deal }
picture-trick = Presa { $trick } di { $tricks }
picture-last-trick = Ultima presa
picture-no-trick = Ancora nessuna
picture-briscola = Briscola
picture-new-briscola = Nuova briscola
picture-no-briscola =
    Nessuna, finché
    non si dichiara
    un matrimonio
picture-mariaccia-goal =
    Fai le prese e
    incassa i punti
    nell’angolo d’oro
    delle carte
picture-ended-early = Finita in anticipo
picture-marriage = Matrimonio!
picture-deal-over = Fine smazzata { $deal }
picture-leads = { $who ->
    [you] Apri tu
   *[other] Di mano
}
picture-to-lead = { $who ->
    [you] Tocca a te: apri con una carta qualsiasi
    [computer] Il computer è di mano
    [opponent] L’avversario è di mano
   *[other] Il { picture-seat } è di mano
}
picture-to-answer = { $who ->
    [you] Tocca a te: rispondi alla carta in tavola
    [computer] Il computer deve rispondere
    [opponent] L’avversario deve rispondere
   *[other] Il { picture-seat } deve rispondere
}
picture-married = { $who ->
    [you] Dichiari
    [computer] Il computer dichiara
    [opponent] L’avversario dichiara
   *[other] Il { picture-seat } dichiara
} { $count ->
    [one] un matrimonio
   *[other] { $count } matrimoni
}: +{ $points }
picture-marriage-on-offer = Re e donna! Dichiarali per { $points } punti
picture-new-deal = Carte nuove: comincia la smazzata { $deal }
picture-last-five = Ultime cinque prese: si deve rispondere al seme
picture-follow-suit = Devi rispondere al seme: { picture-suit }
picture-play-briscola = Non hai { picture-suit }: devi giocare briscola
picture-must-marry = Devi dichiarare il matrimonio
picture-wins = { $who ->
    [you] Hai vinto!
    [computer] Vince il computer
    [opponent] Vince l’avversario
   *[other] Vince il { picture-seat }!
}

## Pictures: the Solo21 table

picture-score = Punti
picture-skipped = Saltata
picture-hand = Mano { $hand }
picture-hand-won = Vinta
picture-hand-lost = Persa
picture-bust = Sballato!
picture-goal-lines =
    Fai 21,
    o batti
    l’altra fila.
    Se superi 21
    sballi e perdi
    la mano.
picture-reveal-or-skip = Scopri o salti? Sei a { $missing } dal 21
picture-outcome-twenty-one = Ventuno! La mano { $hand } vale tutti i { $points } punti
picture-outcome-bust = Mano { $hand } persa: hai sballato
picture-outcome-opponent-twenty-one = Mano { $hand } persa: l’avversario ha fatto 21
picture-outcome-opponent-bust = Mano { $hand } vinta: l’avversario ha sballato
picture-outcome-higher = Mano { $hand } vinta: il tuo totale è più alto
picture-outcome-tied = Mano { $hand } persa: a parità vince l’avversario
picture-outcome-lower = Mano { $hand } persa: il tuo totale è più basso
picture-game-over = Partita finita!
picture-game-stopped = Partita interrotta
picture-stopped-after = { $hands ->
    [0] Nessuna mano conclusa
    [one] Interrotta dopo { $hands } mano
   *[other] Interrotta dopo { $hands } mani
}
picture-out-of = su { $points }

## Pictures: charts

picture-rating = Punteggio in classifica
picture-ranked-matches = { $matches ->
    [one] { $matches } partita classificata
   *[other] { $matches } partite classificate, dalla più vecchia
}
picture-no-ranked-matches = Ancora nessuna partita classificata
picture-no-moves = Nessuna mossa giocata
picture-chance = La tua probabilità di vincere
picture-costliest = I numeri indicano le scelte più costose
picture-first-to-last = Dalla prima mossa all’ultima

## Pictures: the rules pages

picture-rules-mariaccia-cards = Dalla più forte alla più debole
picture-rules-mariaccia-tricks = Chi fa la presa?
picture-rules-mariaccia-marriages = Le quattro coppie
picture-rules-mariaccia-ending = Le ultime cinque prese
picture-rules-solo21-cards = Quanto valgono le carte
picture-rules-solo21-hand = Una mano, passo per passo
picture-rules-solo21-scoring = I punti di una mano
picture-led = Uscita
picture-answer = Risposta
picture-your-hand = Le tue carte
picture-example-briscola = In questi esempi la briscola è Coppe
picture-lesson-stronger =
    Stesso seme:
    prende la carta
    più forte
picture-lesson-other-suit =
    Altro seme:
    prende la carta
    di uscita
picture-lesson-briscola =
    La briscola
    batte ogni
    altro seme
picture-lesson-marriage = { $points } punti, e il loro seme diventa briscola
picture-duties =
    Rispondi al seme di uscita
    Se non puoi, gioca briscola
    Se non puoi, dichiara un matrimonio e gioca quel seme
    Altrimenti gioca una carta qualsiasi
picture-lesson-values = Dal 2 al 10 conta il numero. L’asso vale sempre 14
picture-step-1 =
    Si scopre la prima
    carta di ogni fila
picture-step-2 =
    Scopri o salta
    la seconda carta.
    Qui la salti
picture-step-3 =
    Scegli di nuovo.
    La scopri e
    vinci 20 a 18
picture-lesson-twenty-one =
    21 esatto:
    tutte e sei le carte
picture-lesson-higher =
    Totale più alto:
    un punto per ogni
    carta scoperta
picture-lesson-opponent-bust =
    L’avversario sballa:
    un punto per ogni
    carta scoperta
picture-lesson-bust =
    Sballi, sei sotto
    o pari: niente
