"""Mega-damage and S.D.C.: as they are printed, and patterns for the ways that people write them."""

MEGA_DAMAGE = "M.D."
SDC = "S.D.C."

WRITTEN_MEGA = r"m\.?d(?:\.?c)?\b\.?|mega[ -]?damage\b|mega$"
WRITTEN_SDC = r"s\.?d\.?c\b\.?"
