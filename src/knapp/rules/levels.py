from enum import StrEnum


class Level(StrEnum):
    """The built-in bots, strongest first."""

    CHAMPION = "champion"
    INSTANT = "instant"
    HARD = "hard"
    MEDIUM = "medium"
    EASY = "easy"
    BEGINNER = "beginner"
    GREEDY = "greedy"
    RANDOM = "random"
