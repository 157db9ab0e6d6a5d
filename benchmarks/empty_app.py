"""The peer of the full-screen game: a Textual app that changes one label for each key."""

from textual.app import App
from textual.widgets import Label


class Empty(App):
    keys = 0

    def compose(self):
        yield Label("Keys: 0")

    def on_key(self):
        self.keys += 1
        self.query_one(Label).update(f"Keys: {self.keys}", layout=False)


if __name__ == "__main__":
    Empty().run()
