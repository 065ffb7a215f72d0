"""Learning environments. Importing this registers `knapp/Solo-v0` with Gymnasium."""

from typing import TYPE_CHECKING

from knapp.rules.colour import Colour
from knapp.rules.layout import HOUSE_LAYOUT, Layout

try:
    from gymnasium import register
except ModuleNotFoundError as error:
    raise ModuleNotFoundError('knapp.envs needs an extra: pip install ".[envs]"') from error

from knapp.envs.agent import action_of, move_of

if TYPE_CHECKING:
    import numpy as np
    from gymnasium.vector import AutoresetMode
    from numpy.typing import ArrayLike

    from knapp.envs.parallel import TableEnv
    from knapp.envs.vector import SoloVectorEnv

__all__ = ["action_of", "move_of", "move_values", "parallel_env", "vector_env"]

register("knapp/Solo-v0", entry_point="knapp.envs.solo:SoloEnv")


def parallel_env(
    players: int = 2, layout: Layout | None = HOUSE_LAYOUT, render_mode: str | None = None
) -> "TableEnv":
    """The PettingZoo environment. A layout of None is shuffled anew for each game."""
    from knapp.envs.parallel import TableEnv

    return TableEnv(players, layout, render_mode)


def vector_env(
    num_envs: int,
    *,
    colour: Colour | str | None = None,
    layout: Layout | None = HOUSE_LAYOUT,
    autoreset_mode: "AutoresetMode | str" = "NextStep",
) -> "SoloVectorEnv":
    """Many solo games as one Gymnasium `VectorEnv`. A colour or layout of None is drawn anew."""
    from knapp.envs.vector import SoloVectorEnv

    return SoloVectorEnv(num_envs, colour, layout, autoreset_mode)


def move_values(observations: "ArrayLike") -> "np.ndarray":
    """For N observations, the N × 275 final totals that the network expects; -inf where illegal.

    A wrong shape, or an impossible observation, raises `InvalidValue`.
    """
    from knapp.engine.batches import value_rows
    from knapp.engine.weights import load_weights
    from knapp.envs.observations import checked_rows

    return value_rows(load_weights(), checked_rows(observations))
