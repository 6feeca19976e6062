"""The ratings that commit 3e1e282 gives to the same matches. It runs in a checkout of that commit."""

from collections import defaultdict

from benchmarks.checkout import ScriptInCheckout
from benchmarks.ratings.club import DAYS_IN_A_SEASON, FIRST_DAY

# These imports name the modules of that commit, so they must not follow a rename in this one.
SCRIPT = f"""
import collections, datetime, json, sys
from bot.services.ratings import Tally, ceiling_of
from engine.computer.levels import STRENGTHS
from storage.results import Other, Result
for line in sys.stdin:
    (form, matches), tally, met = json.loads(line), Tally(), collections.Counter()
    levels = STRENGTHS[form]
    for day, winners, losers in matches:
        pairs = [(day, *sorted([a, b])) for a in winners for b in losers if levels.keys().isdisjoint([a, b])]
        met.update(pairs)
        if any(met[pair] > 3 for pair in pairs):
            continue
        seats = [one for pair in zip(winners, losers) for one in pair]
        when = 1 + day // {DAYS_IN_A_SEASON}, {FIRST_DAY!r} + datetime.timedelta(day)
        tally.enter([
            Result("", own, own % 2, 1, 0, member, form, "duel", *when, own % 2 == 0, 0, 0, others=tuple(
                Other(n, n % 2 == own % 2, levels.get(one), ceiling_of(one, levels))
                for n, one in enumerate(seats) if n != own
            )) for own, member in enumerate(seats) if member not in levels
        ])
    print(json.dumps([[row.period, row.user_id, row.rating] for row in tally.standings.values()]), flush=True)
"""


class EarlierRule:
    def __init__(self, checkout):
        self._script = ScriptInCheckout(checkout, SCRIPT)

    def ratings(self, club):
        """By period and member."""
        found = defaultdict(dict)
        for period, member, rating in self._script.ask([club.form, club.matches]):
            found[period][member] = rating
        return found
