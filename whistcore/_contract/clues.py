"""What an auction shows about the hands: where the aces are, or where three of them are not."""

from collections.abc import Iterable, Sequence

from whistcore._contract.contracts import Contract
from whistcore._contract.rules import ContractRules
from whistcore._tricks.clues import Clues
from whistcore._values.ints import HandMasks
from whistcore._values.masks import ACES, ALL_CARDS, cards_in
from whistcore._values.moves import ContractCall, ContractKind, Special
from whistcore._values.seats import SEATS, Seat


def clues_from(
    rules: ContractRules, trou: Contract | None, moves: Iterable[tuple[Seat, object]]
) -> Clues:
    if trou:
        announcer, boucheur = trou.attackers
        return Clues(one_of=_three_aces(announcer, [boucheur]))
    seats = shown_to_lack_a_trou(rules, moves)
    return Clues(none_of=[pattern for seat in seats for pattern in _three_aces(seat, SEATS)])


def shown_to_lack_a_trou(rules: ContractRules, moves: Iterable[tuple[Seat, object]]) -> list[Seat]:
    """List the seats whose first call would have had to be a Trou, had they held one."""
    if not rules.trou_compulsory:
        return []
    below = rules.special_order[: rules.special_order.index(ContractKind.TROU)]
    seats = []
    for seat, move in moves:
        if not isinstance(move, ContractCall) or (
            isinstance(move, Special) and move.kind is ContractKind.TROU
        ):
            break
        if seat not in seats:
            seats.append(seat)
        if isinstance(move, Special) and move.kind not in below:
            break
    return seats


def _three_aces(holder: Seat, fourth_holders: Sequence[Seat]) -> list[HandMasks]:
    """List the patterns in which a seat has three aces: one for each ace that it may lack."""
    patterns = []
    for fourth in cards_in(ACES):
        aces = dict.fromkeys(fourth_holders, fourth._bit) | {holder: ACES - fourth._bit}
        patterns.append(tuple([ALL_CARDS - ACES + aces.get(seat, 0) for seat in SEATS]))
    return patterns
