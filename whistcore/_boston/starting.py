"""How a deal begins: at its auction, or with a given contract, whole or in the play."""

from collections.abc import Sequence

from whistcore._boston.auction import opening, with_standing
from whistcore._boston.contracts import BostonContract, terms_of
from whistcore._boston.position import BostonFacts
from whistcore._boston.rules import BostonRules
from whistcore._boston.state import BostonState, stage_after_auction, start
from whistcore._boston.trou import trou_in, with_trump_changed
from whistcore._tricks.set_up import SetUp, checked_trump
from whistcore._tricks.state import at_first_lead
from whistcore._values.boston_calls import Bid
from whistcore._values.cards import Card, Suit, Trump
from whistcore._values.checks import require, wrong_type
from whistcore._values.errors import SetupError
from whistcore._values.ints import HandMasks
from whistcore._values.phrases import Phrase
from whistcore._values.seats import Seat


def from_deck(rules: BostonRules, deck: Sequence[Card], dealer: Seat, doubled: bool) -> BostonState:
    """Deal, and if the rules say so turn up the last card, which is the dealer's."""
    facts = _facts(rules, dealer, deck[-1] if rules.turn_up else None, None, doubled)
    return start(facts, rules._pack.deal(deck, dealer), dealer, None)


def from_hands(  # noqa: PLR0913 - those of the verb
    rules: BostonRules,
    hands: HandMasks,
    dealer: Seat,
    shown: Card | Trump | None,
    contract: object,
    *,
    leader: Seat | None,
    doubled: bool,
) -> BostonState:
    given = None if contract is None else require(contract, BostonContract, "contract")
    terms = terms_of(given, rules) if given else None
    if leader is not None and require(leader, Seat, "leader") and not terms:
        raise SetupError("leader needs a contract: after an auction, the terms say who leads")
    if given and terms and terms.who == "trou":
        _require_aces(given, rules, hands)
    if shown is None:
        if rules.turn_up and (terms is None or terms.trump == "turned"):
            raise SetupError("these rules need a trump: the dealer's turn-up, or its Suit")
    elif not rules.turn_up:
        raise SetupError("these rules have no turn-up: the trump is bid, or named by a move")
    elif not isinstance(shown, Card | Suit):
        raise wrong_type("trump", "the turn-up Card, or its Suit", shown)
    elif isinstance(shown, Card) and not shown._bit & hands[dealer._index]:
        raise SetupError(Phrase("error.turn_up", card=shown, dealer=dealer))
    return start(_facts(rules, dealer, shown, given, doubled), hands, dealer, leader)


def from_position(
    rules: BostonRules, set_up: SetUp, trump: Trump | None, contract: object, doubled: bool
) -> BostonState:
    if contract is None:
        raise SetupError(Phrase("error.needs_contract"))
    contract = require(contract, BostonContract, "contract")
    terms, dealer = terms_of(contract, rules), set_up.dealer
    turned = trump if terms.trump == "turned" and isinstance(trump, Suit) else None
    facts = _facts(rules, dealer, turned, contract, doubled)
    facts = facts._replace(auction=with_standing(facts.auction, contract))
    usual = stage_after_auction(facts, dealer)
    trump = checked_trump(trump, usual.trump, Bid(contract.name), allow_no_trump=False)
    stage = set_up.stage(usual, trump)
    if terms.shared or terms._trick_count not in terms.tricks:
        set_up.require_tricks_won(stage, Bid(contract.name))
    return at_first_lead(BostonState, stage, facts, set_up.hands)


def _facts(
    rules: BostonRules,
    dealer: Seat,
    shown: Card | Suit | None,
    given: BostonContract | None,
    doubled: bool,
) -> BostonFacts:
    turn_up, turned = (shown, shown.suit) if isinstance(shown, Card) else (None, shown)
    require(doubled, bool, "doubled")
    return BostonFacts(opening(rules, dealer, turned), None, turn_up, doubled, given)


def _require_aces(contract: BostonContract, rules: BostonRules, hands: HandMasks) -> None:
    """Refuse a Trou that is not the one dealt, nor the one that a change of trump would make."""
    trou, (holder, partner) = trou_in(rules, hands), contract.attackers
    if trou is None or trou.contract.attackers != contract.attackers:
        raise SetupError(Phrase("error.trou_called", holder=holder, partner=partner))
    dealt = trou.contract
    raised = with_trump_changed(dealt, rules) if rules.trou_may_change_trump else dealt
    if contract not in (dealt, raised):
        raise SetupError(Phrase("error.other_trou", dealt=dealt, given=contract))
