"""Was it the dice, or was it me? Reviews come as plain JSON values, with codes and no sentences."""

from knapp.coach.reviewing import review

__all__ = ["review"]
