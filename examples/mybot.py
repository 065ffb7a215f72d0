"""Try it: knapp simulate --bot examples/mybot.py:thrifty --against greedy"""


def thrifty(position, rng):
    """Takes the most points now, but saves the cells of its own colour."""

    def worth(move):
        own = position.layout[move.cell] == position.colour
        return position.points(move) - 2 * own + rng.random()

    return max(position.legal_moves(), key=worth)
