"""A pseudo-terminal that answers questions as a real one does, and can show pictures."""

import struct

from tests.graphics import GraphicsScreen, GraphicsStream
from tests.models import MODELS, QUESTION
from tests.terminal import Terminal

_LONGEST_QUESTION = 5


class Answering(Terminal):
    """Reading only finds the questions. Nothing is decoded until the screen is looked at."""

    def __init__(self, kind, *args, cell=(10, 20), size=(80, 24), **options):
        self.model, self.cell, self.answers_at_once = MODELS[kind], cell, True
        self._searched = 0
        super().__init__(*args, size=size, **options)
        self.screen = GraphicsScreen(size, kind, cell)
        self._stream = GraphicsStream(self.screen)

    @property
    def pictured(self):
        return self.lines and self.screen.pictured

    def read(self, timeout):
        data = super().read(timeout)
        if data and self.answers_at_once:
            self.send(self.take_answers())
        return data

    def take_answers(self):
        """The answers to the questions that have come since this was last called."""
        questions = list(QUESTION.finditer(self.output[self._searched :]))
        self._searched += questions[-1].end() if questions else 0
        # A read may have ended in the middle of the next question.
        self._searched = max(self._searched, len(self.output) - _LONGEST_QUESTION)
        return "".join(self.model.answer(question[0], self.cell) for question in questions)

    def _packed_size(self, columns, rows):
        return struct.pack("HHHH", rows, columns, columns * self.cell[0], rows * self.cell[1])
