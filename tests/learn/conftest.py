from tests.learn.few_boards import few_boards

__all__ = ["few_boards"]
