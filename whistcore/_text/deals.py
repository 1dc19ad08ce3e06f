"""A deal as lines of text. Everything is read from a state or a view, so a view shows no more."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from whistcore._tricks.position import Position
from whistcore._values.cards import NO_TRUMP
from whistcore._values.masks import cards_in
from whistcore._values.moves import Discard
from whistcore._values.phases import BaseMove, Phase
from whistcore._values.seats import SEATS, BySeat, Seat

if TYPE_CHECKING:
    from whistcore._text.writer import Writer

_WIDTH = 78


def transcript(writer: "Writer", deal: Any) -> Iterator[str]:
    """Write a state or a view: the hands as dealt, the auction, the tricks and the result."""
    yield from hands(writer, deal, deal._hands_as_dealt())
    yield from auction_and_trump(writer, deal)
    before = deal._start().won
    if any(before):
        yield writer.line("deal.won_before", by_seat(writer, BySeat(before)))
    for number, trick in enumerate(deal.tricks, sum(before) + 1):
        yield writer.line("deal.trick_number", trick, number=f"{number:2}")
    if deal.trick.cards:
        yield writer.line("deal.trick", deal.trick)
    if deal.settlement:
        yield capitalised(writer.write(deal.settlement))
    if deal.turn:
        yield writer.line("deal.turn", deal.turn)
    else:
        yield writer.line("deal.result", deal._score())


def hands(writer: "Writer", deal: Position, masks: Sequence[int | None]) -> Iterator[str]:
    """Give each seat a line. A hand that is ``None`` is not known."""
    width = 1 + max(len(writer.name(seat)) for seat in SEATS)
    for seat, mask in zip(SEATS, masks, strict=True):
        cards = writer.say("deal.unseen") if mask is None else writer.write(cards_in(mask))
        mark = f" {writer.say('deal.dealer')}" * (seat is deal.dealer)
        yield f"  {writer.name(seat):{width}}{cards}{mark}"


def auction_and_trump(writer: "Writer", deal: Any) -> Iterator[str]:
    """Write all that came before the first lead."""
    turn_up, notes = deal.turn_up, [*map(writer.phrase, deal._notes())]
    shown = turn_up and writer.say("turn_up", card=turn_up)
    makes_the_trump = turn_up and turn_up.suit is deal.trump
    yield from map(capitalised, notes if makes_the_trump or not shown else [shown, *notes])
    moves = [(seat, move) for seat, move in deal.history if isinstance(move, BaseMove)]
    calls = [(seat, move) for seat, move in moves if move._phase is Phase.AUCTION]
    discards = [(seat, move.card) for seat, move in moves if isinstance(move, Discard)]
    for key, entries in (("deal.auction", calls), ("deal.discards", discards)):
        made = [writer.say("deal.made", seat=seat, move=move) for seat, move in entries]
        yield from wrapped(writer, writer.say(key), made, ",")
    if aim := deal._aim():
        text = writer.say("deal.by", contract=aim.contract, attackers=writer.side(aim.attackers))
        if deal.phase is Phase.AUCTION:
            yield writer.line("deal.standing", text)
        else:
            count = f"{aim.tricks}-{aim.most}" if aim.most else str(aim.tricks)
            if aim.most and aim.most == aim.tricks:
                count = writer.say("deal.exactly", count=aim.tricks)
            needs = writer.say("deal.needs", contract=text, count=count)
            yield writer.line("deal.contract", needs)
    if deal.trump is NO_TRUMP:
        yield capitalised(writer.name(NO_TRUMP))
    elif deal.trump:
        yield writer.line("deal.trump", deal.trump) + f" ({shown})" * bool(makes_the_trump)


def wrapped(writer: "Writer", label: str, items: Sequence[str], separator: str) -> Iterator[str]:
    """Write a labelled list, with line breaks only between its items."""
    if not items:
        return
    line = writer.say("label", name=label, text=items[0])
    for item in items[1:]:
        if len(line) + len(item) + 2 > _WIDTH:
            yield line + separator.strip()
            line = f"  {item}"
        else:
            line += f"{separator} {item}"
    yield line


def by_seat(writer: "Writer", numbers: Mapping[Seat, int]) -> str:
    return ", ".join(f"{writer.name(seat)} {number}" for seat, number in numbers.items())


def capitalised(text: str) -> str:
    """Raise the first letter, and leave the rest, where a name may stand."""
    return text[:1].upper() + text[1:]
