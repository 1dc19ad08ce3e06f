"""Keep score for games played with real cards."""

import whistcore as wc
from whistcore import records

NORTH, EAST, SOUTH, WEST = wc.Seat

rubber = wc.Scoresheet(wc.ClassicRules(honours=True, rubber=True), dealer=SOUTH)
rubber = rubber.record_tricks(NORTH, 9, honours=3)
rubber = rubber.record_tricks(EAST, 8, honours=2)
print(f"{rubber.next_dealer} deals next.")

saved = records.dumps(rubber)  # Over the interval.
rubber = records.loads(saved, expect=wc.ClassicScoresheet).record_tricks(SOUTH, 11, honours=2)
print(wc.describe(rubber), end="\n\n")

evening = wc.Scoresheet(wc.ContractRules(deals=3))
duo = wc.Contract(wc.ContractKind.DUO, [WEST, NORTH], level=6, suit=wc.Suit.HEARTS)
evening = evening.record_contract(duo, tricks=7).record_passed_out()
misere = wc.Contract(wc.ContractKind.PETITE_MISERE, [EAST])
try:
    evening.record_contract(misere, tricks=8)
except wc.SetupError as error:
    print("Not recorded:", error)
print(wc.describe(evening.record_contract(misere, tricks=0), lang="fr"))
