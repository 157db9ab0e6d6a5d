"""The studies part of schema 3."""

STATEMENTS: tuple[str, ...] = ()
