"""A fight as the table sees it, and as the GM does."""
