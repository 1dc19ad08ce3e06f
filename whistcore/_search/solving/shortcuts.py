"""Answers that need no search. Each is sure, and may be ``None`` where it cannot tell."""

from whistcore._search.solving.layouts import Layout, Suits
from whistcore._search.solving.sides import Sides
from whistcore._search.solving.table import Goal
from whistcore._values.ints import SeatIndex, SuitIndex


class SureTricks:
    """A shortcut for sides that want tricks: count those that cannot be lost."""

    def __init__(self, sides: Sides, trump: SuitIndex | None) -> None:
        self._sides, self._trump = sides, trump

    def answer(self, suits: Suits, leader: SeatIndex, left: int, goal: Goal) -> bool | None:
        needed = (goal & -goal).bit_length() - 1
        to_beat_it = left + 1 - needed
        if self._trump is not None:
            trumps = suits[self._trump]
            attackers, defenders = trumps.notes.get("sure") or self._trump_tricks(trumps)
            if attackers >= needed or defenders >= to_beat_it:
                return attackers >= needed
        if self._sides.attacks[leader]:
            return True if self._top_tricks(suits, leader, left) >= needed else None
        return False if self._top_tricks(suits, leader, left) >= to_beat_it else None

    def _trump_tricks(self, trumps: Layout) -> tuple[int, int]:
        """Count the sure trump tricks of the attackers and of the defenders.

        A seat's trumps fall on different tricks, and it takes a higher trump to beat each.
        """
        best = {True: 0, False: 0}
        for seat, foes in enumerate(self._sides.foes):
            sure = higher = 0
            for owner in reversed(trumps.owners):
                if owner in foes:
                    higher += 1
                elif owner == seat and higher:
                    higher -= 1
                elif owner == seat:
                    sure += 1
            best[self._sides.attacks[seat]] = max(best[self._sides.attacks[seat]], sure)
        trumps.notes["sure"] = tricks = best[True], best[False]
        return tricks

    def _top_tricks(self, suits: Suits, leader: SeatIndex, left: int) -> int:
        """Count what the leader can cash: its top trumps, then what no trump that is left takes."""
        rounds, ruffers, most = 0, [], left
        if self._trump is not None:
            trumps = suits[self._trump]
            rounds = (trumps.notes.get("cash") or _winners(trumps))[leader]
            ruffers = [foe for foe in self._sides.foes[leader] if trumps.lengths[foe] > rounds]
            if ruffers:  # An ally with only trumps left would have to take the lead away.
                for ally in self._sides.allies[leader]:
                    most = min(most, left - trumps.lengths[ally])
        others = 0
        for layout in suits:
            tricks = (layout.notes.get("cash") or _winners(layout))[leader]
            if tricks and not layout.is_trump:
                for foe in ruffers:
                    tricks = min(tricks, layout.lengths[foe])
                others += tricks
        return rounds + min(others, most)


def _winners(layout: Layout) -> list[int]:
    """Count each seat's winners in a suit: its top run, or all its cards if that draws the rest."""
    winners = [0, 0, 0, 0]
    if layout.owners:
        owner = layout.owners[-1]
        run = len(layout.owners) - len(bytes(layout.owners).rstrip(bytes([owner])))
        longest_other = max(layout.lengths[owner - step] for step in (1, 2, 3))
        winners[owner] = layout.lengths[owner] if run >= longest_other else run
    layout.notes["cash"] = winners
    return winners


class SafeHand:
    """A shortcut for a misère or a Picolo: a declarer who can duck every card wins no trick."""

    def __init__(self, sides: Sides) -> None:
        self._declarer = sides.first_attacker

    def answer(self, suits: Suits, leader: SeatIndex, left: int, goal: Goal) -> bool | None:
        if goal & 1 and leader != self._declarer:
            for layout in suits:
                if danger(layout, self._declarer):
                    return None
            return True
        return None


def danger(layout: Layout, declarer: SeatIndex) -> int:
    """Count how often the others could lead a card that the declarer cannot get under."""
    count: int | None = layout.notes.get("danger")
    if count is None:
        count = lower = 0
        held = layout.lengths[declarer]
        for owner in layout.owners:
            if owner == declarer:
                lower, held = lower + 1, held - 1
            elif lower:
                lower -= 1
            elif held:
                count += 1
        layout.notes["danger"] = count
    return count
