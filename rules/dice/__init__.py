"""Dice notation, rolling and odds."""

from rules.dice.formula import Formula, Rolled
from rules.dice.source import Dice, KeptDice, RandomDice, pick, shuffled

__all__ = ["Dice", "Formula", "KeptDice", "RandomDice", "Rolled", "pick", "shuffled"]
