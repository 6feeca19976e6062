## Reasons. With reason-as-good after it, each must fit the table's ribbon.

the-card = the { italian-card }
the-marriage = the { $suit } marriage
matches-in-100 = { $chance }% of matches
reason-as-good = About equal: { $rival }.
reason-only-move = It is your only legal move.
reason-clinches = It scores { points } and wins { $game ->
    [briscola] the deal
   *[other] the match
}.
reason-declares = It scores 20 now and makes { $suit } the briscola: you hold { $cards }.
reason-keeps-couple = It keeps { $couple } for a marriage, worth 20.
reason-takes-more = It takes { points }; { $rival } would take { $other }.
reason-takes = It takes { $points ->
    [0] the trick
   *[other] { points }
}; { $rival } would give them { $other ->
    [0] the lead
   *[other] { $other }
}.
reason-gives-less = It gives away { $points ->
    [0] nothing
   *[other] { points }
}; { $rival } would give { $other }.
reason-feeds = The trick is your partner's, and this adds { points } to it.
reason-takes-lead = It takes the trick and the lead; { $rival } would not.
reason-leaves-lead = It leaves them the lead, so your side plays last to the next trick.
reason-forces-win = It wins { $game ->
    [briscola] the deal
   *[other] the match
} against any defence; { $rival } does not.
reason-avoids-loss = After { $rival } they can force a win; after this they can't.
reason-ends-better = With best play the rest goes { $ours }–{ $theirs }; after { $rival }, { $ours_else }–{ $theirs_else }.
reason-delays = { $suit } can wait: { $chance ->
    [100] you should
   *[other] about { $chance }% of the time you
} still declare them later.
reason-keeps-half = It keeps { $kept }: about { $times } in { $of } to marry { $mate }.
reason-keeps-briscola = It saves a briscola: { $rival } later takes about { points }.
reason-keeps-card = It keeps { $rival }, which later takes about { points }.
reason-likely-feeds = It adds { points } to your partner's trick, which { $chance ->
    [100] looks
   *[other] is about { $chance }%
} safe.
reason-likely-takes = { $chance ->
    [100] It should
   *[other] About { $chance }% to
} take the trick, for { points } more than { $rival }.
reason-risks-less = On this trick, { $rival } would cost about { points } more.
reason-draws-face-up = { $chance ->
    [100] It loses
   *[other] About { $chance }% to lose
} this trick, so { $seats ->
    [2] you draw
   *[other] your side draws
} { $face_up }.
reason-gains-later = Over the deal it does about { points } better than { $rival }.
reason-wins-more = It wins about { matches-in-100 }, and { $rival } { $other_chance }%.
reason-close-call = It is a close call with { $rival }.
reason-all-equal = All your moves are about equal here: each wins about { matches-in-100 }.

## Reviews

review-chances = Your chance of winning began at { $start }%, ranged from { $low }% to { $high }%, and ended at { $end }%.
review-clean = { $decisions ->
    [one] Your one decision was no clear mistake.
   *[other] No clear mistake in { $decisions } decisions. Well played!
}
review-method = Judged on what you could know at the time. Differences within the playouts' noise are not called mistakes.
mistake-moment = { $number }. Deal { $deal }, trick { $trick }
mistake = You played: { $played }. Better: **{ $better }**, which wins about { matches-in-100 }, against { $other_chance }%.
mistake-facing = on the table: { $cards }
mistake-leading = your lead
mistake-hand = you held { $cards }
