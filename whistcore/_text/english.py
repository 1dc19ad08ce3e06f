"""Every English word and sentence that ``describe`` uses."""

from whistcore._values.refusals import REFUSAL_MESSAGES

MESSAGES = {
    **REFUSAL_MESSAGES,
    "rank_letters": "2 3 4 5 6 7 8 9 10 J Q K A",
    "rank_words": "two three four five six seven eight nine ten jack queen king ace",
    "suit_words": "spades clubs diamonds hearts",
    "seat.N": "North",
    "seat.E": "East",
    "seat.S": "South",
    "seat.W": "West",
    "phase.auction": "auction",
    "phase.trump": "naming the trump",
    "phase.discard": "discards",
    "phase.play": "play",
    "phase.over": "over",
    "pass": "pass",
    "join": "join {suit}",
    "trump": "trump {suit}",
    "no_trump": "no trump",
    "discard": "discard {card}",
    "hidden_discard": "discard (face down)",
    "dealer": "dealer {seat}",
    "turn_up": "turn-up {card}",
    "picture.card": "{rank} of {suit}",
    "picture.no_cards": "no cards",
    "picture.face_down": "{count} face down",
    "picture.seat": "{name} ({tricks}): {hand}",
    "picture.turn": "{seat} to move",
    "semicolon": "; ",
    "and": " and ",
    "label": "{name}: {text}",
    "proposal.with": "{contract} with {partner}",
    "proposal.trou": "trou with the holder of the fourth ace",
    "trick.empty": "{leader} to lead",
    "trick.open": "{plays} ({winner} is winning)",
    "trick.won": "{plays} ({winner} wins)",
    "tricks.0": "0 tricks",
    "tricks.1": "1 trick",
    "tricks": "{count} tricks",
    "score.honours": "{held} honours +{points}",
    "score.passed_out": "passed out, nobody scores",
    "score.made": "{contract} by {attackers}, made with {tricks}: {points}",
    "score.failed": "{contract} by {attackers}, failed with {tricks}: {points}",
    "score.each": "{points} each",
    "score.paid": "{points}, and {paid} for each defender",
    "sheet.deal": "Deal {number}: {score}",
    "sheet.game": "Game {number}: {game}",
    "game": "{winners}, {won} to {lost}, worth {value}",
    "sheet.totals": "Totals: {totals}",
    "sheet.winners": "Won by {winners}",
    "sheet.rubber": "The rubber is worth {value}",
    "parse.card": (
        "{text} is not a card. Write a rank and a suit, such as KH, 10♠ or king of hearts."
    ),
    "parse.move": (
        "{text} is not a move. Write a card (KH), pass, solo 5 H, join H, duo 7 H, petite-misere, "
        "picolo, trou, grande-misere, petit-chelem, chelem, trump H, trump NT or discard 7S."
    ),
    "parse.chelem": (
        "{text}: a Chelem is bid without a suit, and its trump is named after the auction. "
        "Write petit chelem or chelem."
    ),
    "parse.level": "{text}: a level is a number of tricks from 1 to 8, as in solo 5 H.",
    "parse.length": "{text} is too long for a move: the limit is {limit} characters.",
}
