"""Dice that fall as a test says."""

import random
from collections import deque


class Loaded(random.Random):
    """Gives the scripted faces first, then seeded ones."""

    def __init__(self, seed=0):
        super().__init__(seed)
        self.waiting = deque()

    def script(self, *faces):
        self.waiting.extend(faces)

    def randint(self, low, high):
        if not self.waiting:
            return super().randint(low, high)
        face = self.waiting.popleft()
        assert low <= face <= high, f"scripted a {face} for a d{high}"
        return face
