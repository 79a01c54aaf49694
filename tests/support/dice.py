"""Dice that show what a test tells them to."""


class Scripted:
    """Gives these faces in order. `left` holds the ones not yet thrown."""

    def __init__(self, *faces):
        self.left = list(faces)

    def roll(self, count, sides):
        faces, self.left = self.left[:count], self.left[count:]
        assert len(faces) == count, f"the script ran out on {count}D{sides}"
        assert all(1 <= face <= sides for face in faces), f"a D{sides} cannot show all of {faces}"
        return faces
