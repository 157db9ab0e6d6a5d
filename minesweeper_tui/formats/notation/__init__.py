"""Boards and positions in any notation, by a search over the ways to read them.

`lines` finds the lines that may be rows, `grids` every way to cut them into squares, and the
`readings` of boards/ and positions/ every meaning of the symbols that the numbers allow.
`search` takes our own notation if that fits, and otherwise the one reading that is left.
"""
