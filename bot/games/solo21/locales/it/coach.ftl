## The coach

solo21-odds = Punti attesi: { NUMBER($reveal, minimumFractionDigits: 2, maximumFractionDigits: 2) } se scopri, { NUMBER($skip, minimumFractionDigits: 2, maximumFractionDigits: 2) } se salti. Probabilità di sballare scoprendo: { $bust }%.
review-choices = Scelte ottimali: **{ $best } su { $decisions }** ({ $share }%).
review-expected = Il tuo punteggio: **{ $score }**. Con le stesse carte iniziali, il gioco perfetto fa in media { NUMBER($expected, maximumFractionDigits: 1) }.
review-lost = Punti persi per le tue scelte: **{ NUMBER($points, maximumFractionDigits: 1) }**.
review-abandoned = Punti persi lasciando una mano a metà: **{ NUMBER($points, maximumFractionDigits: 1) }**.
review-lucky = Punti guadagnati grazie alla fortuna: **{ NUMBER($points, maximumFractionDigits: 1) }**.
review-unlucky = Punti persi per sfortuna: **{ NUMBER($points, maximumFractionDigits: 1) }**.
review-deck = Il massimo possibile con questo mazzo, a carte scoperte: **{ $best }**.
solo21-mistake = **{ $number }. Mano { $hand }**, { $own } contro { $opposing }: { $played ->
    [reveal] hai scoperto, ma saltare
   *[skip] hai saltato, ma scoprire
} valeva { NUMBER($cost, maximumSignificantDigits: 2) } in più.
review-exact = Le probabilità sono esatte, date le carte che avevi visto.
