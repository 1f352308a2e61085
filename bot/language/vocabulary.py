"""The words that players type, from a language's catalogue."""

from functools import lru_cache
from gettext import NullTranslations

from game.cards import Rank
from game.phrases import Cue, Role, Vocabulary


@lru_cache(maxsize=64)
def vocabulary(translations: NullTranslations) -> Vocabulary:
    return Vocabulary.of(
        counts=_counts(translations),
        singulars=_singulars(translations),
        plurals=_plurals(translations),
        roles=_roles(translations),
        cues=_cues(translations),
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
            "typed: count 1",
            "one, a, an, single, a single, one single, another, just the one, only one, the one, "
            "have won, got won, me won",
        ),
        2: translations.pgettext(
            "typed: count 2",
            "two, pair, a pair, one pair, couple, a couple, both, twice, the pair, a brace",
        ),
        3: translations.pgettext(
            "typed: count 3",
            "three, trio, a trio, triple, a triple, thrice, tree, trips, have free, got free, me "
            "free",
        ),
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
        "3": translations.pgettext("typed: one three", "three, trey"),
        "4": translations.pgettext("typed: one four", "four"),
        "5": translations.pgettext("typed: one five", "five"),
        "6": translations.pgettext("typed: one six", "six"),
        "7": translations.pgettext("typed: one seven", "seven"),
        "8": translations.pgettext("typed: one eight", "eight"),
        "9": translations.pgettext("typed: one nine", "nine"),
        "T": translations.pgettext("typed: one ten", "ten, t"),
        "J": translations.pgettext("typed: one jack", "jack, j, knave"),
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
        "3": translations.pgettext("typed: several threes", "threes, 3s, treys"),
        "4": translations.pgettext("typed: several fours", "fours, 4s, fors, fores"),
        "5": translations.pgettext("typed: several fives", "fives, 5s"),
        "6": translations.pgettext("typed: several sixes", "sixes, sixs, 6s"),
        "7": translations.pgettext("typed: several sevens", "sevens, 7s"),
        "8": translations.pgettext("typed: several eights", "eights, 8s, ates"),
        "9": translations.pgettext("typed: several nines", "nines, 9s"),
        "T": translations.pgettext("typed: several tens", "tens, ts, 10s"),
        "J": translations.pgettext("typed: several jacks", "jacks, js, knaves"),
        "Q": translations.pgettext("typed: several queens", "queens, qs, ladies"),
        "K": translations.pgettext("typed: several kings", "kings, ks, cowboys"),
        "X": translations.pgettext("typed: several jokers", "jokers, xs"),
    }


def _roles(translations: NullTranslations) -> dict[Role, str]:
    return {
        # Translators: Words and phrases that change nothing in an ask. A word that is in no list
        # stops the move, so be generous. List a word that is also a rank or a first name only
        # within phrases: "as-tu", but not "as".
        Role.FILLER: translations.pgettext(
            "typed: fillers",
            "please, pls, plz, thanks, thank you, thx, ty, cheers, hey, hi, hello, oi, ok, okay, "
            "so, well, um, uh, hmm, alright, now, then, again, just, only, exactly, lol, haha, "
            "ask, asks, asking, i, i'd, i'll, i'm, i will, i would, can i, could i, may i, can "
            "you, can u, could you, could u, will you, will u, would you, would u, do, does, did, "
            "d'you, you, u, ya, you've, me, that, them, have, has, got, gotta, get, give, gimme, "
            "hand, over, pass, send, take, steal, want, wanna, need, like, would like, love, "
            "back, hold, holding, let me, lemme, let's, happen to, by any chance, i think, i "
            "know, i bet, how about, what about, right, ta, tysm, thanx, thnx, thank u, many "
            "thanks, in advance, pleas, plis, plox, pretty please, kindly, if you please, if you "
            "don't mind, if you would, if you can, if possible, if i may, if you have them, "
            "sorry, soz, sry, my bad, no offence, no offense, no hard feelings, actually, lmao, "
            "lmfao, rofl, hehe, heh, hah, ha, mwahaha, muahaha, xd, omg, oh, ooh, ah, aha, eh, "
            "er, erm, umm, hm, mm, yes, yeah, yep, yup, ye, sup, heya, hiya, ayo, oy, okey, okie, "
            "okay then, aight, ight, alrighty, righto, all right, fine, cool, nice, good, great, "
            "sure, anyway, anyways, also, already, still, first, next, finally, today, quick, "
            "quickly, real quick, asap, rn, right now, at once, once more, once again, one more "
            "time, this time, this turn, this round, my turn, my go, for now, here, there, this, "
            "it, it's, is it, is there, are there, are you, r u, you're, we, him, i am, imma, "
            "ima, gonna, going to, going for, going with, go with, go for, go on, go ahead, come "
            "on, cmon, c'mere, try, trying, see, let's see, look, listen, tell me, say, time for, "
            "time to, after, looking for, i have to ask, might, shall, could, would, should, "
            "must, will i, can we, have got, having, haz, hav, gots, gotcha, own, carrying, "
            "hiding, keeping, sitting on, hoarding, gimmie, gimmi, giv, gib, giz, gis, giving, "
            "handing, hand em, cough, cough up, fork, fork over, give up, hand it over, up, toss, "
            "throw, chuck, slide, lend, spare, share, return, surrender, bring, show, hit me "
            "with, hook me up with, grab, grabbing, nicking, nab, snag, snatch, pinch, yoink, "
            "borrow, taking, stealing, getting, wanting, needing, request, requesting, demand, "
            "require, fancy, wish, mind, do you mind, would you mind, be so kind as to, be a dear "
            "and, trouble you for, bother you for, from you, from u, off you, off u, off of you, "
            "from ya, for me, to me, on you, in your hand, in hand, by chance, any chance, "
            "perchance, perhaps, maybe, possibly, probably, prob, definitely, def, surely, "
            "obviously, really, totally, honestly, tbh, ngl, fr, btw, tho, though, innit, huh, "
            "think, i reckon, reckon, i guess, guess, i believe, i feel like, i suspect, i "
            "remember, i saw, ik, know, bet, betcha, i hope, hope you, hope u, hoping, hopefully, "
            "wonder if, wondering if, i was wondering if, see if, ask if, if you, if u, pretty "
            "sure, i'm sure, how bout, wbu, hbu, whether, would be nice, would be great, you took "
            "from me, you stole from me, but i need, but i want, but i'll, but i'm, but can i, "
            "but gimme, but give, wouldn't happen to, don't happen to, don't suppose, red, black, "
            "lovely, juicy, little, damn, bloody, that you took, that you stole, you owe me, u "
            "owe me, you owe, got em, have em, gimme em, may we, us, to us, i swear, swear, be "
            "honest, to be honest, admit it, admit, don't lie, no lying, don't be shy, don't mind "
            "if i do, pay up, pay, payback, revenge, time, turn, are mine, is mine, mine, belong "
            "to me, to be, happen, happens to, choose, pick, picking, select, target, call, "
            "calling, and i, and ask, and give, and gimme, and take, and hand, and thanks, and "
            "thank you, or what, eh up, sorry not sorry, nothing personal, good luck, gl, gg, ez, "
            "feeling, feel, hunch, a hunch, i have a feeling, i got a feeling, something tells "
            "me, methinks, seems, looks like, apparently, clearly, certainly, sure you, positive, "
            "suppose, assume, assuming, expect, recall, remember, heard, i heard, saw, noticed, "
            "gotta have, gimme gimme, deliver, donate, gift, offer, provide, supply, release, "
            "relinquish, yield, drop, dish, dish out, shell out, part with, let go of, sling, "
            "chuck us, bung, lob, hit me, hook me up, ship, transfer, collect, claim, reclaim, "
            "snatching, grabbin, takin, askin, gettin, lookin for, seeking, seek, hunting, "
            "fishing for, fish for, in need of, could use, could do with, wouldn't mind, would "
            "love, luv, desire, prefer, appreciate, appreciated, much, very much, so much, much "
            "obliged, thankyou, thnks, thks, tks, tnx, tyvm, kthx, kthxbye, kk thanks, pl, plss, "
            "plez, pwease, por favor, gracias, merci, excuse me, pardon, pardon me, apologies, "
            "afraid, i'm afraid, unfortunately, sadly, sucks, hate to do this, greetings, howdy, "
            "morning, good morning, evening, good evening, hola, ello, hay, ay, aye, ahem, psst, "
            "lel, lul, lolol, lmaoo, kek, teehee, muhaha, ahaha, bahaha, wow, whoa, yay, woo, "
            "bam, ugh, welp, meh, uhm, uhh, mhm, okay so, okey dokey, kay, mkay, oki, okk, alr, "
            "ya know, y'know, you know, basically, literally, seriously, srsly, simply, "
            "precisely, specifically, exact, actual, immediately, straight away, right away, "
            "hurry, hurry up, chop chop, fast, stat, pronto, tonight, atm, at the moment, "
            "currently, as well, at all, as always, as usual, yet, ever, even, around, lying "
            "around, somewhere, in there, over there, over here, this way, my way, in stock, "
            "available, on hand, handy, left, hidden, stashed, with you, from your hand, out of "
            "your hand, out, forward, yours, of yours, y'all, yu, thou, thy, thee, hast, dost, "
            "doth, d'ya, doya, didya, gotchu, you'll, you'd, you'd better, better, he, she, he's, "
            "she's, they, he has, he's got, lets have, let us, i wanna, wana, gunna, finna, "
            "tryna, ima need, lemmie, leme, allow me to, shall i, can haz, be kind, be nice, be a "
            "pal and, be a friend and, do me a favour, do me a favor, help me out, help me out "
            "with, with, possible, is it possible to, would it be possible to, any luck with, "
            "what do you say, whaddya say, how's about, how abt, abt, my dear, my good, dearest, "
            "kind, old, big, beautiful, shiny, tasty, cheeky, sneaky, freaking, fucking, frickin, "
            "effing, goddamn, darn, stupid, cute, wee, lil, that's, you know what, i'm thinking, "
            "thinking, going, goes, here goes, here we go, start with, starting with, go first, "
            "for starters, i shall, it is, it'll be, that'll be, will do, should do, would do, "
            "will be, be holding, be hiding, happen to be, coming for, coming after, come for, "
            "here for, sat on, and that's an order, that's an order, and be quick, and make it "
            "quick, make it quick, make it snappy, and we're good, and i'm, and i'll, and can i, "
            "and do you, very, quite, pretty, real, true, because, cos, coz, cus, since, always, "
            "come, help me, chance, any chance of, chance of, find, hear, i hear, knew, i knew "
            "it, thought, likely, perfect, happy, fun, ready, the ones you have, you'd have, have "
            "you, you got, can ya, will ya, would ya, could ya, will take, will have, will ask, "
            "will go, will try, will need, will get, can has, you don't happen to, u don't happen "
            "to, you wouldn't happen to, you wouldn't have by any chance, shit, fuck, hell, heck, "
            "god, gosh, jeez, thank, everybody knows, we all know, we both know, i do believe, "
            "for the win, ftw, for my set, for a set, to complete my set, to finish my set, i'm "
            "missing, missing, gimme dat, dat, da, dem, dose, teh, hte, yuo, giev, ahve, hvae, "
            "cna, u've, u r, ive seen, plzz, pweez, appreciate it, that is all, that's all, "
            "that's it, thats right, am i right, amirite, are you holding, are u, what's up, "
            "wassup, whats good, guess what, you heard, no pressure, no worries, no rush, please "
            "and thank you, thank you kindly, if you'd be so kind, if you would be so kind, if "
            "it's not too much trouble, if that's ok, if that's okay, if you've got them, if so, "
            "if you'd be so good, been, long shot, a long shot, this is a long shot but, long "
            "shot but",
        ),
        Role.ADDRESS: translations.pgettext(
            "typed: forms of address",
            "mate, buddy, bud, pal, friend, dude, bro, man, sir, dear, bruh, bruv, brah, fam, "
            "sis, girl, boy, lad, homie, boss, chief, champ, babe, hun, darling, m8, ma'am, "
            "madam, mr, mister, old chap, sucker, bestie, bff, matey, fella, chum, chap, pardner, "
            "partner, captain, gang, cuz, dawg, hon, honey, sweetie, sweetheart, baby, luv, pet, "
            "lady, miss, kid, kiddo, son, mum, mom, dad, thief, cheater, liar, loser, noob, "
            "rascal, scoundrel, fool, sneak, legend, broski, brother, sister, gurl, guy, lucky, "
            "precious, sweet, boom, easy",
        ),
        # Translators: Must include the word used for a hand's size, as in "(7 cards)".
        Role.CARDS: translations.pgettext(
            "typed: cards", "card, cards, of them, of em, copies, copy, pieces"
        ),
        # Translators: Single words that only ever come just before the player's name. One with
        # other uses, such as "de", belongs among the fillers instead.
        Role.FROM: translations.pgettext("typed: before a name", "from, off"),
        # Translators: Single words, as in "seat 2".
        Role.SEAT: translations.pgettext("typed: before a seat number", "seat, player"),
        # Translators: As in "2x10" and "kings x2".
        Role.TIMES: translations.pgettext("typed: times", "x, times"),
        Role.ALL: translations.pgettext("typed: all", "all, every, everything, each"),
        # Translators: Words that leave the count open unless one is given, and what dictation
        # writes in place of a number. "s" is what remains of "Ben's".
        Role.VAGUE: translations.pgettext(
            "typed: vague counts",
            "any, some, few, a few, several, many, more, to, too, for, won, s, ✌, rank, value, "
            "number",
        ),
        # Translators: Any of these leaves the whole ask open.
        Role.NEGATION: translations.pgettext(
            "typed: negations",
            "no, not, nope, nah, never, none, neither, nor, don't, doesn't, didn't, haven't, "
            "hasn't, won't, can't, cannot, isn't, except, without, but, instead, cancel, nvm, jk, "
            "❌, 🚫, wouldn't, shouldn't, ain't, aren't, stop, kidding, never mind, nevermind, "
            "forget, skip, undo, other than, psych, sike, syke, unless, only joking, just "
            "kidding, just joking",
        ),
        # Translators: Fillers that can stand between a count and its rank: "2 of your 5".
        Role.LINK: translations.pgettext(
            "typed: between count and rank",
            "of, the, your, ur, yer, yo, those, these, my, his, her, their, other, last, remaining",
        ),
        # Translators: Fillers after which a number is always a rank, such as a singular article
        # that never goes with a count. Unless one is among the vague counts too, it asks for one
        # card.
        Role.RANK: translations.pgettext("typed: before a rank", "rank, value, number"),
        # Translators: As they follow a rank, as in "the 5 of clubs". They change nothing else.
        Role.SUIT: translations.pgettext(
            "typed: suits",
            "of hearts, of spades, of clubs, of diamonds, of heart, of spade, of club, of diamond",
        ),
        # Translators: Words that change nothing at the very start, but could matter anywhere else.
        Role.OPENER: translations.pgettext("typed: first words", "k, kk, and"),
        # Translators: Phrases that end in what dictation writes for "two". They count only just
        # before a plural rank.
        Role.DICTATED_TWO: translations.pgettext(
            "typed: dictated two",
            "have to, have too, got to, got too, me to, me too, gimme to, gimme too, want to, "
            "want too, need to, need too, take to, take too, get to, get too, like to, like too, "
            "for to, for too, your to, your too",
        ),
        # Translators: Negations that are a polite way to ask when there is a question mark.
        Role.NEGATIVE_QUESTION: translations.pgettext(
            "typed: negative questions",
            "don't you have, haven't you got, you don't have, u don't have, you haven't got, you "
            "wouldn't have, won't you, haven't you, don't you, aren't you, can't you",
        ),
        # Translators: Single words that correct between commas, as in "2 kings, no, 3", and are a
        # mere tag at the end of a question. Anywhere else they negate.
        Role.NO: translations.pgettext("typed: no", "no, nope, nah"),
        # Translators: As in "2 kings, no wait, 3". List one among the fillers too if it can be mere
        # chatter, like "sorry". A bare "no" does not belong here.
        Role.CORRECTION: translations.pgettext(
            "typed: corrections",
            "wait, no wait, wait no, i mean, i meant, no i mean, no i meant, make that, make it, "
            "no make that, no make it, sorry, no sorry, actually, no actually, actually no, oops, "
            "whoops, scratch that, or rather, correction, um no, uh no, er no, nah wait, nah "
            "sorry, nope sorry, sorry no, oh no wait",
        ),
        # Translators: Words that change nothing in /lay, as in "lay down my set of kings".
        Role.LAYING: translations.pgettext(
            "typed: laying", "lay, down, put, set, sets, book, books, a set, a book, of a kind"
        ),
        # Translators: Common short words that are in no other list, so that none is taken for the
        # start of a name.
        Role.OTHER: translations.pgettext(
            "typed: other common words",
            "i have, i got, i've, or, if, is, in, on, at, am, are, be, by, go, was, were, had, "
            "who, what, why, how, when, tell, let, same, rest, most, least, less, half, lot, "
            "lots, fish, play, ones, free, ate, anyone, someone, everyone, give you, give u, "
            "giving you, send you, pass you, hand you, owe, gave, took, kinda, joke, kinds, i "
            "own, i hold, i'm holding, i still have, i already have, i also have, i only have, i "
            "just got, we have, i am holding, we got, we've, i've got, next time, next turn, next "
            "round, next go, up to, you're a, ur a, wait one",
        ),
    }


def _cues(translations: NullTranslations) -> dict[Cue, str]:
    return {
        # Translators: Digits that people type for a word that sounds the same. Each is a count
        # only before a rank, a word for cards or a word of the next list, or as in "kings 2".
        Cue.HOMOPHONE: translations.pgettext("typed: digits that are also words", "1, 2, 4"),
        # Translators: Single words that leave such a digit a count, as in "2 of your kings",
        # "2 lovely kings" and "kings 2 please".
        Cue.AFTER_A_COUNT: translations.pgettext(
            "typed: after a count",
            "of, more, other, single, last, remaining, lovely, nice, good, beautiful, shiny, "
            "tasty, juicy, cheeky, sneaky, little, lil, wee, big, old, cute, stupid, damn, darn, "
            "goddamn, bloody, freaking, fucking, frickin, effing, hidden, please, pls, plz, "
            "thanks, thank, thx, ty, cheers, lol, exactly, only",
        ),
        # Translators: Phrases with a number that may count nothing. The player is then asked how
        # many. A name may come between the words, as in "ask Ben 4 kings".
        Cue.IDIOM: translations.pgettext(
            "typed: numbers that may not count",
            "4 me, 4 us, 4 u, 4 you, 4 my, 4 now, 4 sure, 4 real, 2 me, 2 us, 2 spare, 2 give, "
            "2 share, 2 hand, ask 4, asks 4, asking 4, look 4, looking 4, go 4, going 4, "
            "coming 4, come 4, here 4, time 4, hoping 4, wish 4, trouble you 4, bother you 4, "
            "thanks 4, thx 4, ty 4, any 1, some 1, this 1, that 1, the 1 with, the one with, "
            "1 more time, ask u 4, ask you 4, asking u 4, asking you 4, u 2, you 2",
        ),
    }
