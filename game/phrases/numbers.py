"""Tells a count from a rank where both are numbers, by the words around them."""

from collections.abc import Sequence

from game.cards import SET_SIZE
from game.phrases.partial import only
from game.phrases.vocabulary import NAME, Count, RankName, Role, Term

LARGEST_COUNT = 7

_JOINING: Term = frozenset({Role.LINK, Role.CARDS})
_UNITS: Term = frozenset({Role.CARDS, Role.TIMES})


def number_in(term: Term) -> int | None:
    return only(each.number for each in term if isinstance(each, Count))


def in_context(terms: Sequence[Term]) -> list[Term]:
    """The terms, narrowed by their neighbours: "the 5 of clubs" has a rank and no count."""
    padded = [NAME, *terms, NAME]
    return [_narrowed(*padded[place : place + 3]) for place in range(len(terms))]


def is_signalled(terms: Sequence[Term], count_at: int, rank_at: int) -> bool:
    """Whether the wording shows that the count and the rank are this way round."""
    signalled = _count_leads if count_at < rank_at else _rank_leads
    return signalled([NAME, *terms, NAME], count_at + 1, rank_at + 1)


def may_be_a_slip(terms: Sequence[Term], count_at: int, rank_at: int) -> bool:
    """Whether a count after its rank could be a rank in disguise: "3 1", "2 11" or "2 7x"."""
    first, second = number_in(terms[rank_at]), number_in(terms[count_at])
    if count_at != rank_at + 1 or first is None or second is None or first > LARGEST_COUNT:
        return False
    never_a_rank = not any(isinstance(each, RankName) for each in terms[count_at])
    return never_a_rank and (second == 1 or second > first)


def _rank_leads(terms: list[Term], count_at: int, rank_at: int) -> bool:
    count, rank = number_in(terms[count_at]) or 0, number_in(terms[rank_at]) or 0
    bare = Role.LINK not in terms[count_at - 1]
    if bare and terms[count_at + 1] & _UNITS:
        # "The 5, give me 2 cards", unlike "give me 2, the 5 card".
        return True
    # "Of the 5, give me 2", unlike "the 5 2", "the 5 cards, 2" and "the 3, the 2".
    announced = bool(terms[rank_at - 1] & _JOINING) and not terms[rank_at + 1] & _UNITS
    apart = not all(term & _JOINING for term in terms[rank_at + 1 : count_at])
    return announced and apart and count < rank and (bare or rank > SET_SIZE)


def _count_leads(terms: list[Term], count_at: int, rank_at: int) -> bool:
    count, rank = number_in(terms[count_at]) or 0, number_in(terms[rank_at]) or 0
    between = terms[count_at + 1 : rank_at]
    if count > SET_SIZE and not _is_plural(terms[rank_at]):
        # So few asks are for five cards that "5 2" is as likely to be two fives.
        return False
    if between and Role.TIMES in between[0]:
        # "2x7" and "3 times the 2", unlike "3x2".
        return rank > SET_SIZE if len(between) == 1 else Role.LINK in between[-1]
    if between and Role.VAGUE in between[0]:
        # After a number, a plural article starts afresh: "3 los dos" is both threes.
        return False
    # "3 2", "3 of your 2" and "the 3 7", unlike "3, 2" and "the 3 2".
    joined = not between or (Role.LINK in between[-1] and all(term & _JOINING for term in between))
    return joined and (Role.LINK not in terms[count_at - 1] or count <= SET_SIZE < rank)


def _narrowed(before: Term, term: Term, after: Term) -> Term:
    if Role.DICTATED_TWO in term and _is_plural(after) and number_in(after) is None:
        return frozenset({Count(2)})
    if Role.RANK in before or Role.SUIT in after:
        singular = (each for each in term if isinstance(each, RankName) and not each.plural)
        return frozenset(singular) or term
    return term


def _is_plural(term: Term) -> bool:
    return any(isinstance(each, RankName) and each.plural for each in term)
