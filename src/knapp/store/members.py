"""A player's tables, found through the index of members."""

from sqlalchemy import ColumnElement, Connection, delete, func, select, update
from sqlalchemy.exc import DBAPIError

from knapp.store.faults import is_damage
from knapp.store.schema import members, tables

_SAVED_AT = select(tables.c.updated_at).where(tables.c.code == members.c.code).scalar_subquery()
_FINISHED = members.c.finished_at.is_not(None)


def _at(player: str, code: str) -> ColumnElement[bool]:
    return (members.c.player == player) & (members.c.code == code)


class MemberRows:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def under_way(self, player: str, most: int) -> list[str]:
        """The latest first. Only that order reads `tables`, so if that is damaged, any will do."""
        own = members.c.player == player, members.c.item.is_(None), ~_FINISHED
        query = select(members.c.code).where(*own).limit(most)
        try:
            return list(self._connection.scalars(query.order_by(_SAVED_AT.desc(), members.c.code)))
        except DBAPIError as error:
            if not is_damage(error):
                raise
            self._connection.rollback()
            return list(self._connection.scalars(query))

    def latest(self, player: str, most: int) -> list[str]:
        query = select(members.c.code).where(members.c.player == player).limit(most)
        return list(self._connection.scalars(query.order_by(members.c.finished_at.desc())))

    def uncopied(self, player: str, until: int | None = None) -> list[str]:
        """Finished tables that are not in the player's history yet, the earliest first."""
        ended = _FINISHED if until is None else members.c.finished_at <= until
        query = select(members.c.code).where(members.c.player == player, members.c.item.is_(None))
        order = members.c.finished_at, members.c.code
        return list(self._connection.scalars(query.where(ended).order_by(*order)))

    def count_uncopied(self, player: str) -> int:
        own = members.c.player == player, members.c.item.is_(None), _FINISHED
        return int(self._connection.execute(select(func.count()).where(*own)).scalar_one())

    def copied_as(self, player: str, item: str) -> list[str]:
        """An import once made a table of each game, so there may be several."""
        own = members.c.player == player, members.c.item == item
        return list(self._connection.scalars(select(members.c.code).where(*own)))

    def note_copy(self, player: str, code: str, item: str) -> None:
        self._connection.execute(update(members).where(_at(player, code)).values(item=item))

    def drop(self, player: str, code: str) -> None:
        """Takes a table that cannot be read off the player's lists."""
        self._connection.execute(delete(members).where(_at(player, code)))
