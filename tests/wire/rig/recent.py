"""A mapping that forgets, so that a long run does not fill the rig's memory."""

from collections import OrderedDict


class Recent(OrderedDict):
    """Keeps the `size` entries that were written last. Keys are snowflakes."""

    def __init__(self, size):
        super().__init__()
        self.size = size
        self._newest_dropped = 0

    def __setitem__(self, key, value):
        super().__setitem__(key, value)
        self.move_to_end(key)
        if len(self) > self.size:
            dropped, _ = self.popitem(last=False)
            self._newest_dropped = max(self._newest_dropped, int(dropped))

    def may_have_dropped(self, key):
        return key not in self and key.isdigit() and 0 < int(key) <= self._newest_dropped
