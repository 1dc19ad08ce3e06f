"""A game with its own card numbers and its own rows, whose moves and scores whistcore checks."""

import json
import random
import sqlite3

import whistcore as wc
from whistcore import records

RULES = wc.ClassicRules(honours=True)
SEATS = list(wc.Seat)
# This game numbers its cards from 0: the clubs from two to ace, then diamonds, hearts and spades.
SUITS = [wc.Suit.CLUBS, wc.Suit.DIAMONDS, wc.Suit.HEARTS, wc.Suit.SPADES]
CARDS = dict(enumerate(wc.Card(rank, suit) for suit in SUITS for rank in wc.Rank))
NUMBERS = {card: number for number, card in CARDS.items()}

db = sqlite3.connect(":memory:")
db.executescript("""
    CREATE TABLE game (trump INT, leader INT, north_south_tricks INT, score TEXT);
    CREATE TABLE cards (number INT, seat INT, played INT);  -- played is its place in the play.
""")


def position() -> wc.ClassicState:
    """Rebuild the position from the rows, which are usually in mid-trick."""
    trump, leader, ours = db.execute(
        "SELECT trump, leader, north_south_tricks FROM game"
    ).fetchone()
    rows = db.execute("SELECT number, seat, played FROM cards ORDER BY played").fetchall()
    played = [CARDS[number] for number, _, place in rows if place is not None]
    held = [(CARDS[number], SEATS[seat]) for number, seat, place in rows if place is None]
    finished = len(played) // 4
    return wc.from_position(
        RULES,
        {seat: [card for card, owner in held if owner is seat] for seat in SEATS},
        leader=SEATS[leader],
        trick=played[4 * finished :],
        trump=SUITS[trump],
        tricks_won={wc.Seat.NORTH: ours, wc.Seat.EAST: finished - ours},
    )


def is_over() -> bool:
    return not db.execute("SELECT 1 FROM cards WHERE played IS NULL").fetchone()


def play(seat: int, number: int) -> wc.Refusal | None:
    """Store a move, or say why it is refused. A number that is no card is a KeyError."""
    card = CARDS[number]
    if is_over():  # No position has empty hands.
        return wc.Refusal(wc.RefusalCode.DEAL_OVER, card, SEATS[seat])
    state = position()
    if refusal := wc.why_illegal(state, card, seat=SEATS[seat]):
        return refusal
    db.execute(
        "UPDATE cards SET played = (SELECT count(played) FROM cards) WHERE number = ?", [number]
    )
    for trick in wc.play(state, card).tricks:  # It has one if this card finished it.
        winner = SEATS.index(trick.winner)
        db.execute(
            "UPDATE game SET leader = ?, north_south_tricks = north_south_tricks + ?",
            [winner, winner % 2 == 0],
        )
    return None


def score() -> wc.ClassicScore:
    """Check the game's own score. The honours are counted among the cards as they were dealt."""
    trump, tricks = db.execute("SELECT trump, north_south_tricks FROM game").fetchone()
    query = "SELECT count(*) FROM cards WHERE seat % 2 = 0 AND number / 13 = ? AND number % 13 >= 9"
    (honours,) = db.execute(query, [trump]).fetchone()
    own = max(tricks - 6, 0) + {3: 2, 4: 4}.get(honours, 0)
    checked = wc.score_result(RULES, wc.ClassicResult(tricks, honours), points_before=(0, 0))
    if own != checked.points[wc.Seat.NORTH]:
        raise RuntimeError(f"we gave North/South {own}, but the rules say {wc.describe(checked)}")
    return checked


# A deal made to order: hearts are trumps, North has three honours, and East has no club.
hands = wc.random_hands(
    RULES,
    random.Random(0),
    holding={wc.Seat.NORTH: wc.parse_hand("AH KH QH 2C"), wc.Seat.SOUTH: wc.parse_hand("3C 2H 2D")},
    void_in={wc.Seat.EAST: [wc.Suit.CLUBS]},
)
db.execute("INSERT INTO game VALUES (2, 0, 0, NULL)")
for seat, hand in hands.items():
    for card in hand:
        db.execute("INSERT INTO cards VALUES (?, ?, NULL)", [NUMBERS[card], SEATS.index(seat)])

play(0, 0)  # North leads the two of clubs.
if refusal := play(2, 1):
    print(json.dumps(records.to_dict(refusal)))
    print(wc.describe(refusal))

while not is_over():
    state = position()
    if state.turn:
        play(SEATS.index(state.turn), NUMBERS[wc.legal_moves(state)[0]])

db.execute("UPDATE game SET score = ?", [json.dumps(records.to_dict(score()))])
print(wc.describe(score()))
print(play(0, 0))
db.close()
