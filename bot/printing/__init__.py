"""Character sheets for paper."""

from bot.printing.markdown import markdown
from bot.printing.press import Paper, pdf, pdf_in_background

__all__ = ["Paper", "markdown", "pdf", "pdf_in_background"]
