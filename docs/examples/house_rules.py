"""A club's table: its own amounts, fewer contracts, and a score that sums to zero."""

import attrs

import whistcore as wc
from whistcore import records

Kind = wc.ContractKind

club = wc.ContractRules(
    special_order=[Kind.PICOLO, Kind.TROU, Kind.GRANDE_MISERE, Kind.CHELEM],
    points={Kind.PICOLO: 24, (Kind.SOLO, 5): [-15, -15, -15, -15, -15, 10, 12, 14, 20]},
    defenders_pay=True,
    trou_compulsory=True,
)
print("Picolo:", *club.points_by_tricks(Kind.PICOLO))
print("Trou at 7:", *attrs.evolve(club, trou_target=7).points_by_tricks(Kind.TROU))

state = wc.deal(club, seed=172, dealer=wc.Seat.WEST)
print("North may bid:", wc.describe(wc.legal_moves(state)[-3:]))
print(wc.why_illegal(wc.bid(state, wc.Pass()), wc.Pass(), seat=wc.Seat.EAST))

solo = wc.Contract(Kind.SOLO, [wc.Seat.SOUTH], 5, wc.Suit.HEARTS)
trou = wc.Contract(Kind.TROU, [wc.Seat.EAST, wc.Seat.WEST])
print(wc.describe(wc.Scoresheet(club).record_contract(solo, 4).record_contract(trou, 7)))

print("The same from a file:", records.load_rules(records.dumps(club)) == club)
