"""Reading a contract of contract whist as a scorer says it, with or without its suit."""

from whistcore._contract.rules import ContractRules
from whistcore._contract.terms import standard_terms
from whistcore._text.parsing import contract_named, parse_error, plain_text
from whistcore._text.words import LINKS, suits, words_in
from whistcore._values.boston_calls import Bid
from whistcore._values.cards import Suit
from whistcore._values.moves import ContractKind
from whistcore._values.phrases import listed


def contract_said(text: str, rules: ContractRules) -> tuple[ContractKind, int | None, Suit | None]:
    """Give the kind, the level and any suit. A trump that is not part of the bid is dropped."""
    words = words_in(plain_text(text).rstrip(".! "))
    suit = suits().get(words[-1]) if words else None
    if suit:
        words = words[: -2 if words[-2:-1] and words[-2] in LINKS else -1]
    name, _, level = (contract_named(" ".join(words)) or "").partition(" ")
    terms = standard_terms(ContractKind(name)) if name else None
    if terms and terms.has_level == bool(level) and not (suit and terms.trump == "none"):
        kind, number = ContractKind(name), int(level) if level else None
        rules._require_played(kind, number)
        return kind, number, suit if level else None
    lowest = [Bid(f"solo {rules.min_solo}"), Bid(f"duo {rules.min_solo + 1}")]
    contracts = listed([*lowest, *rules.special_order], "either")
    raise parse_error("parse.contract", text, contracts=contracts)
