"""What a search remembers of the positions between tricks."""

from typing import TypeAlias

# A set of numbers of further tricks for the attackers, with a bit for each number.
Goal: TypeAlias = int

MOST_ENTRIES = 500_000
_NEVER = -1  # As a goal that was reached, it is within no other.


class Table:
    """For each position, a goal that the attackers can force, and one that they cannot.

    Forcing a goal forces any larger one, and failing at one fails at any smaller one. The search
    only stores what it could not tell from the table, so each entry is as tight as the one before.
    """

    def __init__(self) -> None:
        self._entries: dict[int, tuple[Goal, Goal]] = {}

    def answer(self, key: int, goal: Goal) -> bool | None:
        entry = self._entries.get(key)
        if entry is not None:
            forced, missed = entry
            if forced & goal == forced:
                return True
            if missed & goal == goal:
                return False
        return None

    def store(self, key: int, goal: Goal, is_forced: bool) -> None:
        entries = self._entries
        if len(entries) == MOST_ENTRIES:
            entries.clear()
        forced, missed = entries.get(key, (_NEVER, 0))
        entries[key] = (goal, missed) if is_forced else (forced, goal)
