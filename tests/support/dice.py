from collections import defaultdict, deque

from keelwright.engine.fight.roller import Roller


class ScriptedRoller(Roller):
    """Gives the rolls that a test names, by purpose. A roll with no script and no usual value fails the test."""

    def __init__(self, **usual):
        self.usual = usual
        self.queues = defaultdict(deque)
        self.asked = []

    def script(self, **rolls):
        for purpose, values in rolls.items():
            self.queues[purpose].extend(values if isinstance(values, list) else [values])

    def roll(self, count, sides, purpose, side):
        self.asked.append(purpose)
        if self.queues[purpose]:
            value = self.queues[purpose].popleft()
        else:
            assert purpose in self.usual, f"the rules asked for an unscripted {purpose} roll"
            value = self.usual[purpose](count, sides, side)
        assert count <= value <= count * sides, f"{count}d{sides} cannot roll {value} for {purpose}"
        return value

    @property
    def unused(self):
        return {purpose: list(queue) for purpose, queue in self.queues.items() if queue}
