"""The rules of whist, from the classic game to Belgian colour whist: pure, immutable and typed."""

from whistcore._classic.result import ClassicResult
from whistcore._classic.rules import ClassicRules
from whistcore._classic.scoring import ClassicScore
from whistcore._classic.state import ClassicState
from whistcore._classic.tally import Game
from whistcore._contract.contracts import Contract
from whistcore._contract.proposal import Proposal
from whistcore._contract.result import ContractResult
from whistcore._contract.rules import ContractRules
from whistcore._contract.scoring import ContractScore
from whistcore._contract.state import ContractState
from whistcore._match.match import Match, advance, new_match, next_deal, settle
from whistcore._match.scoresheet import ClassicScoresheet, ContractScoresheet, Scoresheet
from whistcore._match.viewing import view
from whistcore._match.views import ClassicView, ContractView, View
from whistcore._search.dealing_to_order import random_hands
from whistcore._search.rollout import rollout
from whistcore._search.sampling import sample
from whistcore._text.describing import describe
from whistcore._text.moves import parse_move
from whistcore._text.parsing import parse_card, parse_hand
from whistcore._tricks.checking import why_illegal
from whistcore._tricks.playing import play
from whistcore._tricks.settlement import Settlement
from whistcore._tricks.trick import Trick
from whistcore._tricks.trick_rules import legal_cards, winning_card
from whistcore._values.cards import NO_TRUMP, Card, Rank, Suit, Trump
from whistcore._values.errors import ParseError, PhaseError, RecordError, SetupError, WhistError
from whistcore._values.moves import (
    ContractKind,
    Discard,
    Duo,
    HiddenDiscard,
    Join,
    Move,
    NameTrump,
    Pass,
    Solo,
    Special,
)
from whistcore._values.phases import Phase
from whistcore._values.refusals import IllegalMoveError, Refusal, RefusalCode
from whistcore._values.seats import Seat
from whistcore._verbs.families import Result, Rules, Score, State
from whistcore._verbs.games import GAMES
from whistcore._verbs.moving import apply, bid, legal_moves
from whistcore._verbs.reviewing import replay, score, score_result
from whistcore._verbs.starting import deal, from_hands, from_position

__version__ = "2.0.0"

__all__ = [
    "GAMES",
    "NO_TRUMP",
    "Card",
    "ClassicResult",
    "ClassicRules",
    "ClassicScore",
    "ClassicScoresheet",
    "ClassicState",
    "ClassicView",
    "Contract",
    "ContractKind",
    "ContractResult",
    "ContractRules",
    "ContractScore",
    "ContractScoresheet",
    "ContractState",
    "ContractView",
    "Discard",
    "Duo",
    "Game",
    "HiddenDiscard",
    "IllegalMoveError",
    "Join",
    "Match",
    "Move",
    "NameTrump",
    "ParseError",
    "Pass",
    "Phase",
    "PhaseError",
    "Proposal",
    "Rank",
    "RecordError",
    "Refusal",
    "RefusalCode",
    "Result",
    "Rules",
    "Score",
    "Scoresheet",
    "Seat",
    "Settlement",
    "SetupError",
    "Solo",
    "Special",
    "State",
    "Suit",
    "Trick",
    "Trump",
    "View",
    "WhistError",
    "advance",
    "apply",
    "bid",
    "deal",
    "describe",
    "from_hands",
    "from_position",
    "legal_cards",
    "legal_moves",
    "new_match",
    "next_deal",
    "parse_card",
    "parse_hand",
    "parse_move",
    "play",
    "random_hands",
    "replay",
    "rollout",
    "sample",
    "score",
    "score_result",
    "settle",
    "view",
    "why_illegal",
    "winning_card",
]
