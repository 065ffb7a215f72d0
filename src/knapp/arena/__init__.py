"""Any bot, built in or your own: finding it, holding it to the rules, and measuring it."""

from knapp.arena.comparing import compare

__all__ = ["compare"]
