"""Contrast as WCAG defines it, and how far apart two colours look, to any eyes."""

from math import cbrt, dist

# Machado, Oliveira and Fernandes (2009), at full severity. They apply to linear RGB.
EYES = {
    "typical": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protan": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deutan": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritan": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
# Ottosson's Oklab.
CONES = ((0.4122, 0.5363, 0.0514), (0.2119, 0.6807, 0.1074), (0.0883, 0.2817, 0.6300))
AXES = ((0.2105, 0.7936, -0.0041), (1.9780, -2.4286, 0.4506), (0.0259, 0.7828, -0.8087))


def times(matrix, vector):
    return [sum(a * b for a, b in zip(row, vector, strict=True)) for row in matrix]


def linear(colour):
    channels = [part / 255 for part in colour]
    return [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]


def contrast(*colours):
    darker, lighter = sorted(times([(0.2126, 0.7152, 0.0722)], linear(c))[0] for c in colours)
    return (lighter + 0.05) / (darker + 0.05)


def oklab(colour, eyes="typical"):
    seen = [max(0, channel) for channel in times(EYES[eyes], linear(colour))]
    return times(AXES, [cbrt(cone) for cone in times(CONES, seen)])


def difference(one, other, eyes="typical"):
    """About 0.02 can just be noticed."""
    return dist(oklab(one, eyes), oklab(other, eyes))


def vividness(colour):
    return dist(oklab(colour)[1:], (0, 0))
