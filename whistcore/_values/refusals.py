"""Why a move is refused: a code for programs and a sentence for people."""

from __future__ import annotations

import enum
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import attrs

from whistcore._values.checks import quote, require, wrong_type
from whistcore._values.errors import SetupError, WhistError
from whistcore._values.frozen import Sealed, fill
from whistcore._values.moves import Move, require_move
from whistcore._values.seats import Seat


class RefusalCode(enum.StrEnum):
    """The rule that a move breaks. Later releases may add members.

    :doc:`/reference/refusals` says when each applies.

    >>> wc.RefusalCode.MUST_FOLLOW_SUIT == "must_follow_suit"
    True
    """

    DEAL_OVER = "deal_over"
    NOT_YOUR_TURN = "not_your_turn"
    WRONG_PHASE = "wrong_phase"
    CARD_NOT_HELD = "card_not_held"
    MUST_FOLLOW_SUIT = "must_follow_suit"
    BID_TOO_LOW = "bid_too_low"
    SOLO_BELOW_MINIMUM = "solo_below_minimum"
    NO_SOLO_TO_JOIN = "no_solo_to_join"
    NO_DUO_TO_RAISE = "no_duo_to_raise"
    TROU_NEEDS_THREE_ACES = "trou_needs_three_aces"
    TROU_NOT_FIRST_CALL = "trou_not_first_call"
    NO_TRUMP_NOT_ALLOWED = "no_trump_not_allowed"
    CONTRACT_NOT_PLAYED = "contract_not_played"
    TROU_IS_COMPULSORY = "trou_is_compulsory"
    CANNOT_WAIT = "cannot_wait"
    HAS_WAITED = "has_waited"
    ALREADY_BOUND = "already_bound"
    TOO_LATE_TO_PROPOSE = "too_late_to_propose"
    SUIT_NOT_FREE = "suit_not_free"
    NO_PARTNER_LEFT = "no_partner_left"
    SUIT_NOT_HELD = "suit_not_held"
    NO_PROPOSAL_TO_JOIN = "no_proposal_to_join"
    IN_A_PAIR = "in_a_pair"
    CANNOT_PAROLE = "cannot_parole"
    NOT_LEFT_ALONE = "not_left_alone"
    NOT_FIRST_CALL = "not_first_call"
    MUST_LEAD_CALLED_CARD = "must_lead_called_card"


_CODES = {code: code for code in RefusalCode}  # A code's text finds it too.

# A key is a code, with a suffix where one code has several wordings.
REFUSAL_MESSAGES = {
    "deal_over": "The deal is over: no move is legal.",
    "not_your_turn": "It is {detail}'s turn, not {seat}'s.",
    "not_your_turn.spectator": "It is {detail}'s turn: a spectator has no move.",
    "wrong_phase.auction": "The auction is under way: {seat} must bid or pass.",
    "wrong_phase.trump": "The auction is over: {seat} must name the trump.",
    "wrong_phase.discard": "The first trick has not begun: {seat} must discard.",
    "wrong_phase.play": "Tricks are being played: {seat} must play a card.",
    "wrong_phase.verb": "{move} is a move for {detail}() or apply().",
    "card_not_held": "{seat} does not hold {detail}.",
    "must_follow_suit": "{seat} must follow suit: {detail} was led.",
    "bid_too_low": "The call {move} does not beat the standing bid, {detail}.",
    "solo_below_minimum": "The lowest Solo is {detail} tricks.",
    "no_solo_to_join": "No other seat has a Solo in {detail} on offer to join.",
    "no_duo_to_raise": "{seat} has no Duo in {detail} on offer to raise.",
    "trou_needs_three_aces": "A Trou needs exactly three aces.",
    "trou_not_first_call": "A Trou must be its announcer's first call.",
    "no_trump_not_allowed": "These rules do not allow no trump: the trump must be a suit.",
    "contract_not_played": "These rules do not have the {move}.",
    "trou_is_compulsory": "{seat} holds three aces, and must announce the Trou.",
    "bid_too_low.duo": "No Duo in that suit would beat the standing bid, {detail}.",
    "no_duo_to_raise.no_pair": "{seat} is in no pair: a Duo begins when a proposal is joined.",
    "contract_not_played.foreign": "{move} is another game's call: give parse_move the position.",
    "contract_not_played.duo": "These rules have no Duo to propose.",
    "contract_not_played.trou": "A Trou is not bid: the aces decide it.",
    "contract_not_played.suit": "The bid {move} needs a suit.",
    "contract_not_played.no_suit": "{move}: this contract is bid without a suit.",
    "cannot_wait": "Only the eldest may wait, at its first call, and if no bid stands.",
    "cannot_wait.never": "These rules have no call to wait.",
    "has_waited": "{seat} has waited, and so may only join a proposal or pass.",
    "already_bound": "{seat} has already been part of a bid, and can take no new partner.",
    "too_late_to_propose": "A proposal must be a seat's first or second call.",
    "suit_not_free": "Another seat has already proposed or bid {detail}.",
    "suit_not_free.turned": "Only the turn-up's suit, {detail}, may be proposed.",
    "no_partner_left": "No seat is left that could join a proposal.",
    "suit_not_held": "{seat} cannot propose {detail} without a card of that suit.",
    "no_proposal_to_join": "No other seat's proposal in {detail} stands.",
    "in_a_pair": "{seat} speaks for a pair, which can bid only a Duo in {detail}.",
    "cannot_parole": "Parole is for a pair's joiner, once it would have to bid {detail} tricks.",
    "cannot_parole.never": "These rules have no parole.",
    "not_left_alone": (
        "{seat} may bid {move} only in its own suit, or in a free one when no partner is left."
    ),
    "not_first_call": "{move} must be a first call, or follow one like it, with no change of suit.",
    "must_lead_called_card": "{seat} must lead the called card, {detail}.",
    "refused": "The move {move} is refused ({code}).",
    "legal": "Legal: {legal}.",
}


class Broken(NamedTuple):
    """The rule that a move breaks, with what its message needs."""

    code: RefusalCode
    detail: object = None
    wording: str = ""  # Where one code has several.


OF_ANOTHER_GAME = Broken(RefusalCode.CONTRACT_NOT_PLAYED, wording="foreign")


@attrs.resolve_types
@attrs.frozen(repr=False, match_args=False)
class Refusal(Sealed):
    """Why a move is illegal. It tells nothing that the mover may not know.

    ``str()`` gives the reason in ASCII English, and :func:`describe` in any language.

    Attributes:
        code: The :class:`RefusalCode` of the rule.
        move: The move that was refused.
        seat: The mover. It is ``None`` if the deal is over and no seat was given.
        legal: What the mover may do instead. It is empty out of turn, and unless the mover was
            named by ``seat=`` or by a view.

    >>> state = wc.deal(wc.ContractRules(), seed=0)
    >>> print(wc.why_illegal(state, wc.Pass(), seat=wc.Seat.WEST))
    It is East's turn, not West's.
    """

    __match_args__ = ("code", "move", "seat", "legal")

    code: RefusalCode
    move: Move
    seat: Seat | None
    legal: tuple[Move, ...] = ()
    _detail: object = None
    _wording: str = ""

    def __attrs_post_init__(self) -> None:
        if require(self.code, str, "code") not in _CODES:
            raise SetupError(f"code must be a RefusalCode, not {quote(self.code)}")
        require_move(self.move)
        if self.seat is not None:
            require(self.seat, Seat, "seat")
        if not isinstance(self.legal, tuple | list):
            raise wrong_type("legal", "a tuple of moves", self.legal)
        fill(self, code=_CODES[self.code], legal=tuple(map(require_move, self.legal)))

    def _say(self, messages: Mapping[str, str], show: Callable[[Any], str]) -> str:
        key = f"{self.code}.{self._wording}" if self._wording else self.code
        parts = {"move": self.move, "seat": self.seat, "detail": self._detail, "code": self.code}
        template = messages.get(key, messages["refused"])
        if any(part is None and f"{{{name}}}" in template for name, part in parts.items()):
            template = messages["refused"]  # One that is built by hand has no details.
        if self.legal:
            template += " " + messages["legal"]
        shown = {name: show(part) for name, part in parts.items()}
        return template.format(**shown, legal=", ".join(map(show, self.legal)))

    def __str__(self) -> str:
        return self._say(REFUSAL_MESSAGES, str)

    def __repr__(self) -> str:
        return f"<Refusal {self.code}: {self}>"


class IllegalMoveError(WhistError):
    """A move breaks a rule. The error holds no state, so a server can forward it.

    >>> try:
    ...     wc.bid(wc.deal(wc.ContractRules(), seed=0), wc.parse_move("join ♥"))
    ... except wc.IllegalMoveError as error:
    ...     print(error.code)
    no_solo_to_join
    """

    __module__ = "whistcore"

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self._refusal = refusal

    @property
    def refusal(self) -> Refusal:
        """What :func:`why_illegal` says of the move."""
        return self._refusal

    @property
    def code(self) -> RefusalCode:
        """The rule that the move breaks."""
        return self._refusal.code
