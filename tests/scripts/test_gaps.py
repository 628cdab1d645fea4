import math

import torch

from harness.scripts import gaps


def test_a_mask_does_not_hide_the_other_elements():
    expected = torch.linspace(1, 2, 1000).masked_fill(torch.arange(1000) % 4 > 0, -1e30)
    noise = gaps.between(expected, expected * (1 + 1e-6), beyond_tolerance=False)
    fault = gaps.between(expected, torch.where(expected > 0, expected * 1.01, expected), beyond_tolerance=True)
    assert fault.largest > 10 * noise.largest > 0


def test_a_nan_or_another_shape_is_beyond_any_noise():
    ones = torch.ones(3)
    assert gaps.between(ones, torch.tensor([1, math.nan, 1]), True).largest == math.inf
    assert gaps.between(ones, torch.ones(4), True).largest == math.inf
    assert gaps.between(ones, ones + 1e-6, True).largest == 0


def test_integers_count_by_how_many_differ():
    expected = torch.arange(100)
    one, many = (gaps.between(expected, expected + 1000 * (expected < count), True) for count in (1, 64))
    assert math.isclose(many.typical, 8 * one.typical)
