"""The training part of schema 3."""

STATEMENTS: tuple[str, ...] = ()
