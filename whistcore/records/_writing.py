"""From values to the plain data of a record."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

import whistcore as wc
from whistcore._match.scoresheet import Result, result_of
from whistcore._values.moves import MOVES
from whistcore._values.seats import BySeat
from whistcore.records._formats import NAME, Format, formats_holding
from whistcore.records._json import require_small

Fields = dict[str, Any]
# A view has a hundred of these, and a server writes one for each seat at each move.
_TEXTS: dict[object, str] = {each: str(each) for each in (*MOVES, *wc.Suit, wc.HiddenDiscard())}
Recordable = wc.State | wc.Match | wc.Scoresheet | wc.View


def record_of(thing: Recordable | wc.Rules, form: Format | None = None) -> Fields:
    """By default, write in the lowest version that can hold the value, which most readers know."""
    rules = thing if isinstance(thing, wc.Rules) else thing.rules
    kind, fields = _kind_and_fields(thing)
    if form is None:
        forms = formats_holding(rules)
        form = next(each for each in forms if kind in each.types and each.holds(kind, fields))
    if kind == "match":
        fields["deals"] = [_only(form.keys_of("deal"), deal) for deal in fields["deals"]]
    return _header(kind, rules, form) | _only(form.keys_of(kind), fields)


def _kind_and_fields(thing: Recordable | wc.Rules) -> tuple[str, Fields]:
    if isinstance(thing, wc.Rules):
        return "rules", {}
    if isinstance(thing, wc.Match):
        return "match", _match(thing)
    if isinstance(thing, wc.Scoresheet):
        return "scoresheet", _results(thing)
    return ("view", _view(thing)) if isinstance(thing, wc.View) else ("state", _state(thing))


def _header(kind: str, rules: wc.Rules, form: Format) -> Fields:
    return {"format": NAME, "version": form.version, "type": kind, "rules": _rules(rules, form)}


def _only(keys: list[str], fields: Fields) -> Fields:
    return {key: fields[key] for key in keys}


def _rules(rules: wc.Rules, form: Format) -> Fields:
    fields: Fields = {"variant": form.variant}
    for name, spelling in form.options.items():
        fields[name] = value = spelling.write(getattr(rules, name))
        if isinstance(value, int):
            require_small(value, name)
    return fields


def _setting(deal: wc.State | wc.View) -> Fields:
    """Write how the deal began, but for its hands, and any settlement that ended it."""
    settlement = deal.settlement
    fields: Fields = {
        "dealer": deal.dealer.value,
        "position": _position(deal) if deal._stage.start.is_set_up else None,
        "settlement": settlement and {"seat": settlement.seat.value, "tricks": settlement.tricks},
    }
    if isinstance(deal, wc.ContractState | wc.ContractView):
        return fields | {"given_contract": None if deal._facts.calls else _contract(deal.contract)}
    return fields | {
        "trump": str(deal.trump),
        "turn_up": _text(deal.turn_up),
        "points_before": list(deal.points_before),
    }


def _position(deal: wc.State | wc.View) -> Fields:
    return {
        "leader": deal._stage.first_leader.value,
        "trump": str(deal.trump),
        "tricks_won": _by_seat(BySeat(deal._stage.start.won)),
    }


def _state(state: wc.State) -> Fields:
    return _setting(state) | {
        "hands": _by_seat(state._at_deal().hands, lambda hand: " ".join(_texts(hand))),
        "moves": _texts(move for _, move in state.history),
    }


def _match(match: wc.Match[wc.State]) -> Fields:
    deals = match._deals_begun()
    seeded = wc.new_match(match.rules, seed=match._seed, dealer=match.sheet.first_dealer)
    return {
        "seed": f"{match._seed:d}",  # As text, since it has up to 78 digits.
        "dealer": match.sheet.first_dealer.value,
        "deals": [_state(deal) for deal in deals],
        "first_deck_given": deals[0]._at_deal() != seeded.current,
    }


def _results(sheet: wc.Scoresheet) -> Fields:
    fields: Fields = {"dealer": sheet.first_dealer.value}
    if isinstance(sheet.rules, wc.ClassicRules):
        # Every deal scores, so totals of 0 after one mean that a rubber's next game has begun.
        fields["next_game_dealt"] = bool(sheet.games) and not any(sheet.totals.values())
    return fields | {"results": [_result(result) for result in sheet.results]}


def _result(result: Result) -> Fields:
    if isinstance(result, wc.ContractResult):
        return {"contract": _contract(result.contract), "tricks": result.tricks}
    return {
        "north_south_tricks": result.north_south_tricks,
        "north_south_honours": result.north_south_honours,
    }


def _view(view: wc.View) -> Fields:
    history, sheet = view.history, view.sheet
    fields = {
        "seat": _letter(view.seat),
        **_setting(view),
        "trump": _text(view.trump),
        "phase": view.phase.value,
        "turn": _letter(view.turn),
        "deal_number": view.deal_number,
        "move_count": len(history),
        "hand": _texts(view.hand),
        "legal_moves": _texts(wc.legal_moves(view)),
        "set_aside": _texts(view.set_aside),
        "shown_hands": view.shown_hands and _by_seat(view.shown_hands, _texts),
        "card_counts": _by_seat(view.card_counts),
        "voids": _by_seat(view.voids, _texts),
        "trick": _trick(view.trick),
        "tricks": [_trick(trick) for trick in view.tricks],
        "tricks_won": _by_seat(view.tricks_won),
        "history": [{"seat": seat._value_, "move": _TEXTS[move]} for seat, move in history],
        "score": _deal_score(view.score) if view.score else None,
        "sheet": _results(sheet) | _standings(sheet) if sheet else None,
    }
    return fields | _auction(view) if isinstance(view, wc.ContractView) else fields


def _auction(view: wc.ContractView) -> Fields:
    proposals = ((move, view.preview(move)) for move in wc.legal_moves(view))
    return {
        "contract": _contract(view.contract),
        "tricks_needed": view.tricks_needed,
        "passes": _by_seat(view.passes),
        "offers": [_contract(offer) for offer in view.offers],
        "trou": _contract(view.trou),
        "proposals": {
            str(move): _bid(proposal) | {"partner": _letter(proposal.partner)}
            for move, proposal in proposals
            if proposal
        },
    }


def _standings(sheet: wc.Scoresheet) -> Fields:
    return {
        "points": [_by_seat(score.points) for score in sheet.scores],
        "totals": _by_seat(sheet.totals),
        "is_over": sheet.is_over,
        "winners": _letters(sheet.winners),
        "games": [
            {
                "winners": _letters(game.winners),
                "totals": _by_seat(game.totals),
                "value": game.value,
            }
            for game in sheet.games
        ],
        "rubber_value": sheet.rubber_value,
    }


def _deal_score(score: wc.Score) -> Fields:
    if isinstance(score, wc.ClassicScore):
        return {
            "points": _by_seat(score.points),
            "tricks": _by_seat(score.tricks),
            "honours_held": _by_seat(score.honours_held),
            "honours_scored": _by_seat(score.honours_scored),
        }
    explained = {"tricks_needed": score.tricks_needed, "made": score.made}
    return {"points": _by_seat(score.points)} | _result(result_of(score)) | explained


def _contract(contract: wc.Contract | None) -> Fields | None:
    return _bid(contract) | {"attackers": _letters(contract.attackers)} if contract else None


def _bid(bid: wc.Contract | wc.Proposal) -> Fields:
    return {"kind": bid.kind.value, "level": bid.level, "suit": _text(bid.suit)}


def _trick(trick: wc.Trick) -> Fields:
    return {
        "leader": trick.leader._value_,
        "cards": _texts(trick.cards),
        "winner": trick.winner._value_,
    }


def _by_seat(values: Mapping[wc.Seat, Any], plain: Callable[[Any], object] = int) -> Fields:
    return {seat._value_: plain(value) for seat, value in values.items()}


def _text(value: object) -> str | None:
    return None if value is None else str(value)


def _texts(values: Iterable[object]) -> list[str]:
    return [_TEXTS[value] for value in values]


def _letter(seat: wc.Seat | None) -> str | None:
    return seat.value if seat else None


def _letters(seats: Iterable[wc.Seat]) -> list[str]:
    return [seat.value for seat in seats]
