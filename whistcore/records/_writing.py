"""From values to the plain data of a record."""

import functools

import whistcore as wc
from whistcore import club
from whistcore._values.ints import CardMask
from whistcore._values.masks import cards_in
from whistcore._values.moves import texts_of
from whistcore._values.seats import BySeat
from whistcore._verbs.families import RULES
from whistcore.records._families import CODECS
from whistcore.records._fields import Fields, by_seat, letter, letters, text
from whistcore.records._formats import NAME, Format, formats_holding
from whistcore.records._pads import write_pad
from whistcore.records._spellings import SEATS

Recordable = wc.State | wc.Match | wc.Scoresheet | wc.View | wc.Rules | club.Pad


def record_of(thing: Recordable, form: Format | None = None) -> Fields:
    """Make a value's record, by default in the lowest version that can hold it."""
    rules = thing if isinstance(thing, wc.Rules) else thing.rules
    versions = CODECS.of(rules).formats
    kind, fields = _kind_and_fields(thing)
    if form is None:
        is_plain = type(rules) in RULES  # A subclass may have no hash.
        forms = _formats_for(rules) if is_plain else formats_holding(rules, versions)
        form = next(f for f in forms if kind in f.types and f.holds(kind, fields, versions[-1]))
    if kind == "match":
        keys = form.keys_of("deal")
        fields["deals"] = [_only(keys, deal) for deal in fields["deals"]]
    return _header(kind, rules, form) | _only(form.keys_of(kind), fields)


@functools.lru_cache(maxsize=64)  # A club's own table is slow to compare with each game's.
def _formats_for(rules: wc.Rules) -> list[Format]:
    return formats_holding(rules, CODECS.of(rules).formats)


def refusal_fields(refusal: wc.Refusal) -> Fields:
    who = {"move": str(refusal.move), "seat": letter(refusal.seat)}
    return {"code": refusal.code.value, **who, "legal": texts_of(refusal.legal)}


def _kind_and_fields(thing: Recordable) -> tuple[str, Fields]:
    if isinstance(thing, wc.Rules):
        return "rules", {}
    if isinstance(thing, club.Pad):
        return "pad", write_pad(thing)
    if isinstance(thing, wc.Match):
        return "match", _match(thing)
    if isinstance(thing, wc.Scoresheet):
        return "scoresheet", _results(thing)
    return ("view", _view(thing)) if isinstance(thing, wc.View) else ("state", _state(thing))


def _header(kind: str, rules: wc.Rules, form: Format) -> Fields:
    return {"format": NAME, "version": form.version, "type": kind, "rules": form.written(rules)}


def _only(keys: list[str], fields: Fields) -> Fields:
    return {key: fields[key] for key in keys}


def _setting(deal: wc.State | wc.View) -> Fields:
    """Write how the deal began, but for its hands, and any settlement that ended it."""
    settlement = deal.settlement
    fields: Fields = {
        "dealer": deal.dealer._value_,
        "position": _position(deal) if deal._start().is_set_up else None,
        "settlement": settlement and {"seat": settlement.seat.value, "tricks": settlement.tricks},
    }
    return fields | CODECS.of(deal).write_start(deal)


def _position(deal: wc.State | wc.View) -> Fields:
    return {
        "leader": deal._first_leader().value,
        "trump": str(deal.trump),
        "tricks_won": by_seat(BySeat(deal._start().won)),
    }


def _state(state: wc.State) -> Fields:
    return _setting(state) | {
        "hands": dict(zip(SEATS, map(_hand, state._hands_as_dealt()), strict=True)),
        "moves": texts_of(state._moves_made()),
    }


def _hand(cards: CardMask) -> str:
    return " ".join([card._text for card in cards_in(cards)])


def _match(match: wc.Match) -> Fields:
    deals = match._deals_begun()
    return {
        "seed": f"{match._seed:d}",  # As text, since it has up to 78 digits.
        "dealer": match.sheet.first_dealer.value,
        "deals": [_state(deal) for deal in deals],
        "first_deck_given": deals[0]._at_deal() != match._seeds_deal,
    }


def _results(sheet: wc.Scoresheet) -> Fields:
    codec = CODECS.of(sheet.rules)
    results = [codec.write_result(result) for result in sheet.results]
    return {"dealer": sheet.first_dealer.value, **codec.write_sheet(sheet), "results": results}


def _view(view: wc.View) -> Fields:
    history, sheet, codec = view.history, view.sheet, CODECS.of(view)
    fields = {
        "seat": letter(view.seat),
        **_setting(view),
        "trump": text(view.trump),
        "phase": view.phase.value,
        "turn": letter(view.turn),
        "deal_number": view.deal_number,
        "move_count": len(history),
        "hand": texts_of(view.hand),
        "legal_moves": texts_of(wc.legal_moves(view)),
        "set_aside": texts_of(view.set_aside),
        "shown_hands": view.shown_hands and by_seat(view.shown_hands, texts_of),
        "card_counts": by_seat(view.card_counts),
        "voids": by_seat(view.voids, lambda suits: [suit._value_ for suit in suits]),
        "trick": _trick(view.trick),
        "tricks": [_trick(trick) for trick in view.tricks],
        "tricks_won": by_seat(view.tricks_won),
        "history": [{"seat": seat._value_, "move": move._text} for seat, move in history],
        "score": codec.write_score(view.score) if view.score else None,
        "sheet": _results(sheet) | _standings(sheet) if sheet else None,
    }
    return fields | codec.write_view(view)


def _standings(sheet: wc.Scoresheet) -> Fields:
    return {
        "points": [by_seat(score.points) for score in sheet.scores],
        "totals": by_seat(sheet.totals),
        "is_over": sheet.is_over,
        "winners": letters(sheet.winners),
        "games": [
            {
                "winners": letters(game.winners),
                "totals": by_seat(game.totals),
                "value": game.value,
            }
            for game in sheet.games
        ],
        "rubber_value": sheet.rubber_value,
    }


def _trick(trick: wc.Trick) -> Fields:
    return {
        "leader": trick.leader._value_,
        "cards": texts_of(trick.cards),
        "winner": trick.winner._value_,
    }
