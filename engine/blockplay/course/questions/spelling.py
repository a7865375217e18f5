"""Whether a word may be a slip for another."""

from blockplay.course.questions import english

_LOOK_ALIKES = str.maketrans("oli", "011")
_KEYS = {key: (row, column) for row, keys in enumerate(english.KEYBOARD) for column, key in enumerate(keys)}


def is_slip(typed: str, known: str) -> bool:
    if typed == known or len(known) < 3:
        return False
    if not known.isalpha():
        return typed.translate(_LOOK_ALIKES) == known.translate(_LOOK_ALIKES)
    if english.stem(typed) == english.stem(known) or (len(typed) > 2 and known.startswith(typed)):
        return True
    return abs(len(typed) - len(known)) < 3 and (_sounds_alike(typed, known) or _is_one_key_off(typed, known))


def _sounds_alike(typed: str, known: str) -> bool:
    if len(known) > 4 and typed.startswith(known):
        return True
    sound = english.sound(known)
    return len(known) > 3 and len(sound) > 2 and english.sound(typed) == sound


def _is_one_key_off(typed: str, known: str) -> bool:
    """The shorter a word, the likelier that its neighbour is another word: "fork" is no slip for "work"."""
    at = next(at for at in range(len(known) + 1) if typed[at : at + 1] != known[at : at + 1])
    one, other = typed[at:], known[at:]
    if one[1::-1] + one[2:] == other:  # Two are swapped.
        return True
    if one[1:] == other:  # One is extra.
        return len(known) > 3 or typed[at - 1] == typed[at]
    if one == other[1:]:  # One is missing.
        return len(known) > 3
    return one[1:] == other[1:] and (len(known) > 4 or (len(known) == 4 and _are_alike(one[0], other[0])))


def _are_alike(key: str, other: str) -> bool:
    if key in english.VOWELS and other in english.VOWELS:
        return True
    return key in _KEYS and all(
        abs(a - b) < 2 for a, b in zip(_KEYS[key], _KEYS.get(other, (9, 9)), strict=True)
    )
