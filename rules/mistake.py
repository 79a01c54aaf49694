"""The one exception that users get to read."""


class Mistake(ValueError):
    """Bad input. Its message is a plain-text sentence that names the cause and says what to do."""
