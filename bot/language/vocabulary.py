"""The words that players type, from a language's catalogue."""

from functools import lru_cache
from gettext import NullTranslations

from game.cards import Rank
from game.phrases import Role, Vocabulary


@lru_cache(maxsize=64)
def vocabulary(translations: NullTranslations) -> Vocabulary:
    return Vocabulary.of(
        counts=_counts(translations),
        singulars=_singulars(translations),
        plurals=_plurals(translations),
        roles=_roles(translations),
    )


def _counts(translations: NullTranslations) -> dict[int, str]:
    return {
        # Translators: Each "typed" entry lists, between commas, the words and phrases that
        # players might type. Write your own list rather than translating this one; a lone comma
        # is an empty list. Case, accents, hyphens and apostrophes are ignored, and digits are
        # always understood. A word may be in several lists.
        0: translations.pgettext("typed: count 0", "zero"),
        # Translators: Include the articles, in every gender and case.
        1: translations.pgettext(
            "typed: count 1", "one, a, an, single, a single, one single, another"
        ),
        2: translations.pgettext(
            "typed: count 2", "two, pair, a pair, one pair, couple, a couple, both"
        ),
        3: translations.pgettext("typed: count 3", "three, trio, a trio, triple, a triple"),
        4: translations.pgettext("typed: count 4", "four"),
        5: translations.pgettext("typed: count 5", "five"),
        6: translations.pgettext("typed: count 6", "six"),
        7: translations.pgettext("typed: count 7", "seven"),
        8: translations.pgettext("typed: count 8", "eight"),
        9: translations.pgettext("typed: count 9", "nine"),
        10: translations.pgettext("typed: count 10", "ten"),
    }


def _singulars(translations: NullTranslations) -> dict[Rank, str]:
    return {
        # Translators: The names and letters for one card of a rank. With no count, they ask for
        # one, unless they are listed among the plurals too.
        "A": translations.pgettext("typed: one ace", "ace, a"),
        "2": translations.pgettext("typed: one two", "two, deuce"),
        "3": translations.pgettext("typed: one three", "three"),
        "4": translations.pgettext("typed: one four", "four"),
        "5": translations.pgettext("typed: one five", "five"),
        "6": translations.pgettext("typed: one six", "six"),
        "7": translations.pgettext("typed: one seven", "seven"),
        "8": translations.pgettext("typed: one eight", "eight"),
        "9": translations.pgettext("typed: one nine", "nine"),
        "T": translations.pgettext("typed: one ten", "ten, t"),
        "J": translations.pgettext("typed: one jack", "jack, j"),
        "Q": translations.pgettext("typed: one queen", "queen, q"),
        "K": translations.pgettext("typed: one king", "king, k"),
        "X": translations.pgettext("typed: one joker", "joker, x, 🃏"),
    }


def _plurals(translations: NullTranslations) -> dict[Rank, str]:
    return {
        # Translators: The names for several cards of a rank, even if they are the same as for
        # one. Include the forms that the bot's own messages use.
        "A": translations.pgettext("typed: several aces", "aces, as"),
        "2": translations.pgettext("typed: several twos", "twos, deuces, 2s"),
        "3": translations.pgettext("typed: several threes", "threes, 3s"),
        "4": translations.pgettext("typed: several fours", "fours, 4s"),
        "5": translations.pgettext("typed: several fives", "fives, 5s"),
        "6": translations.pgettext("typed: several sixes", "sixes, sixs, 6s"),
        "7": translations.pgettext("typed: several sevens", "sevens, 7s"),
        "8": translations.pgettext("typed: several eights", "eights, 8s"),
        "9": translations.pgettext("typed: several nines", "nines, 9s"),
        "T": translations.pgettext("typed: several tens", "tens, ts, 10s"),
        "J": translations.pgettext("typed: several jacks", "jacks, js"),
        "Q": translations.pgettext("typed: several queens", "queens, qs"),
        "K": translations.pgettext("typed: several kings", "kings, ks"),
        "X": translations.pgettext("typed: several jokers", "jokers, xs"),
    }


def _roles(translations: NullTranslations) -> dict[Role, str]:
    return {
        # Translators: Words and phrases that change nothing in an ask. A word that is in no list
        # stops the move, so be generous. List a word that is also a rank or a first name only
        # within phrases: "as-tu", but not "as".
        Role.FILLER: translations.pgettext(
            "typed: fillers",
            "please, pls, plz, thanks, thank you, thx, ty, cheers, hey, hi, hello, yo, oi, ok, "
            "okay, so, well, um, uh, hmm, alright, now, then, again, just, only, exactly, lol, "
            "haha, ask, asks, asking, i, i'd, i'll, i'm, i will, i would, can i, could i, may "
            "i, can you, can u, could you, could u, will you, will u, would you, would u, do, "
            "does, did, d'you, you, u, ya, you've, your, ur, yer, me, my, his, her, their, the, "
            "those, these, that, them, of, have, has, got, gotta, get, give, gimme, hand, over, "
            "pass, send, take, steal, want, wanna, need, like, would like, love, back, hold, "
            "holding, let me, lemme, let's, happen to, by any chance, i think, i know, i bet, "
            "how about, what about, right",
        ),
        Role.ADDRESS: translations.pgettext(
            "typed: forms of address", "mate, buddy, bud, pal, friend, dude, bro, man, sir, dear"
        ),
        # Translators: Must include the word used for a hand's size, as in "(7 cards)".
        Role.CARDS: translations.pgettext("typed: cards", "card, cards"),
        # Translators: Single words that only ever come just before the player's name. One with
        # other uses, such as "de", belongs among the fillers instead.
        Role.FROM: translations.pgettext("typed: before a name", "from, off"),
        # Translators: Single words, as in "seat 2".
        Role.SEAT: translations.pgettext("typed: before a seat number", "seat, player"),
        # Translators: As in "2x10" and "kings x2".
        Role.TIMES: translations.pgettext("typed: times", "x"),
        Role.ALL: translations.pgettext("typed: all", "all, every, everything, each"),
        # Translators: Words that leave the count open unless one is given, and what dictation
        # writes in place of a number. "s" is what remains of "Ben's".
        Role.VAGUE: translations.pgettext(
            "typed: vague counts",
            "any, some, few, a few, several, many, more, to, too, for, won, s, ✌",
        ),
        # Translators: Any of these leaves the whole ask open.
        Role.NEGATION: translations.pgettext(
            "typed: negations",
            "no, not, nope, nah, never, none, neither, nor, don't, doesn't, didn't, haven't, "
            "hasn't, won't, can't, cannot, isn't, except, without, but, instead, cancel, nvm, "
            "jk, ❌, 🚫",
        ),
        # Translators: Words that change nothing in /lay, as in "lay down my set of kings".
        Role.LAYING: translations.pgettext(
            "typed: laying", "lay, down, put, set, sets, book, books, a set, a book, of a kind"
        ),
        # Translators: Common short words that are in no other list, so that none is taken for the
        # start of a name.
        Role.OTHER: translations.pgettext(
            "typed: other common words",
            "i have, i got, i've, and, or, if, is, it, in, on, at, am, are, be, by, go, he, "
            "she, we, us, him, they, this, there, here, was, were, had, who, what, why, how, "
            "when, with, yes, yeah, oh, ah, eh, ha, er, see, say, try, tell, let, look, wait, "
            "maybe, sorry, last, next, other, same, rest, most, least, less, half, lot, lots, "
            "red, black, fish, play, turn, ones, tree, free, ate, anyone, someone, everyone",
        ),
    }
