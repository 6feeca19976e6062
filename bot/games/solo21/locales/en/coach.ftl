## The coach

solo21-odds = Expected points: reveal { NUMBER($reveal, minimumFractionDigits: 2, maximumFractionDigits: 2) }, skip { NUMBER($skip, minimumFractionDigits: 2, maximumFractionDigits: 2) }. Chance of busting if you reveal: { $bust }%.
review-choices = Best choices: **{ $best } of { $decisions }** ({ $share }%).
review-expected = You scored **{ $score }**. From your opening cards, best play could expect { NUMBER($expected, maximumFractionDigits: 1) }.
review-lost = Points lost to choices: **{ NUMBER($points, maximumFractionDigits: 1) }**.
review-abandoned = Points lost by leaving a hand unfinished: **{ NUMBER($points, maximumFractionDigits: 1) }**.
review-lucky = Points gained by luck: **{ NUMBER($points, maximumFractionDigits: 1) }**.
review-unlucky = Points lost to luck: **{ NUMBER($points, maximumFractionDigits: 1) }**.
review-deck = The most that this deck allowed, seeing every card: **{ $best }**.
solo21-mistake = **{ $number }. Hand { $hand }**, { $own } against { $opposing }: { $played ->
    [reveal] you revealed, and skipping
   *[skip] you skipped, and revealing
} was worth { NUMBER($cost, maximumSignificantDigits: 2) } more.
review-exact = The odds are exact, given the cards that you had seen.
