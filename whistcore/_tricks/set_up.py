"""Beginning in the middle of the play."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from whistcore._tricks.dealing import Start
from whistcore._tricks.stage import Stage
from whistcore._values.cards import NO_TRUMP, Card, Trump, require_trump
from whistcore._values.checks import require_int
from whistcore._values.errors import SetupError
from whistcore._values.ints import HandMasks
from whistcore._values.phases import Phase
from whistcore._values.phrases import Phrase
from whistcore._values.seats import SEATS, Seat, clockwise_from, require_some_seats

_EARLIER = Phrase("name.earlier_tricks")


class SetUp(NamedTuple):
    """What every family takes from ``from_position``."""

    hands: HandMasks
    leader: Seat
    dealer: Seat
    tricks_won: Mapping[Seat, int] | None

    def stage(self, usual: Stage, trump: Trump) -> Stage:
        """Return the stage to begin at. ``usual`` is where these hands would begin, if whole."""
        size, total = self.hands[0].bit_count(), usual.trick_count
        if not 1 <= size <= total:
            raise SetupError(Phrase("error.hand_size", most=total, found=size))
        start = Start(sum(self.hands), size, self._won(total - size))
        stage = Stage(Phase.PLAY, self.dealer, self.leader, trump, start)
        stage = stage._replace(exposed=usual.exposed, exposed_after=usual.exposed_after)
        return usual if stage == usual else stage._replace(start=start._replace(is_set_up=True))

    def require_tricks_won(self, stage: Stage, contract: object) -> None:
        """Refuse to give the earlier tricks to the leader, where that would decide the contract."""
        if any(stage.start.won) and not self.tricks_won:
            raise SetupError(Phrase("error.whose_tricks", kind=contract))

    def _won(self, earlier: int) -> tuple[int, ...]:
        given = {self.leader: earlier} if self.tricks_won is None else self.tricks_won
        require_some_seats(given, "tricks_won", "int")
        won = tuple(require_int(given.get(seat, 0), _EARLIER, 0, earlier) for seat in SEATS)
        if sum(won) != earlier:
            raise SetupError(Phrase("error.earlier_tricks", earlier=earlier, found=sum(won)))
        return won


def checked_trump(
    given: Trump | None, fixed: Trump | None, contract: object, *, allow_no_trump: bool
) -> Trump:
    """Find a position's trump. ``fixed`` is the one that its contract has in any case."""
    if given is None:
        if fixed is None:
            raise SetupError(Phrase("error.no_trump_given", kind=contract))
        return fixed
    if fixed not in (None, require_trump(given)):
        raise SetupError(Phrase("error.other_trump", kind=contract, fixed=fixed, given=given))
    if fixed is None and given is NO_TRUMP and not allow_no_trump:
        raise SetupError(Phrase("error.no_trump_allowed"))
    return given


def before_the_trick(held: HandMasks, leader: Seat, trick: Sequence[Card]) -> HandMasks:
    """Put the cards of a trick in progress back in their hands, which must then be of one size."""
    if len(trick) > 3:
        raise SetupError(Phrase("error.whole_trick", found=len(trick)))
    hands = list(held)
    for seat, card in zip(clockwise_from(leader), trick, strict=False):
        for holder in SEATS:
            if card._bit & held[holder._index]:
                raise SetupError(Phrase("error.held_and_played", card=card, seat=holder))
        hands[seat._index] |= card._bit
    sizes = [hand.bit_count() for hand in hands]
    if len(set(sizes)) > 1:
        key = "error.sizes_differ_with_trick" if trick else "error.sizes_differ"
        raise SetupError(Phrase(key, sizes=", ".join(map(str, sizes))))
    return tuple(hands)
