"""Words a problem for someone who has not opened the files: no flag, key, YAML or path."""

import re
from collections.abc import Mapping, Sequence

from playaids import Problem

WORDS = {"min": "lowest", "max": "highest", "lucky": "Luck"}
IN_THE_FILES = "something in your own files needs a look"

QUOTED = r'"[^"]*"'
KEY = r"(?<![\w./])[a-z_-]{3,}(?:\.\w+)+(?![\w/])"
FILE = r"\w\.(?:ya?ml|xml|md|txt|[ct]sv|json|xlsx|ods|png|jpe?g|svg|pdf|ttf|otf)\b"
JARGON = re.compile(rf"--[a-z]|`|{FILE}|[a-z]/[a-z]|<\w+>|[a-z]_[a-z]|\b(?:keys?|YAML)\b|[{{}}]")
YAML_LINE = re.compile(r'"\w+:[ "]|\b[a-z]+: (?:\d|yes|no|\[)')

COMMAND_LINE = re.compile(r"--[a-z]|`|\bplayaids\b|\.ya?ml\b|YAML|<\w+>|board\.size")

OF_THE_PRESS = {
    r"^(?:[\w-]+-[\w-]+|adventure), ": "",  # The aid's name.
    r'^page \d+[^:"]*: ': "",
    r'the <\w+> that holds (?=")': "",
    r"<\w+>": "part of the page",
    r" \(U\+[^)]*\)": "",
    r"the (?:control|unreadable) character U\+\w+": "an invisible character",
}
FOR_WRITERS = OF_THE_PRESS | {
    r'^unknown key ("[^"]*").*': r"\1 is not understood here",
    r'^the key (?=")': "",
    r"^cannot read (?:.*/)?(.+): No such file.*": r'the adventure has no file "\1"',
    r"^Check the path\..*": "Check its name, or add the file with Picture or by dropping it here.",
    r"^monsters has\b": "this monster has",
    r'^Name a picture, as in "map: .*': "Choose a picture for the map, with Pin scenes on a map.",
}
OF_CARDS = {
    r'^[\w-]+, page \d+[^:"]*: ': "",
    r"^cannot read (?:.*/)?(.+\.(?i:png|jpe?g|webp|svg)): No such file.*": r'"\1" is missing',
    r"^Check the path\..*": "Add it, or check its name.",
    r"^Save it as icons/.*": "Correct the name, or pick an icon in Make cards.",
    r"^Use a card's title, or take this line out\.|(?<=\? )Use a card's title.*": "",
    r"put its column under stats": "make its column a Stat",
}
REWORDED = OF_THE_PRESS | {
    r"^(?:skip|--\w+) needs the deck's seed.*": "these cards need the seed that is printed on them",
    r"^this is not valid YAML.*": "your file is not written in a way that can be read",
    r'the picture "[^"]*"': "the picture",
    r"^characters has\b": "this survivor has",
    r"\bthe table\b": "the list",
    r"\bstreet_smarts\b": "street smarts",
    r"^--tools \(at most one a tile\)": "tools, at most one a tile,",
    r"^--(grit)\b": r"\1",
    r"^Use true or false\.": "Choose yes or no.",
}


def label(*path: str) -> str:
    """Returns keys as the label of a field."""
    words = ": ".join(" ".join(WORDS.get(word, word) for word in key.split("_")) for key in path)
    return words[:1].upper() + words[1:]


def title(path: Sequence[str]) -> str:
    """Names a rule or a survivor's field as its form does, so that it can stand in a sentence."""
    path = path[2:] if path[0] == "house_rules" else path[1:] if path[0] == "characters" else path
    if path[0] == "tiles" and path[2:]:
        return f"{label(path[-2])}’s {path[-1]}"
    inner = label(*path[1:]).lower()
    return f"{label(path[0])}: {inner}" if inner else label(path[0])


def with_titles(text: str) -> str:
    """Puts each key's title in its place. What is in quotes is the GM's own, and stays."""

    def titled(found: re.Match[str]) -> str:
        is_key = found[0][0] != '"' and not re.search(FILE, found[0])
        return title(found[0].split(".")) if is_key else found[0]

    return re.sub(f"{QUOTED}|{KEY}", titled, text)


def plainly(problem: Problem) -> dict[str, str]:
    """Returns its `message` and `fix`, less all that only the files or a terminal could use."""
    if problem.advice.plain:
        return {"message": problem.advice.plain, "fix": ""}
    message = _reworded(problem.message)
    if JARGON.search(re.sub(QUOTED, "", message)):
        return {"message": IN_THE_FILES, "fix": ""}
    fix = problem.advice.edit if problem.choices else problem.fix
    return {"message": message, "fix": _advice(_reworded(fix), JARGON, YAML_LINE)}


def for_writers(problem: Problem) -> dict[str, str]:
    """Does the same for someone with an adventure's Markdown open, whose lines it may name."""
    if not (problem.file or "").lower().endswith(".md"):
        return plainly(problem)
    fix = problem.advice.edit if problem.choices else problem.fix
    message, fix = (_replaced(each, FOR_WRITERS) for each in (problem.message, fix))
    return {"message": message, "fix": _advice(fix, COMMAND_LINE)}


def _replaced(text: str, words: Mapping[str, str]) -> str:
    for pattern, plain in words.items():
        text = re.sub(pattern, plain, text)
    return text


def _reworded(text: str) -> str:
    return with_titles(_replaced(text, OF_CARDS | REWORDED))


def _advice(fix: str, *jargon: re.Pattern[str]) -> str:
    """Keeps each way out, "Do this, or that.", that can be taken on the page."""
    kept = []
    for sentence in re.split(r"(?<=[.?]) (?=[A-Z\"`])", fix):
        ways = sentence.split(", or ")
        plain = [way for way in ways if not any(each.search(way) for each in jargon)]
        if plain and plain[0] and plain[0] == ways[0]:
            kept.append(", or ".join(plain) + ("" if plain[-1] == ways[-1] else "."))
    return " ".join(kept)
