"""Which Latin key is in the same place as a key of a Russian or a Greek keyboard."""

# ruff: noqa: RUF001 (letters that look like Latin ones are the subject)

_PLACES = (
    ("йцукенгшщзхъфывапролджэячсмитьбюё", "qwertyuiop[]asdfghjkl;'zxcvbnm,.`"),
    ("іїєў", "s]'o"),  # where Ukrainian and Belarusian differ from Russian
    ("\u037eςερτυθιοπασδφγηξκλζχψωβνμ", "qwertyuiopasdfghjklzxcvbnm"),
)
_LATIN = {key: latin for keys, places in _PLACES for key, latin in zip(keys, places, strict=True)}


def in_latin(key: str) -> str:
    """Return the Latin key in the place of a lower-case Russian or Greek one. Others are kept."""
    return _LATIN.get(key, key)


def is_greek(letter: str) -> bool:
    return "\u0370" <= letter <= "\u03ff"
