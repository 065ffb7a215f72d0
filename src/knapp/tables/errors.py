from knapp.rules.errors import KnappError


class NotYours(KnappError):
    """Another device might do this, but not this one."""


class NotFound(KnappError):
    """There is no such table, or no such link."""


class NotNow(KnappError):
    """The table's state forbids it."""
