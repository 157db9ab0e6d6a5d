from collections import Counter
from hashlib import shake_256
from itertools import permutations

from minesweeper_tui.dealer.stream import Stream
from tests.dealer.evenness import looks_uniform


def words(seed, count):
    stream = Stream(seed)
    return [stream.below(2**32) for _ in range(count)]


def test_known_answers():
    assert words(1, 3) == [2019305883, 3159989237, 1628005269]
    assert Stream("x").sample(list(range(10)), 4) == [0, 5, 9, 7]


def test_the_stream_is_shake_256_of_the_seed_and_a_block_number():
    blocks = shake_256(b"-7:0").digest(1024) + shake_256(b"-7:1").digest(1024)
    assert b"".join(word.to_bytes(4, "big") for word in words(-7, 512)) == blocks


def test_a_bound_that_does_not_divide_the_words_favours_no_number():
    # Taking a plain remainder would put half of the draws in the lowest third.
    stream = Stream(1)
    thirds = Counter(stream.below(3 * 2**30) // 2**30 for _ in range(3000))
    assert looks_uniform(thirds, range(3))


def test_every_sample_is_equally_likely():
    stream = Stream(1)
    samples = Counter(tuple(stream.sample(list(range(5)), 2)) for _ in range(4000))
    assert looks_uniform(samples, list(permutations(range(5), 2)))
