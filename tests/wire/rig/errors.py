"""What goes wrong: in the test's script, or in the bot's calls."""


class WireError(Exception):
    """The script asked for something no Discord client could do, or the bot did not start."""


class Refused(Exception):
    """An API error for the bot. It counts as a violation unless the test `staged` it."""

    def __init__(self, status, code, text, *, staged=False, **extra):
        super().__init__(f"{code} {text}")
        self.status, self.staged = status, staged
        self.body = {"code": code, "message": text, **extra}


def require(breaches):
    """Refuses a payload that breaks any limit."""
    if breaches := list(breaches):
        raise Refused(400, 50035, "Invalid Form Body: " + "; ".join(breaches))
