"""A queue in which nobody waits behind another's pile of work."""

from collections import deque
from collections.abc import Iterator
from typing import Generic, TypeVar

T = TypeVar("T")


class FairQueue(Generic[T]):
    """Owners take turns at a few places, and each holds one place at most."""

    def __init__(self, places: int) -> None:
        self._places = places
        self._waiting: dict[str, deque[T]] = {}
        self._busy: set[str] = set()

    def add(self, owner: str, work: T) -> None:
        self._waiting.setdefault(owner, deque()).append(work)

    def start(self) -> Iterator[T]:
        """The work that may begin now."""
        while len(self._busy) < self._places:
            owner = next((owner for owner in self._waiting if owner not in self._busy), None)
            if owner is None:
                return
            self._busy.add(owner)
            yield self._waiting[owner].popleft()

    def finish(self, owner: str) -> None:
        """Frees the owner's place, and sends the rest of their work to the back."""
        self._busy.remove(owner)
        if rest := self._waiting.pop(owner):
            self._waiting[owner] = rest

    def clear(self) -> list[T]:
        """Returns the work that never began."""
        dropped = [work for pile in self._waiting.values() for work in pile]
        self._waiting.clear()
        self._busy.clear()
        return dropped
