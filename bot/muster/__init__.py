"""A GM's call for characters: how far everyone has got, and what the GM can do for them."""
