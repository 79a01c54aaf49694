"""Pydantic's complaints in plain words."""

from pydantic_core import ErrorDetails

_SENTENCES = {
    "value_error": "{error}",
    "assertion_error": "{error}",
    "missing": "This is needed, and is missing.",
    "greater_than": "This should be more than {gt}.",
    "greater_than_equal": "This should be at least {ge}.",
    "less_than": "This should be less than {lt}.",
    "less_than_equal": "This should be at most {le}.",
    "multiple_of": "This should be a multiple of {multiple_of}.",
    "too_short": "This should list at least {min_length}, not {actual_length}.",
    "too_long": "This should list at most {max_length}.",
    "string_too_short": "This is too short: it should have {min_length} or more characters.",
    "string_too_long": "This should be at most {max_length} characters long.",
    "string_pattern_mismatch": "This holds a character that is not allowed here.",
    "string_type": "This should be text.",
    "int_parsing": "This should be a whole number.",
    "int_type": "This should be a whole number.",
}


def in_plain_words(error: ErrorDetails) -> str:
    if sentence := _SENTENCES.get(error["type"]):
        return sentence.format_map(error.get("ctx", {}))
    return error["msg"].replace("Input should", "This should").removesuffix(".") + "."
