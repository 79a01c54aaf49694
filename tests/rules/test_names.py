import pytest

from rules.mistake import Mistake
from rules.names import either, fold, resolve, search, shorten, slug, whole_number

NAMES = ["P.S.", "Psionics", "O'Neil", "Radio: Basic", "Radio: Scramblers", "Basic Math", "Prowl"]


@pytest.mark.parametrize(
    ("name", "folded"),
    [
        ("P.S.", "ps"),
        ("O’Neil", "oneil"),
        ("  Zoë-Ann ", "zoe ann"),
        ("𝐁𝐨𝐫𝐠", "borg"),
        ("竜", "竜"),
        ("🐉", "🐉"),
    ],
)
def test_fold(name, folded):
    assert fold(name) == fold(folded) == folded


def test_a_slug_is_its_own_slug():
    assert slug("Radio: Basic") == slug("radio_basic") == "radio_basic"


def test_search_puts_the_likeliest_first():
    assert search("ps", NAMES) == ["P.S.", "Psionics"]
    assert search("basic", NAMES) == ["Basic Math", "Radio: Basic"]
    assert search("prwol", NAMES) == ["Prowl"]
    assert search("", NAMES, limit=2) == NAMES[:2]
    assert search("zzz", NAMES) == []


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("ps", "P.S."), ("O’NEIL", "O'Neil"), ("pro", "Prowl"), ("scram", "Radio: Scramblers")],
)
def test_resolve(typed, meant):
    assert resolve(typed, NAMES, "skill") == meant


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ("radio", "Did you mean Radio: Basic or Radio: Scramblers"),
        ("prwol", "Did you mean Prowl"),
        ("zzz", "No skill is called “zzz”. Use P.S., Psionics, .* or Prowl.$"),
    ],
)
def test_resolve_never_guesses(typed, complaint):
    with pytest.raises(Mistake, match=complaint):
        resolve(typed, NAMES, "skill")


@pytest.mark.parametrize(
    ("typed", "number"), [("12", 12), ("+10%", 10), ("−3", -3), (" - 2 ", -2), ("1,000", 1000), ("１２", 12)]
)
def test_whole_number(typed, number):
    assert whole_number(typed, "Age") == number


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ("", "whole number"),
        ("1.5", "whole number"),
        ("1,00", "whole number"),
        ("9" * 10, "whole number"),
        ("0", "at least 1, not 0"),
        ("1001", "at most 1,000, not 1,001"),
    ],
)
def test_whole_number_names_the_cause(typed, complaint):
    with pytest.raises(Mistake, match=f"Age should be .*{complaint}"):
        whole_number(typed, "Age", low=1, high=1000)


def test_either_and_shorten():
    assert (either("A"), either("ABC"), either("AB", "and")) == ("A", "A, B or C", "A and B")
    assert (shorten("abcd", 4), shorten("abcde", 4)) == ("abcd", "abc…")
