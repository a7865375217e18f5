from random import Random

from blockplay.chain.curve import INFINITY, ORDER, PRIME, G, Point


def test_the_generator_comes_round_after_as_many_steps_as_the_curve_has_points():
    last = (ORDER - 1) * G
    assert last == Point(G.x, PRIME - G.y) == -G == -1 * G
    assert last + G == INFINITY


def test_multiplying_is_adding_again_and_again():
    assert [times * G for times in range(40)] == [sum([G] * times, INFINITY) for times in range(40)]


def test_the_point_at_infinity_is_zero():
    assert G + INFINITY == INFINITY + G == G - INFINITY == G
    assert G - G == -INFINITY == 5 * INFINITY == INFINITY


def test_multiples_add_up_and_stay_on_the_curve():
    random = Random(1)
    a, b = random.getrandbits(256), random.getrandbits(256)
    total = a * G + b * G
    assert total == (a + b) * G
    assert a * (b * G) == (a * b) * G
    assert (total.y**2 - total.x**3 - 7) % PRIME == 0
