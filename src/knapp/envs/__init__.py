"""Learning environments. Importing this registers `knapp/Solo-v0` with Gymnasium."""

from typing import TYPE_CHECKING

from knapp.rules.layout import HOUSE_LAYOUT, Layout

try:
    from gymnasium import register
except ModuleNotFoundError as error:
    raise ModuleNotFoundError('knapp.envs needs an extra: pip install ".[envs]"') from error

from knapp.envs.agent import action_of, move_of

if TYPE_CHECKING:
    from knapp.envs.parallel import TableEnv

__all__ = ["action_of", "move_of", "parallel_env"]

register("knapp/Solo-v0", entry_point="knapp.envs.solo:SoloEnv")


def parallel_env(
    players: int = 2, layout: Layout | None = HOUSE_LAYOUT, render_mode: str | None = None
) -> "TableEnv":
    """The PettingZoo environment. A layout of None is shuffled anew for each game."""
    from knapp.envs.parallel import TableEnv

    return TableEnv(players, layout, render_mode)
