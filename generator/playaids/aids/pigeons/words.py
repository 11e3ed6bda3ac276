from itertools import groupby

from playaids.aids.catalog import Aid, Context
from playaids.aids.pigeons.common import pigeon_context
from playaids.loading.project import Project


def context(project: Project) -> Context:
    words = project.pigeons.words
    by_initial = groupby(words.printable(3), key=lambda word: word[0])
    return {
        **pigeon_context(project),
        "one_letter_words": words.printable(1),
        "two_letter_words": words.printable(2),
        "three_letter_words": {initial: list(group) for initial, group in by_initial},
    }


AID = Aid("The two- and three-letter words that deal no damage", context)
