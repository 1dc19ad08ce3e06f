"""One deal of any of the five games, for OpenSpiel: ``pyspiel.load_game("whist(game=wiezen)")``."""

import random
from collections.abc import Callable
from typing import Any

import pyspiel

import whistcore as wc
from whistcore import env, records

# The lowest and the highest points, and the most moves: the longest auction, a trump, the cards.
BOUNDS = {
    "classic": (0, 7, 52),
    "contract": (-60, 60, 28 + 1 + 32),
    "colour-whist": (-180, 180, 34 + 1 + 52),
    "wiezen": (-90, 90, 21 + 1 + 52),
    "solo-whist": (-108, 108, 11 + 1 + 52),
}
SEATS = list(wc.Seat)  # West deals, so player 0 is the eldest.
TYPE = pyspiel.GameType(
    short_name="whist",
    long_name="Whist",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.GENERAL_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=4,
    min_num_players=4,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=False,
    provides_observation_tensor=False,
    parameter_specification={"game": "classic"},
)


class Game(pyspiel.Game):
    def __init__(self, params: dict[str, Any]) -> None:
        name = params.get("game", "classic")
        if name not in BOUNDS:
            raise ValueError(f"game must be one of {', '.join(BOUNDS)}, not {name!r}")
        self.rules, (lowest, highest, length) = wc.GAMES[name], BOUNDS[name]
        self.moves, any_deal = env.actions(self.rules), wc.deal(self.rules)
        self.actions = {move: action for action, move in enumerate(self.moves)}
        self.pack = sorted(self.actions[card] for hand in any_deal.hands.values() for card in hand)
        self.turns_up = any_deal.turn_up is not None
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self.moves),
            max_chance_outcomes=52,
            num_players=4,
            min_utility=lowest,
            max_utility=highest,
            max_game_length=length,
        )
        super().__init__(TYPE, info, params)

    def new_initial_state(self) -> "State":
        return State(self)

    def make_py_observer(self, kind: Any = None, params: object = None) -> "Observer":
        private = kind.private_info if kind else pyspiel.PrivateInfoType.SINGLE_PLAYER
        if private == pyspiel.PrivateInfoType.ALL_PLAYERS or (kind and not kind.public_info):
            raise ValueError("an observer sees what is public, and at most one player's cards")
        return Observer(is_spectator=private == pyspiel.PrivateInfoType.NONE)

    def __reduce__(self) -> tuple[object, ...]:
        return Game, (self.get_parameters(),)


class State(pyspiel.State):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.dealt: list[wc.Card] = []  # One at a time, from North.
        self.deal: wc.State | None = None

    def current_player(self) -> Any:
        if self.deal is None:
            return pyspiel.PlayerId.CHANCE
        return SEATS.index(self.deal.turn) if self.deal.turn else pyspiel.PlayerId.TERMINAL

    def chance_outcomes(self) -> list[tuple[int, float]]:
        left = sorted({*self.get_game().pack} - {*self.history()})
        return [(action, 1 / len(left)) for action in left]

    def _legal_actions(self, player: int) -> list[int]:
        assert self.deal
        return sorted(map(self.get_game().actions.get, wc.legal_moves(self.deal)))

    def _apply_action(self, action: int) -> None:
        game = self.get_game()
        if self.deal:
            self.deal = wc.apply(self.deal, game.moves[action])
            return
        self.dealt.append(game.moves[action])
        if len(self.dealt) == len(game.pack):
            hands = {seat: self.dealt[place::4] for place, seat in enumerate(SEATS)}
            turn_up = self.dealt[-1] if game.turns_up else None
            self.deal = wc.from_hands(game.rules, hands, dealer=wc.Seat.WEST, trump=turn_up)

    def _action_to_string(self, player: int, action: int) -> str:
        return str(self.get_game().moves[action])

    def is_terminal(self) -> bool:
        return self.deal is not None and self.deal.is_over

    def returns(self) -> list[int]:
        return (
            [*wc.score(self.deal).points.values()] if self.deal and self.deal.is_over else [0] * 4
        )

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "State":
        assert self.deal
        deal = wc.sample(wc.view(self.deal, SEATS[player]), random.Random(sampler()))
        dealt = wc.replay(deal)[0].hands.values()
        hands = [sorted(hand, key=lambda card: card == deal.turn_up) for hand in dealt]
        cards = [card for one_each in zip(*hands, strict=True) for card in one_each]
        state = State(self.get_game())
        for move in (*cards, *(move for _, move in deal.history)):
            state.apply_action(self.get_game().actions[move])
        return state

    def __str__(self) -> str:
        return records.dumps(self.deal) if self.deal else wc.describe(self.dealt)


class Observer:
    """A view is an information state, and its record spells all of it out."""

    def __init__(self, *, is_spectator: bool) -> None:
        self.is_spectator, self.tensor, self.dict = is_spectator, None, dict[str, object]()

    def set_from(self, state: State, player: int) -> None:
        """There is no tensor to fill. ``env.encode`` would give one."""

    def string_from(self, state: State, player: int) -> str:
        if state.deal is None:
            return "" if self.is_spectator else wc.describe(sorted(state.dealt[player::4]))
        return records.dumps(wc.view(state.deal, None if self.is_spectator else SEATS[player]))


pyspiel.register_game(TYPE, Game)
