"""The table of contracts: who attacks, what makes it, who leads and what it is worth."""

import functools
from typing import Literal, NamedTuple

from whistcore._values.checks import require_int
from whistcore._values.errors import SetupError
from whistcore._values.moves import HIGHEST_DUO, HIGHEST_SOLO, ContractKind
from whistcore._values.phrases import Phrase

LOWEST_MIN_SOLO = 3


class ContractTerms(NamedTuple):
    attackers: int
    trump: Literal["bid", "named", "none"]
    lead: Literal["eldest", "attacker"]  # The declarer, or a Trou's boucheur.
    target: int = 0  # A Solo's or a Duo's is its level.
    per_trick: int = 0  # Won for each trick taken, or lost for each trick of the target.
    flat: int = 0  # Won or lost.
    is_ducking: bool = False  # A trick more than the target fails too.
    discards: int = 0  # The cards that each seat puts face down.

    @property
    def has_level(self) -> bool:
        """Whether it is bid with a level and a suit, as a Solo and a Duo are."""
        return self.trump == "bid"

    def is_made_by(self, tricks: int) -> bool:
        return tricks == self.target if self.is_ducking else tricks >= self.target

    def amount(self, tricks: int) -> int:
        if self.is_made_by(tricks):
            return self.flat + self.per_trick * tricks
        return -(self.flat + self.per_trick * self.target)


_TABLE = {
    ContractKind.SOLO: ContractTerms(1, "bid", "eldest", per_trick=2),
    ContractKind.DUO: ContractTerms(2, "bid", "eldest", per_trick=1),
    ContractKind.PETITE_MISERE: ContractTerms(
        1, "none", "attacker", flat=15, is_ducking=True, discards=1
    ),
    ContractKind.PICOLO: ContractTerms(1, "none", "attacker", target=1, flat=20, is_ducking=True),
    ContractKind.TROU: ContractTerms(2, "named", "attacker", target=6, per_trick=1),
    ContractKind.GRANDE_MISERE: ContractTerms(1, "none", "attacker", flat=30, is_ducking=True),
    ContractKind.PETIT_CHELEM: ContractTerms(1, "named", "attacker", target=7, flat=30),
    ContractKind.CHELEM: ContractTerms(1, "named", "attacker", target=8, flat=60),
}


def standard_terms(kind: ContractKind) -> ContractTerms:
    """Return a kind's terms by default. Read from them only what no option can change."""
    return _TABLE[kind]


def checked_level(kind: ContractKind, level: int | None) -> int | None:
    """Check that some rules have this kind at this level."""
    if not _TABLE[kind].has_level:
        if level is not None:
            raise SetupError(f"a {kind} has no level")
        return None
    if level is None:
        raise SetupError(f"a {kind} needs a level")
    name = Phrase(f"name.{kind}_level")
    if kind is ContractKind.SOLO:
        return require_int(level, name, LOWEST_MIN_SOLO, HIGHEST_SOLO)
    return require_int(level, name, LOWEST_MIN_SOLO + 1, HIGHEST_DUO)


@functools.cache
def terms_under(
    kind: ContractKind, level: int | None, trou_target: int, misere_declarer_leads: bool
) -> ContractTerms:
    terms = _TABLE[kind]
    if level:
        return terms._replace(target=level)
    if kind is ContractKind.TROU:
        return terms._replace(target=trou_target)
    if terms.is_ducking and not misere_declarer_leads:
        return terms._replace(lead="eldest")
    return terms
