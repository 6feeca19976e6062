### Every message of the bot, in Italian. Text is Discord markdown unless its section says otherwise.
### The Italian is model-written, and no native speaker has reviewed it.
### Nothing agrees with a player's gender. No article stands before a card, a name or a number
### that arrives in a placeholder, because its form would depend on the word: l’asso, il re, la donna.

language-name = Italiano

## Command descriptions: plain text, at most 100 characters

command-mariaccia = Mariaccia, il gioco di prese per due con le carte italiane
command-mariaccia-play = Gioca a Mariaccia contro il computer
option-mariaccia-play-level = Quanto è forte il computer
option-mariaccia-play-target = I punti che servono per vincere. Solo le partite a 301 valgono per la classifica
option-mariaccia-play-practice = Una partita di allenamento, fuori classifica e con il pulsante Consiglio
option-mariaccia-play-private = Il tavolo lo vedi solo tu
command-mariaccia-challenge = Sfida un altro membro a Mariaccia
option-mariaccia-challenge-opponent = Chi vuoi sfidare. Se non lo indichi, può accettare chiunque
option-mariaccia-challenge-target = { option-mariaccia-play-target }
command-solo21 = Solo21, il solitario in cui ogni carta si scopre o si salta
command-solo21-play = Gioca nove mani di Solo21
option-solo21-play-practice = { option-mariaccia-play-practice }
option-solo21-play-private = { option-mariaccia-play-private }
command-solo21-daily = Gioca la smazzata del giorno: stesso mazzo per tutti, un solo tentativo a testa
command-resume = Riprendi qui la partita lasciata in sospeso
option-resume-game = Quale gioco. Se non lo indichi, l’ultimo a cui hai giocato
command-leaderboard = Le classifiche di questo server
option-leaderboard-game = Quale gioco
option-leaderboard-sort = Quale classifica
option-leaderboard-period = Di questa settimana, di questa stagione o di sempre
option-leaderboard-season = Il numero di una stagione passata
command-stats = Risultati, scontri diretti e grafico del rating di un membro
option-stats-member = Di chi. Se non lo indichi, i tuoi
command-history = Le tue partite passate, da rivedere, analizzare o scaricare
command-help = Che cosa fa questo bot, in una schermata
command-rules = Come si gioca, con le figure
option-rules-game = Quale gioco
command-preferences = Scegli il tema, la lingua e se vedere immagini o solo testo
option-preferences-theme = L’aspetto delle carte e del tavolo
option-preferences-language = La lingua in cui ti parla il bot
option-preferences-display = Immagini, oppure solo testo
command-privacy = I dati che questo bot conserva su di te
command-privacy-export = Scarica tutti i dati conservati su di te
command-privacy-delete = Cancella tutti i dati conservati su di te
command-admin = Gestisci i giochi di carte di questo server
command-admin-settings = Guarda o cambia le impostazioni di questo server
option-admin-settings-language = La lingua dei tavoli pubblici
option-admin-settings-theme = Il tema per chi non ne ha scelto uno
option-admin-settings-turn-limit = I minuti per un turno, dopo i quali chi aspetta può chiedere la vittoria a tavolino
option-admin-settings-level = Il livello del computer quando non ne viene indicato uno
option-admin-settings-mariaccia = Se si può giocare a Mariaccia
option-admin-settings-solo21 = Se si può giocare a Solo21
option-admin-settings-allow-channel = Aggiungi un canale all’elenco di quelli in cui si può giocare
option-admin-settings-remove-channel = Togli un canale da quell’elenco
option-admin-settings-all-channels = Svuota l’elenco, così si può giocare in tutti i canali
command-admin-matches = Elenca le partite di questo server
option-admin-matches-status = Quelle in corso o quelle concluse
command-admin-end = Interrompi una partita in corso, senza risultato
option-admin-end-match = Scrivi il nome di chi gioca o il codice della partita
command-admin-void = Invalida una partita conclusa togliendola dalle classifiche, o ripristinala
option-admin-void-match = { option-admin-end-match }
command-admin-block = Impedisci a un membro di giocare e toglilo dalle classifiche
option-admin-block-member = Chi vuoi bloccare
command-admin-unblock = Permetti a un membro bloccato di tornare a giocare
option-admin-unblock-member = Chi vuoi sbloccare
command-admin-season = Chiudi la stagione e apri la prossima, o azzera i risultati di un membro
option-admin-season-reset-member = Azzera solo i risultati di questo membro, senza chiudere la stagione
command-admin-export = Scarica le classifiche per un foglio di calcolo
option-admin-export-period = { option-leaderboard-period }
option-admin-export-season = { option-leaderboard-season }
command-admin-log = Chi ha fatto cosa, e quando
command-admin-check = Che cosa manca al bot in questo canale

## Choices, also used as names and button labels: plain text, short

choice-mariaccia = Mariaccia
choice-solo21 = Solo21
choice-easy = Facile
choice-normal = Normale
choice-hard = Difficile
choice-expert = Esperto
choice-rating = Rating
choice-wins = Vittorie
choice-points = Punti
choice-live = In diretta
choice-best = Record
choice-average = Media
choice-daily = Smazzata del giorno
choice-week = Settimana
choice-season = Stagione
choice-all = Di sempre
choice-auto = Scelta automatica
choice-happy-days = Happy Days
choice-classic = Classico
choice-pictures = Immagini
choice-text = Testo
choice-open = In corso
choice-finished = Concluse

## Buttons: plain text, as short as a phone needs

button-reveal = Scopri
button-skip = Salta
button-rules = Regole
button-rules-of = Regole di { $game }
button-hint = Consiglio
button-resign = Abbandona
button-confirm-resign = Sì, abbandono
button-keep-playing = Continuo
button-rematch = Rivincita
button-review = Analisi
button-share = Condividi
button-accept = Accetta
button-decline = Rifiuta
button-withdraw = Ritira
button-my-hand = Le mie carte
button-refresh = Aggiorna
button-claim = Chiedi vittoria
button-first = Inizio
button-previous = Indietro
button-next = Avanti
button-ahead = +10
button-last = Fine
button-find-me = Trovami
button-history = Tutte le partite
button-record = Scarica
button-step-through = Mossa per mossa
button-position = Posizione { $number }
button-cancel = Annulla
button-undo = Ripristina
button-confirm-end = Sì, interrompi
button-confirm-void = Sì, invalida
button-confirm-restore = Sì, ripristina
button-confirm-season = Sì, chiudi la stagione
button-confirm-reset = Sì, azzera
button-confirm-erase = Sì, cancella i miei dati

## Every table

computer = Computer
anonymous = Utente senza nome
practice = Allenamento
points = { $points ->
    [one] { $points } punto
   *[other] { $points } punti
}
match-id = Partita { $id }
seal = Hash del mazzo { $seal }
lacking = Qui mi manca il permesso **{ $permission }**. Si gioca lo stesso; `/admin check` spiega come concederlo.
note-stale = Quel pulsante era di un turno precedente, quindi non ha avuto effetto. Ecco il tavolo aggiornato.
note-unfinished = Avevi già questa partita in corso. Finiscila, o abbandona, per cominciarne un’altra.
note-daily-again = La smazzata del giorno si gioca una volta sola, e questo è il tuo tentativo.
also-unfinished = { $games ->
    [one] Qui hai un’altra partita in sospeso:
   *[other] Qui hai altre { $games } partite in sospeso:
}
resign-match = Vuoi abbandonare? Perderai la partita.
resign-solitaire = Vuoi interrompere la partita? Restano validi i punti fatti finora.
hint = 💡 **{ $move }**. { $reason }
winner = 🏁 { $name } vince { $won } a { $lost }.
winner-early = 🏁 Vince { $name }.
final-score = 🏁 Punteggio finale: { $points } su 54.
ending-resigned = { $name } ha abbandonato.
ending-claimed = { $name } ha esaurito il tempo.
ending-expired = { $name } ha lasciato la partita ferma troppo a lungo.
ended-by-admin = Un admin ha interrotto questa partita. Non conta per nessuno.
match-void = Un admin ha invalidato questa partita, che quindi è fuori classifica.
unranked-practice = Le partite di allenamento non valgono per la classifica.
unranked-target = Solo le partite a 301 valgono per la classifica.
unranked-surplus = Fuori classifica: tra le stesse due persone contano solo le prime { $matches } partite del giorno.
rating-change = { $name }: rating { NUMBER($before, useGrouping: 0) } → **{ NUMBER($after, useGrouping: 0) }** ({ $change })
rating-unmoved = Un risultato scontato non sposta il rating.
rank = { $rank }º posto
rank-change = { $before }º → **{ $after }º posto**

## The Mariaccia table

suit-coins = Denari
suit-swords = Spade
suit-cups = Coppe
suit-clubs = Bastoni
italian-card = { $rank ->
    [1] Asso
    [8] Fante
    [9] Donna
    [10] Re
   *[other] { $rank }
} di { $suit }
couple = Re e Donna di { $suit }
move-marriage = Dichiara { $couple }
guide-mariaccia = 👋 Tocca A–E per giocare una carta. La presa va alla più forte del seme di uscita; assi e tre danno più punti.
mariaccia-alt = Il tavolo di Mariaccia. Il punteggio è { $first } a { $second }, e si vince a { $target }.
deal-number = Smazzata { $number }
briscola = Briscola: { $suit }
no-briscola = Briscola: ancora nessuna
stock = Mazzo: { $cards }
on-the-table = In tavola: { $card }, { points }.
declared-cards = Carte mostrate in un matrimonio e non ancora giocate: { $cards }.
your-hand = Le tue carte:
slot = { $letter }: { $card }, { points }.
slot-barred = { $letter }: { $card }, { points }. Ora non si può giocare.
last-trick = Ultima presa: { $led }, poi { $answer }. Prende { $name }: { points }.
deal-ended = Fine della smazzata { $number }
deal-share = { $name }: { $tricks } di prese + { $marriages } di matrimoni = { $total }
married = 💍 { $name } ha dichiarato { $couple }, +{ $points }.
your-lead = Sei di mano: apri tu.
their-lead = { $name } è di mano.
your-answer = { $name } apre: { $card }. Come rispondi?
their-answer = { $name } apre: { $card }. Risponde { $next }.
last-five = ⚠️ Ultime cinque prese: rispondi al seme se puoi; se no, gioca una briscola; se no, dichiara un matrimonio.
duty-follow-suit = Devi rispondere al seme.
duty-play-briscola = Non puoi rispondere al seme, quindi devi giocare briscola.
duty-must-marry = Non puoi né rispondere al seme né giocare briscola, quindi devi dichiarare il matrimonio.

## The Solo21 table

joker = Jolly (0)
french-card = { $value ->
    [11] Fante
    [12] Donna
    [13] Re
    [14] Asso
   *[other] { $value }
} di { $suit ->
    [C] Fiori
    [D] Quadri
    [H] Cuori
   *[S] Picche
} ({ $value })
skipped = saltata
face-down = coperta
guide-solo21 = 👋 «Scopri» aggiunge la prossima carta al tuo totale; «Salta» la lascia coperta. Batti l’altra fila senza superare 21.
hand-number = Mano { $number } di { $hands }
opponent-row = Avversario: { $cards } = **{ $total }**
player-row = Tu: { $cards } = **{ $total }**
hands-so-far = Punti, mano per mano: { $points }.
finished-hand = La mano appena finita:
current-hand = Questa mano:
solo21-choice = Scopri o salti la { $card ->
    [2] seconda
   *[other] terza
} carta?
last-hand = Mano { $number }: { $outcome }
outcome-twenty-one = 21 esatto! Hai vinto { points }.
outcome-bust = persa. Hai sballato con { $mine }.
outcome-opponent-twenty-one = persa. L’avversario ha fatto 21 esatto.
outcome-opponent-bust = vinta, { points }. L’avversario ha sballato con { $theirs }.
outcome-higher = vinta { $mine } a { $theirs }, { points }.
outcome-tied = persa. Pareggio a { $mine }, e a parità vince l’avversario.
outcome-lower = persa { $mine } a { $theirs }.
daily-title = Solo21 del giorno · { $day }
daily-closes = La smazzata di oggi si chiude { $when }.
daily-shared = { $name } · **{ $points }**/54 · 🔥 serie di { $streak ->
    [one] { $streak } giorno
   *[other] { $streak } giorni
}

## Matches between members

invitation = **{ $challenger }** sfida **{ $opponent }** a una partita a { $target }.
invitation-open = **{ $challenger }** lancia una sfida aperta a tutti: si vince a { $target }.
invitation-lapses = L’invito scade { $when }.
invitation-declined = { $opponent } ha rifiutato la sfida di { $challenger }.
invitation-withdrawn = La sfida di { $challenger } è stata ritirata.
invitation-lapsed = La sfida di { $challenger } è scaduta.
guide-duel = 👋 Se sei in partita, premi **Le mie carte** per vederle e giocarle.
claimable = Se la mossa non arriva, { $name } può chiedere la vittoria a tavolino { $when }.
your-turn = { $mention }, tocca a te contro { $name }.

## The coach

reason-only-move = È l’unica mossa consentita.
reason-wins-match = Così arrivi al traguardo e vinci la partita.
reason-declare-marriage = Vale 20 punti e quel seme diventa briscola.
reason-solved-ending = Il mazzo è finito, quindi le carte rimaste sono tutte note, e questa è la giocata migliore.
reason-delay-marriage = Il matrimonio ti renderà di più se aspetti a dichiararlo.
reason-take-points = Fai la presa e ne incassi i punti.
reason-take-lead = Fai la presa, così la prima pescata e l’uscita toccano a te.
reason-save-briscola = Questa presa non vale una briscola.
reason-cash-winner = Solo un nuovo matrimonio potrebbe battere questa carta: mettine al sicuro i punti.
reason-keep-couple = Così tieni un re o una donna che può ancora sposarsi.
reason-give-nothing = È una scartina: non rischi punti.
reason-give-least = È la carta con cui rischi meno punti.
reason-best-chances = È la mossa che ha vinto più spesso, provando le possibili disposizioni delle carte nascoste.
reason-rule-of-thumb = Una mossa di buon senso; richiedi tra un attimo, quando l’analisi sarà pronta.
solo21-odds = Punti attesi: { NUMBER($reveal, minimumFractionDigits: 2, maximumFractionDigits: 2) } se scopri, { NUMBER($skip, minimumFractionDigits: 2, maximumFractionDigits: 2) } se salti. Probabilità di sballare scoprendo: { $bust }%.
review-working = 🔎 Sto analizzando la tua partita…
review-title = Analisi della partita di { $game }
review-nothing = In questa partita non hai fatto nessuna scelta, quindi non c’è niente da analizzare.
review-chances = La tua probabilità di vincere: { $start }% all’inizio, { $low }% nel momento peggiore, { $high }% nel migliore, { $end }% alla fine.
review-clean = { $decisions ->
    [one] Nessun errore evidente nella tua unica scelta.
   *[other] Nessun errore evidente in { $decisions } scelte. Bella partita!
}
review-method = Il giudizio si basa su ciò che potevi sapere in quel momento. Le differenze entro il margine di incertezza del calcolo non contano come errori.
mistake-moment = { $number }. Smazzata { $deal }, presa { $trick }
mistake = La tua mossa: { $played }. Meglio: **{ $better }** (+{ $cost }% di probabilità di vincere).
mistake-facing = in tavola: { $card }
mistake-leading = eri di mano
mistake-hand = avevi { $cards }
review-choices = Scelte ottimali: **{ $best } su { $decisions }** ({ $share }%).
review-expected = Il tuo punteggio: **{ $score }**. Con le stesse carte iniziali, il gioco perfetto fa in media { NUMBER($expected, maximumFractionDigits: 1) }.
review-lost = Punti persi per le tue scelte: **{ NUMBER($points, maximumFractionDigits: 1) }**.
review-lucky = Punti guadagnati grazie alla fortuna: **{ NUMBER($points, maximumFractionDigits: 1) }**.
review-unlucky = Punti persi per sfortuna: **{ NUMBER($points, maximumFractionDigits: 1) }**.
review-deck = Il massimo possibile con questo mazzo, a carte scoperte: **{ $best }**.
review-exact = Le probabilità sono esatte, date le carte che avevi visto.

## Leaderboards and a player's pages

page-of = Pagina { $page } di { $pages }
players = { $players ->
    [one] { $players } partecipante
   *[other] { $players } partecipanti
}
games = { $games ->
    [one] { $games } partita
   *[other] { $games } partite
}
season-number = Stagione { $season }
board-empty = Questa classifica è ancora vuota. Inaugurala tu, con `/{ $game } play`.
live-empty = Non ci sono partite in corso. Cominciane una con `/mariaccia play` o `/mariaccia challenge`.
first-to = si vince a { $target }
your-place = La tua posizione
not-on-board = Non sei ancora in questa classifica.
provisional = rating provvisorio
provisional-note = ? indica un rating provvisorio, con meno di { $matches } partite
average-note = Per la media servono { $games } partite
measure-rating = { NUMBER($value, useGrouping: 0) }
measure-wins = { $value ->
    [one] { $value } vittoria
   *[other] { $value } vittorie
}
measure-points = { $value ->
    [one] { $value } punto
   *[other] { $value } punti
}
measure-best = { measure-points }
measure-average = media { NUMBER($value, minimumFractionDigits: 1, maximumFractionDigits: 2) }
won-lost = { $wins ->
    [one] { $wins } vinta
   *[other] { $wins } vinte
}, { $losses ->
    [one] { $losses } persa
   *[other] { $losses } perse
}
best = record { $points }
feats = { $board ->
    [mariaccia] { $count ->
        [one] { $count } matrimonio
       *[other] { $count } matrimoni
    }
   *[other] { $count ->
        [one] { $count } volta ventuno
       *[other] { $count } volte ventuno
    }
}
winning-streak = { $length ->
    [one] ultima vinta
   *[other] { $length } vinte di fila
}
losing-streak = { $length ->
    [one] ultima persa
   *[other] { $length } perse di fila
}
rating = rating { NUMBER($rating, useGrouping: 0) }
stats-title = I numeri di { $name }
stats-note = Tutte le partite classificate giocate in questo server.
no-games-yet = ancora nessuna partita classificata
head-to-head = Scontri diretti
rating-curve = Il rating in { $matches ->
    [one] { $matches } partita
   *[other] { $matches } partite
}: da { $first } a { $last }, minimo { $low }, massimo { $high }.
history-title = Le tue partite passate
history-empty = Qui non hai ancora concluso nessuna partita.
history-pick = Apri una partita
verdict-won = vinta
verdict-lost = persa
verdict-void = invalidata
move-of = Mossa { $move } di { $moves }
record-ready = Ecco la trascrizione della partita. `mariaccia replay` la legge e ne verifica i mazzi con l’hash che il tavolo mostrava fin dall’inizio: `{ $seal }`

## Help and preferences

help-title = Due giochi di carte
help = **Mariaccia**: fai le prese, fai sposare re e donne e arriva a 301 prima dell’avversario.
    `/mariaccia play` contro il computer
    `/mariaccia challenge` contro un altro membro

    {"**"}Solo21**: nove mani in cui scopri o salti.
    `/solo21 play` quando vuoi
    `/solo21 daily` lo stesso mazzo per tutti

    È la prima volta? Aggiungi `practice:true` per giocare con i consigli.
    `/resume` ritrova la partita in sospeso
    `/leaderboard`, `/stats` e `/history` tengono il conto
    `/preferences` imposta tema, lingua e immagini o testo
    `/privacy` esporta o cancella i tuoi dati
    `/admin` è per chi gestisce il server
help-support = Domande o problemi: { $link }
preferences-title = Le tue preferenze
preferences =
    Tema: **{ $theme }**
    Lingua: **{ $language }**
    Visualizzazione: **{ $display }**
preferences-note = Puoi cambiarle con le opzioni di questo comando. Valgono in tutti i server.

## The rules pages

rules-ruling-note = ⚖️ indica una regola della casa: è così che il bot risolve un punto che le regole pubblicate lasciano aperto.
rules-mariaccia-cards-title = Mariaccia: le carte
rules-mariaccia-cards-alt = Le carte di un seme dalla più forte alla più debole, con i loro punti: asso 11, tre 10, re 4, donna 3, fante 2, le altre niente.
rules-mariaccia-cards =
    Si gioca in due, a prese, e vince chi arriva prima a **301** punti.
    Le quaranta carte hanno quattro semi: Denari 🪙, Spade ⚔️, Coppe 🏆 e Bastoni 🪵. Dalla più forte alla più debole:
    - Asso (1): **11** punti
    - Tre: **10** punti
    - Re (10): **4** punti
    - Donna (9): **3** punti
    - Fante (8): **2** punti
    - 7, 6, 5, 4, 2: niente
rules-mariaccia-tricks-title = Mariaccia: la presa
rules-mariaccia-tricks-alt = Tre prese: una carta più forte del seme di uscita prende, una carta di un altro seme no, e la briscola batte ogni altro seme.
rules-mariaccia-tricks =
    Hai in mano cinque carte, dalla A alla E. Chi è di mano apre, e finché c’è il mazzo si risponde con **una carta qualsiasi**.
    Chi risponde prende se gioca una carta più forte dello stesso seme, o una **briscola** su un altro seme. Altrimenti prende chi ha aperto.
    Chi prende incassa i punti delle due carte, pesca prima e apre la presa successiva. La carta pescata va al posto di quella giocata.
    ⚖️ La prima uscita si alterna da una smazzata all’altra.
rules-mariaccia-marriages-title = Mariaccia: i matrimoni
rules-mariaccia-marriages-alt = Le quattro coppie: il re e la donna di ogni seme.
rules-mariaccia-marriages =
    Ogni smazzata comincia senza briscola. Se hai in mano **re e donna dello stesso seme**, un pulsante ti permette di dichiararli: segni subito **20** punti e il loro seme diventa briscola, anche se ce n’era già una.
    Le coppie sono Richie & Lory Beth (Spade), Howard & Marion (Denari), Chachie & Joanie (Bastoni) e Fonzie & Leather (Coppe).
    ⚖️ Dichiari al tuo turno, che tu apra o risponda, e poi giochi una carta. La nuova briscola vale già per la presa in corso.
    ⚖️ Le due carte si mostrano, restano in mano e non c’è obbligo di giocarle.
    ⚖️ Una sola dichiarazione per turno, e ogni seme una sola volta per smazzata, dalla prima presa all’ultima.
rules-mariaccia-ending-title = Mariaccia: le ultime cinque prese
rules-mariaccia-ending-alt = Gli obblighi di chi risponde quando il mazzo è finito, in ordine.
rules-mariaccia-ending =
    Finito il mazzo, chi apre gioca ancora ciò che vuole, ma chi risponde deve:
    1. rispondere al seme, senza obbligo di superare la carta;
    2. se non può, giocare briscola;
    3. ⚖️ se non ha nemmeno briscola, dichiarare un matrimonio, se ce l’ha, e giocare la nuova briscola;
    4. altrimenti, giocare una carta qualsiasi.

    I punti si sommano di smazzata in smazzata, e in ognuna le carte ne valgono 120.
    ⚖️ Chi raggiunge il traguardo vince all’istante, con una presa o con un matrimonio.
rules-solo21-hand-title = Solo21: una mano
rules-solo21-hand-alt = Una mano in tre passi: si scoprono le prime carte, chi gioca salta la seconda, poi scopre la terza e vince 20 a 18.
rules-solo21-hand =
    Avvicinati a **21** più dell’avversario, senza sballare. Avete tre carte coperte a testa, e contano solo quelle che vengono scoperte.
    1. Si scopre la prima carta di ogni fila.
    2. **Scopri** o **salti** la tua seconda carta. L’avversario scopre la sua.
    3. Scegli di nuovo per la terza. L’avversario scopre la sua, a meno che non abbia già 17 o più.

    ⚖️ La mano finisce appena uno dei due totali arriva a 21 o lo supera.
rules-solo21-cards-title = Solo21: le carte
rules-solo21-cards-alt = I valori delle carte: jolly 0, dal due al dieci il loro numero, fante 11, donna 12, re 13, asso 14.
rules-solo21-cards =
    Non è il blackjack. Le carte dal 2 al 10 valgono il loro numero.
    ⚖️ Il fante (J) vale **11**, la donna (Q) **12**, il re (K) **13**, l’asso sempre **14** e il jolly **0**.
    Nove mani da sei carte esauriscono il mazzo da 54, quindi conviene ricordare che cosa è già uscito.
    ⚖️ Le carte rimaste coperte non si vedono fino alla fine della partita.
rules-solo21-scoring-title = Solo21: il punteggio
rules-solo21-scoring-alt = Quattro finali: 21 esatto vale sei punti; se hai il totale più alto o l’avversario sballa, un punto per ogni carta scoperta; in ogni altro caso niente.
rules-solo21-scoring =
    - Fai 21 esatto: **6 punti**.
    - Chiudi più in alto, o l’avversario sballa: **un punto per ogni carta scoperta**, in entrambe le file.
    - Sballi, chiudi più in basso o alla pari, o l’avversario fa 21: niente.

    Il punteggio è la somma delle nove mani, da 0 a 54. Il record di chi ha inventato il gioco è 37. Riesci a eguagliarlo?

## A member's data

privacy-export-ready = Ecco tutti i dati conservati su di te, tranne le carte ancora segrete.
erase-question = **Vuoi cancellare tutti i tuoi dati, in tutti i server?** Non si può tornare indietro.
    - Server in cui compari: { $servers }. Nome, rating e preferenze vengono cancellati.
    - Partite concluse: { $finished }. Chi ha giocato contro di te conserva i propri risultati, senza il tuo nome.
    - Partite in sospeso: { $unfinished }. Valgono come abbandonate.
    - Un server in cui hai un blocco conserva il tuo id, senza il nome.
erase-done = I tuoi dati sono stati cancellati.
cancelled = Operazione annullata. Non è cambiato nulla.

## Admins

settings-title = Impostazioni
settings =
    Lingua: **{ $language }**
    Tema: **{ $theme }**
    Tempo per turno: **{ $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minuti
    }**
    Livello del computer: **{ $level }**
    Giochi: **{ $games }**
    Canali: { $channels }
settings-note = Puoi cambiarle con le opzioni di questo comando. Le partite in corso si possono sempre finire.
no-games-on = nessuno
all-channels = **tutti**
matches-open = Partite in corso
matches-finished = Partite concluse
matches-none = Non ce ne sono.
end-question = Vuoi interrompere questa partita? Non conterà per nessuno e non si potrà riprendere.
end-done = La partita `{ $id }` è stata interrotta.
void-question = Vuoi invalidare questa partita? Le classifiche saranno ricalcolate come se non fosse stata giocata. Potrai ripristinarla.
void-done = Partita invalidata e classifiche ricalcolate.
restore-question = Questa partita è stata invalidata. Vuoi rimetterla in classifica?
restore-done = Partita ripristinata e classifiche ricalcolate.
block-done = Hai bloccato { $name }: non può giocare qui ed è fuori dalle classifiche. `/admin unblock` toglie il blocco.
block-already = Per { $name } c’era già un blocco.
unblock-done = { $name } può giocare di nuovo e torna in classifica.
unblock-already = Per { $name } non c’era nessun blocco.
season-question = **Vuoi chiudere la stagione { $season }?** Il podio sarà annunciato in questo canale e la stagione { $next } partirà con le classifiche vuote. Non si può tornare indietro.
season-done = La stagione { $season } è chiusa.
season-over = 🏆 La stagione { $season } è finita
season-begins = Ora comincia la stagione { $next }. Le classifiche finali restano in `/leaderboard season:{ $season }`.
reset-question = **Vuoi azzerare i risultati di { $name } nella stagione { $season }?** { $results ->
        [one] Il suo unico risultato esce
       *[other] I suoi { $results } risultati escono
    } da tutte le classifiche. Gli avversari conservano i propri. Non si può tornare indietro.
reset-done = I suoi risultati sono stati azzerati.
export-ready = Ecco le classifiche, in { $rows ->
    [one] { $rows } riga
   *[other] { $rows } righe
}.
log-title = Registro degli admin
log-empty = Non è ancora stato fatto nulla.
deed-settings = { $admin } ha impostato `{ $detail }`
deed-end = { $admin } ha interrotto la partita `{ $detail }`
deed-void = { $admin } ha invalidato la partita `{ $detail }`
deed-restore = { $admin } ha ripristinato la partita `{ $detail }`
deed-block = { $admin } ha bloccato { $member }
deed-unblock = { $admin } ha sbloccato { $member }
deed-season = { $admin } ha chiuso la stagione { $detail }
deed-reset = { $admin } ha azzerato i risultati di { $member } nella stagione { $detail }
deed-export = { $admin } ha esportato le classifiche di `{ $detail }`
check-title = Il bot in questo canale
check-fine = Non manca nulla.
check-how = Per concedere un permesso apri **Modifica canale › Permessi**, aggiungi il ruolo del bot e attiva il permesso. Per un thread valgono quelli del suo canale.
permission-view-channel = Visualizzare il canale
permission-send-messages = Inviare messaggi
permission-send-in-threads = Inviare messaggi nei thread
permission-attach-files = Allegare file
without-view-channel = il tavolo pubblico di una partita tra membri smette di aggiornarsi dopo 15 minuti.
without-send-messages = chi è assente potrebbe non ricevere l’avviso che è il suo turno.
without-send-in-threads = { without-send-messages }
without-attach-files = i tavoli sono mostrati come testo.

## Refusals

refusal-game-over = Questa partita è finita.
refusal-unknown-move = In questo gioco quella mossa non esiste.
refusal-not-in-hand = Non hai in mano quella carta.
refusal-follow-suit = Nelle ultime cinque prese devi rispondere al seme, se puoi.
refusal-play-briscola = Nelle ultime cinque prese, se non puoi rispondere al seme devi giocare briscola.
refusal-must-marry = Nelle ultime cinque prese, se non puoi né rispondere al seme né giocare briscola devi dichiarare il matrimonio.
refusal-no-couple = Per un matrimonio devi avere in mano il re e la donna dello stesso seme.
refusal-already-married = Ogni seme si può dichiarare una sola volta per smazzata.
refusal-one-marriage-a-turn = Puoi dichiarare un solo matrimonio per turno. Ora gioca una carta.
refusal-not-your-turn = Non tocca ancora a te.
refusal-not-your-table = Questo non è il tuo tavolo. Aprine uno con `/{ $game } play`.
refusal-not-your-question = Quella domanda era per un’altra persona.
refusal-nothing-to-resume = Qui non hai partite in sospeso. Cominciane una con `/mariaccia play` o `/solo21 play`.
refusal-no-such-match = In questo server quella partita non esiste.
refusal-damaged = I dati di questa partita sono danneggiati: è stata accantonata e non conta per nessuno. Puoi cominciarne una nuova.
refusal-server-only = Si può fare solo in un server.
refusal-admins-only = Serve il permesso **Gestire il server**.
refusal-blocked = Un admin ti ha tolto la possibilità di giocare in questo server.
refusal-wrong-channel = In questo server si gioca in { $channels }.
refusal-game-off = In questo server non si può giocare a { $game ->
    [mariaccia] { choice-mariaccia }
   *[solo21] { choice-solo21 }
}.
refusal-challenge-self = Non puoi sfidarti. Prova `/mariaccia play` contro il computer.
refusal-challenge-bot = I bot non accettano sfide. Per giocare con me usa `/mariaccia play`.
refusal-opponent-blocked = Quel membro è bloccato e non può giocare in questo server.
refusal-already-invited = Il tuo ultimo invito è ancora aperto. Ritiralo, o lascialo scadere, per mandarne un altro.
refusal-not-your-invitation = Questo invito è per un’altra persona.
refusal-not-your-challenge = Solo chi ha lanciato la sfida può ritirarla.
refusal-invitation-taken = Un’altra persona ha accettato prima di te. Lancia la tua sfida con `/mariaccia challenge`.
refusal-not-begun = Questa partita non è cominciata.
refusal-claim-own-turn = Tocca a te: solo chi sta aspettando può chiedere la vittoria a tavolino.
refusal-claim-early = Il tempo non è ancora scaduto. Potrai chiedere la vittoria a tavolino { $when }.
refusal-daily-spent = Hai già usato il tuo tentativo di oggi. La prossima smazzata si apre { $when }.
refusal-daily-secret = Il mazzo di oggi resta segreto fino alla fine della giornata, { $when }.
refusal-not-finished = Bisogna aspettare la fine della partita.
refusal-hint-ranked = I consigli ci sono solo nelle partite di allenamento. Cominciane una con `practice:true`.
refusal-review-running = Sto ancora lavorando alla tua ultima analisi.
refusal-review-limit = Hai esaurito le analisi disponibili in un’ora. Riprova { $when }.
refusal-no-such-season = Quella stagione non è ancora cominciata: siamo alla stagione { $season }.
refusal-no-such-sort = { $game ->
    [mariaccia] Le classifiche di Mariaccia sono Rating, Vittorie, Punti e In diretta.
   *[solo21] Le classifiche di Solo21 sono Record, Media e Smazzata del giorno.
}
refusal-too-many-channels = L’elenco può contenere al massimo { $most } canali. Prima togline uno.
refusal-already-over = Quella partita è già finita.
refusal-void-unfinished = Si può invalidare solo una partita conclusa. Per interromperne una in corso usa `/admin end`.
refusal-season-closed = La stagione { $season } è già chiusa.
refusal-unknown = Non riconosco più quel pulsante o comando. `/help` elenca i comandi e `/resume` ritrova la tua partita.
refusal-slow-down = Vai troppo in fretta. Aspetta un attimo e riprova.
refusal-busy = In questo momento ho troppo da fare e non ho eseguito la richiesta. Riprova tra poco.
refusal-restarting = Mi sto riavviando e non ho eseguito la richiesta. Riprova tra poco.
refusal-storage = In questo momento non riesco a salvare: non è cambiato nulla e la tua partita è rimasta com’era. Riprova più tardi.
refusal-undelivered = Discord non ha accettato la mia risposta. Non si è perso nulla: premi di nuovo, oppure usa `/resume`.
refusal-error = Qualcosa è andato storto da parte mia. La tua partita è al sicuro: riprova, oppure usa `/resume`.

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

picture-rating = Rating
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
