"""What a search takes from the kind of contract: an order of the cards, and a shortcut."""

from whistcore._search.solving.layouts import Cards, Layout, Proof, Trick
from whistcore._values.ints import SeatIndex, SeatMask


class Shortcut:
    """Answers that need no search. This one has none."""

    def proof(self, trick: Trick, leader: SeatIndex) -> Proof:
        return -1


class Order:
    """Which card to try next. One card that works ends the search, so the likeliest goes first.

    Each suit offers one card with a merit, and the best offer is taken. The merits were tuned to
    visit few positions on random deals. A method returns 0 if no untried card can do better.
    """

    def __init__(self, attackers: SeatMask) -> None:
        self.attackers = attackers
        self.always_matter = 0  # The cards whose ranks it relies on when it leaves others untried.

    def lead(self, trick: Trick, seat: SeatIndex, untried: Cards) -> Cards:
        situation, choice, most = self.situation(trick), 0, 0
        for layout in trick.suits:
            cards = untried & layout.cards
            if cards:
                if layout.leads_rated_for[seat] != situation:
                    layout.leads_rated_for[seat] = situation
                    self.rate_leads(trick, layout, seat)
                card, merit = layout.best_leads[seat], layout.best_lead_merits[seat]
                if trick.good_lead & cards:
                    card, merit = trick.good_lead, merit + 33
                elif layout.good_leads[seat] & cards:
                    card = layout.good_leads[seat]
                elif not card & cards:
                    card, merit = cards & -cards, layout.other_lead_merits[seat]
                merit += layout.earned_merits[seat]
                merit += 27 * (trick.good_lead & layout.cards > 0)
                merit += 14 * (trick.last_good_leads[seat] & layout.cards > 0)
                if merit > most or not choice:
                    choice, most = card, merit
        return choice

    def discard(self, trick: Trick, seat: SeatIndex, untried: Cards) -> Cards:
        can_ruff, choice, most = trick.trumps.seats >> seat & 1, 0, 0
        for layout in trick.suits:
            cards = untried & layout.cards
            if cards:
                if layout.discards_rated_for[seat] != can_ruff:
                    layout.discards_rated_for[seat] = can_ruff
                    self.rate_discards(trick, layout, seat)
                card, merit = layout.best_discards[seat], layout.discard_merits[seat]
                if not card & cards:
                    card, merit = cards & -cards, merit - 47
                merit += 39 * (trick.last_good_discards[seat] & layout.cards > 0)
                if merit > most or not choice:
                    choice, most = card, merit
        return choice

    def learn(
        self, trick: Trick, seat: SeatIndex, to_come: int, card: Cards, failed: Cards
    ) -> None:
        """Hear of a card that worked after others had failed. This order takes no notice."""

    def reply(  # noqa: PLR0913, PLR0917 - as in the search
        self,
        trick: Trick,
        seat: SeatIndex,
        to_come: int,
        best: Cards,
        winner: SeatIndex,
        untried: Cards,
    ) -> Cards:
        raise NotImplementedError

    def situation(self, trick: Trick) -> int:
        """Return all that the rating of a suit's leads takes from outside that suit."""
        raise NotImplementedError

    def rate_leads(self, trick: Trick, layout: Layout, seat: SeatIndex) -> None:
        """Note in a layout the seat's best lead, its merit, and the merit of its others."""
        raise NotImplementedError

    def rate_discards(self, trick: Trick, layout: Layout, seat: SeatIndex) -> None:
        """Note in a layout the seat's best discard and its merit."""
        raise NotImplementedError


def side_of(seat: SeatIndex, attackers: SeatMask) -> SeatMask:
    return attackers if attackers >> seat & 1 else 15 - attackers
