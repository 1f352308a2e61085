"""The little linear algebra that fitting needs."""

from collections.abc import Sequence
from operator import mul

Vector = Sequence[float]


def dot(first: Vector, second: Vector) -> float:
    return float(sum(map(mul, first, second)))


def blend(shares: Vector, vectors: Sequence[Vector]) -> Vector:
    """The sum of the vectors, each times its share."""
    return [dot(shares, column) for column in zip(*vectors, strict=True)]


def least_squares(rows: Sequence[Vector], targets: Vector, ridge: float = 0.001) -> Vector:
    """The weights whose `dot` with each row comes nearest to its target.

    The ridge holds the weight of a rare or repeated column near zero.
    """
    columns = list(zip(*rows, strict=True))
    places = range(len(columns))
    products = [[dot(columns[i], columns[j]) for j in range(i + 1)] for i in places]
    equations = [
        [*(products[max(i, j)][min(i, j)] for j in places), dot(columns[i], targets)]
        for i in places
    ]
    for place, equation in enumerate(equations):
        equation[place] += ridge * len(rows)
    # Gauss-Jordan. The ridge keeps every pivot positive, so no rows need swapping.
    for place, pivot in enumerate(equations):
        pivot[:] = [each / pivot[place] for each in pivot]
        for equation in equations:
            if equation is not pivot:
                equation[:] = blend([1, -equation[place]], [equation, pivot])
    return [equation[-1] for equation in equations]
