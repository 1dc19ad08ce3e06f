"""mypy sees where states and views are built: it reports any ignore here that is not needed."""

import whistcore as wc
from whistcore._match import viewing
from whistcore._tricks import state
from whistcore._tricks.position import Position


def slips(position: Position, classic: wc.ClassicState, contract: wc.ContractView) -> None:
    state.new_draft()._in_plai = 0  # type: ignore[attr-defined]
    state.new_draft()._turn = wc.Seat.NORTH  # type: ignore[assignment]
    state.new_draft()._facts = wc.ClassicRules()  # type: ignore[assignment]
    viewing._Draft()._dealt = ()  # type: ignore[attr-defined]
    print(position._facts.rules._pack.size)  # type: ignore[attr-defined]
    print(classic._facts.standing)  # type: ignore[attr-defined]
    print(contract._facts.turn_up)  # type: ignore[attr-defined]
