"""What the coach can say of a move in Scopa."""

from enum import StrEnum


class Claim(StrEnum):
    """With the names of its figures. "It" is the move, and "the rival" is the one compared with it.

    Of several that hold, the earliest here is told first.
    """

    # Certain, from the seat's view.
    SWEEPS = "sweeps"
    WINS_SETTEBELLO = "wins-settebello"
    KEEPS_SETTEBELLO = "keeps-settebello"  # The rival lays it down, where (unseen) cards can take it.
    GUARDS_SETTEBELLO = "guards-settebello"  # It lies there, for (unseen) cards to take, against (other).
    AVOIDS_SWEEP = "avoids-sweep"  # The rival leaves a (total), which (unseen) cards sweep. It leaves none.
    FEWER_SWEEPERS = "fewer-sweepers"  # Each leaves a sweep: it to (unseen) cards, and the rival to (other).
    WINS_SEVENS = "wins-sevens"  # So many (cards), which gives the side a (total).
    KEEPS_SEVEN = "keeps-seven"  # The rival lays one down.
    WINS_COINS = "wins-coins"  # So many (cards), which gives the side a (total).
    KEEPS_PAIRED = "keeps-paired"  # The side deals. It leaves so many values (odd), and the rival (other).
    UNPAIRS = "unpairs"  # The same, where the other side deals.
    DENIES_SEVENS = "denies-sevens"  # After the rival, and not after it, the (unseen) sevens can capture.
    RAISES_PRIMIERA = "raises-primiera"  # It wins a (card), the side's best of its suit, worth (points).
    KEEPS_COIN = "keeps-coin"  # The rival lays one down.
    WINS_CARDS = "wins-cards"  # So many (cards), which gives the side a (total).
    # Rules of thumb, which are certain too and have no rival.
    RISKS_SWEEP = "risks-sweep"  # It leaves a (total), which (unseen) cards sweep.
    NOBODY_TAKES = "nobody-takes"  # No unseen card can capture anything after it.
    SWEEPERS_GONE = "sweepers-gone"  # It leaves a (total) that no unseen card has.
    LAYS_FROM_PAIR = "lays-from-pair"  # The hand keeps another of its value (total); (unseen) are out.
    TOO_MUCH_TO_SWEEP = "too-much-to-sweep"  # It leaves a (total) over 10.
    LAYS_SPARE = "lays-spare"  # It lays down a card that is no coin, seven, six or ace.
    ONLY_MOVE = "only-move"
    # Certain with best play, in a solved last hand.
    FORCES_WIN = "forces-win"  # Of the match. The rival does not.
    ENDS_BETTER = "ends-better"  # The deal's points go (ours, theirs), against (ours_else, theirs_else).
    ENDS = "ends"  # The deal's points go (ours, theirs).
    # Averages over the ways that the hidden cards could lie.
    TAKES_LAST = "takes-last"  # The side makes the last capture with (chance), against (other_chance).
    LIKELIER_POINT = "likelier-point"  # The side wins a (point) with (chance), against (other_chance).
    BETTER_FOR_SCOPE = "better-for-scope"  # The side ends (scope) better off in scope.
    WINS_MORE = "wins-more"  # The match is won with (chance), against (other_chance).
    CLOSE_CALL = "close-call"  # The trial can't tell it from the rival, or barely.
    AS_GOOD = "as-good"  # The rival is about equal.
    BEST_CHANCE = "best-chance"  # No move is better, and it wins the match with (chance).
