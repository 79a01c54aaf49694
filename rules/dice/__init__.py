"""Dice notation, rolling and odds."""

from rules.dice.formula import Formula, Rolled
from rules.dice.odds import Odds
from rules.dice.source import Dice, KeptDice, RandomDice, pick, shuffled

__all__ = ["Dice", "Formula", "KeptDice", "Odds", "RandomDice", "Rolled", "pick", "shuffled"]
