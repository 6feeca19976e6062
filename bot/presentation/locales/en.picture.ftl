## Words inside pictures. A line shrinks to fit, so keep it short; line breaks are kept.

picture-seat = { $who ->
    [you] You
    [computer] Computer
    [red] Red
    [blue] Blue
   *[opponent] Opponent
}
picture-suit = { $suit ->
    [coins] Coins
    [swords] Swords
    [cups] Cups
   *[clubs] Clubs
}
picture-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
picture-final-score = Final score
picture-goal = The goal
picture-race = First to { $target } wins

## Pictures: the Mariaccia table

picture-stock = Stock
picture-stock-empty = Stock empty
picture-endgame = Last five tricks
picture-deal = Deal { $deal }
picture-trick = Trick { $trick } of { $tricks }
picture-last-trick = Last trick
picture-no-trick = None yet
picture-briscola = Briscola
picture-new-briscola = New briscola
picture-no-briscola =
    None until a king
    and queen of one
    suit are declared
picture-mariaccia-goal =
    Take tricks to
    score the points
    in each card’s
    gold corner
picture-ended-early = Ended early
picture-marriage = Marriage!
picture-deal-over = End of deal { $deal }
picture-leads = { $who ->
    [you] Your lead
   *[other] To lead
}
picture-to-lead = { $who ->
    [you] Your turn: lead any card
   *[other] { picture-seat } to lead
}
picture-to-answer = { $who ->
    [you] Your turn: answer the card on the table
   *[other] { picture-seat } to answer
}
picture-married = { $who ->
    [you] You declare
   *[other] { picture-seat } declares
} { $count ->
    [one] a marriage
   *[other] { $count } marriages
}: +{ $points }
picture-marriage-on-offer = King and queen! Declare them for { $points } points
picture-new-deal = Deal { $deal } begins with fresh cards
picture-last-five = The last five tricks: the suit led must be followed
picture-follow-suit = You must follow suit: { picture-suit }
picture-play-briscola = No { picture-suit } in hand: you must play a briscola
picture-must-marry = You must declare your marriage
picture-wins = { $who ->
    [you] You win!
    [computer] The computer wins
    [opponent] Your opponent wins
   *[other] { picture-seat } wins!
}

## Pictures: the Solo21 table

picture-score = Score
picture-skipped = Skipped
picture-hand = Hand { $hand }
picture-hand-won = Won
picture-hand-lost = Lost
picture-bust = Bust!
picture-goal-lines =
    Make 21,
    or beat the
    other row.
    Go over 21
    and you lose
    the hand.
picture-reveal-or-skip = Reveal or skip? You are { $missing } short of 21
picture-outcome-twenty-one = Twenty-one! Hand { $hand } wins all { $points } points
picture-outcome-bust = Hand { $hand } lost: you went over 21
picture-outcome-opponent-twenty-one = Hand { $hand } lost: the opponent made 21
picture-outcome-opponent-bust = Hand { $hand } won: the opponent went over 21
picture-outcome-higher = Hand { $hand } won: your total was higher
picture-outcome-tied = Hand { $hand } lost: a tie goes to the opponent
picture-outcome-lower = Hand { $hand } lost: your total was lower
picture-game-over = Nine hands played!
picture-game-stopped = Game stopped
picture-stopped-after = { $hands ->
    [0] No hand was finished
    [one] Stopped after { $hands } hand
   *[other] Stopped after { $hands } hands
}
picture-out-of = out of { $points }

## Pictures: charts

picture-rating = Rating
picture-ranked-matches = { $matches ->
    [one] { $matches } ranked match
   *[other] { $matches } ranked matches, oldest first
}
picture-no-ranked-matches = No ranked matches yet
picture-no-moves = No moves were played
picture-chance = Your chance of winning
picture-costliest = The numbers mark your costliest decisions
picture-first-to-last = From the first move to the last

## Pictures: the rules pages

picture-rules-mariaccia-cards = From strongest to weakest
picture-rules-mariaccia-tricks = Who takes the trick?
picture-rules-mariaccia-marriages = The four couples
picture-rules-mariaccia-ending = The last five tricks
picture-rules-solo21-cards = What the cards are worth
picture-rules-solo21-hand = One hand, step by step
picture-rules-solo21-scoring = How a hand scores
picture-led = Led
picture-answer = Answer
picture-your-hand = Your hand
picture-example-briscola = In these examples the briscola is Cups
picture-lesson-stronger =
    Same suit:
    the stronger
    card wins
picture-lesson-other-suit =
    Another suit:
    the card led
    wins
picture-lesson-briscola =
    A briscola
    beats every
    other suit
picture-lesson-marriage = { $points } points, and their suit becomes the briscola
picture-duties =
    Play the suit led
    If you can't, play a briscola
    If you can't, declare a marriage and play its suit
    Otherwise, play any card
picture-lesson-values = 2 to 10 count as their number. An ace is always 14
picture-step-1 =
    The first card of
    each row turns up
picture-step-2 =
    Reveal or skip
    your second card.
    Here you skip
picture-step-3 =
    Choose again.
    You reveal, and
    win 20 to 18
picture-lesson-twenty-one =
    Exactly 21:
    all six cards
picture-lesson-higher =
    Higher total:
    a point for each
    face-up card
picture-lesson-opponent-bust =
    Opponent over 21:
    a point for each
    face-up card
picture-lesson-bust =
    Over 21, lower
    or tied: nothing
