"""One adventure for each of our games, as YAML and in a random one of its Markdown spellings."""

import csv
import io
import re

import yaml

LABELS = {
    "monster": ["Monster", "MONSTER", "Monstruo", "Monstre", "Mostro", "Monstro", "Potwór"],
    "monsters": ["Monsters", "Monster", "Monstruos", "Monstres", "Mostri", "Monstros", "Potwory"],
    "item": ["Item", "item", "Gegenstand", "Objeto", "Objet", "Oggetto", "Przedmiot"],
    "items": ["Items", "Gegenstände", "Objetos", "Objets", "Oggetti", "Itens", "Przedmioty"],
    "table": ["Table", "Tabelle", "Tabla", "Tabella", "Tabela"],
    "tables": ["Tables", "Tabellen", "Tablas", "Tabelle", "Tabelas", "Tabele"],
    "handout": ["Handout", "Ayuda de juego", "Aide de jeu", "Documento", "Rekwizyt"],
    "handouts": ["Handouts", "Ayudas", "Aides de jeu", "Documenti", "Rekwizyty"],
    "foes": ["Foes", "Gegner", "Enemigos", "Ennemis", "Nemici", "Inimigos", "Wrogowie"],
}
KEY_LINES = [
    "{}: {}",
    "**{}:** {}",
    "**{}**: {}",
    "- {}: {}",
    "* **{}:** {}",
    "{}:: {}",
    "_{}_: {}",
]
FOES = {
    ("Mill pike", "2"): ["2 Mill pikes", "Mill pike x2", "2× mill pike", "two [[Mill pike]]s"],
    ("Eel", "1 per player"): ["1 Eel per player", "Eels (1 per player)", "1 Eel pro Spieler"],
    ("Eel", "1d4"): ["1d4 [[Eel]]", "1d4 [[#Monster: Eel|of them]]", "1W4 eels", "Eel: 1d4"],
    ("The Thing, Again", "1"): ["the Thing, Again", "Thing, Again", "1 [[The Thing, Again]]"],
    ("Furious goose", "1 per 2 players"): ["1 Furious goose per 2 players"],
}
SHARED = {
    "title": "The Mill",
    "author": "A. Miller",
    "picture": "a b.png",
    "intro": "It turns *backward*.\n\n## How to run it\n\nSlowly.",
    "tables": {"Hits": ["It giggles", "It splits, twice", "It sulks", "It leaves"]},
    "handouts": [{"title": "A letter", "picture": "a b.png", "text": "# Stop\n\nAsk notes.doc"}],
}
PEASANTS = {
    **SHARED,
    "game": "peasants",
    "map": "a b.png",
    "clock": ["**Dusk.** Owls.", "Midnight"],
    "monsters": [
        {"name": "Mill pike", "toughness": "3", "die": "d8", "habit": "Waits, *mostly*."},
        {"name": "Eel", "toughness": "2 per player", "die": "d6", "picture": "a b.png"},
        {
            "name": "The Thing, Again",
            "toughness": "unkillable",
            "die": "d20",
            "effects": "Hits",
            "looks": "Wet. ||And sorry.||",
        },
    ],
    "items": [
        {"name": "Hook", "kind": "big", "text": "Longer than you are."},
        {"name": "Lid", "armor": "shield", "qty": "2"},
    ],
    "scenes": [
        {
            "title": "The weir",
            "text": "Note: it leaks.\n\n> Tea.",
            "foes": {"Mill pike": "2", "Eel": "1 per player"},
            "hazards": ["d8", "d12"],
            "at": [50, 20],
            "picture": "a b.png",
        },
        {
            "title": "The pit",
            "text": "Roll on [[#Hits]].\n\n### If they run\n\nIt follows.",
            "foes": {"The Thing, Again": "1", "Eel": "1d4", "Furious goose": "1 per 2 players"},
            "rounds": "3",
            "tables": ["Hits"],
        },
    ],
}
NUMBERS = {"tiles": "2", "move": "5", "grit": "1 per 2 players"}
PIGEONS = {
    **SHARED,
    "game": "pigeons",
    "monsters": [
        {"name": "Rat", "toughness": "8", **NUMBERS, "fits_flock": "yes", "bodyguard": "yes"},
        {
            "name": "Dove",
            "toughness": "20 per player",
            **NUMBERS,
            "target": "last attacker",
            "waits": "1",
            "hates_words": "yes",
            "habit": "Slaps.",
        },
    ],
    "items": [
        {"name": "Slice", "heals": "15"},
        {"name": "Salt and pepper", "effect": "extra turn"},
    ],
    "scenes": [
        {
            "title": "The alley",
            "text": "See [the hits](#hits).",
            "key": {"r": "Rat", "d": "Dove", "c": "Bodega cat"},
            "scenery": {
                "V": {"name": "van", "picture": "a b.png"},
                "o": {"name": "drain", "picture": "a b.png", "wall": "no"},
            },
            "map": "PP.r.\n##VVd\nT.o.c\n",
            "boss": "Dove",
            "escape": "C3",
            "rounds": "5",
            "gives": ["Slice", "Salt and pepper"],
            "tables": ["Hits"],
        }
    ],
}


def as_yaml(adventure):
    return yaml.safe_dump(adventure, sort_keys=False)


class Speller:
    """Writes an adventure as Markdown. `files` gets the table files that it links to."""

    def __init__(self, random):
        self.pick, self.files = random.choice, {}

    def markdown(self, adventure):
        top = {key: adventure[key] for key in ("game", "author", "map") if key in adventure}
        front = {key: top.pop(key) for key in list(top) if self.pick([0, 1])}
        blocks = [f"---\nlayout: page\ntags: [a, b]\n{as_yaml(front) if front else ''}---"]
        is_section = "clock" in adventure and self.pick([0, 1])
        top |= {"clock": adventure["clock"]} if "clock" in adventure and not is_section else {}
        top |= {"picture": adventure["picture"]}
        blocks += [
            f"# {adventure['title']}",
            self.body(top, adventure["intro"].replace("##", "###")),
        ]
        if is_section:
            blocks += ["## Clock", "\n".join(f"1. {step}" for step in adventure["clock"])]
        number = self.pick(["", "{}. ", "{}) ", "Scene {}: ", "{} - "])
        for at, scene in enumerate(adventure["scenes"], 1):
            keys = {x: y for x, y in scene.items() if x not in ("title", "text", "map", "tables")}
            keys |= {"tables": scene["tables"]} if "tables" in scene and self.pick([0, 1]) else {}
            blocks += [f"## {number.format(at)}{scene['title']}", self.body(keys, scene["text"])]
            blocks += [f"```map\n{scene['map']}```"] if "map" in scene else []
            blocks += [self.pick(["", "---", "***"])]
        blocks += self.records("monster", adventure["monsters"], "name", "habit")
        blocks += self.records("item", adventure["items"], "name", "text")
        blocks += self.records("handout", adventure["handouts"], "title", "text")
        for name, entries in adventure["tables"].items():
            blocks += self.sections("table", {name: self.table(entries)})
        return "\n\n".join(blocks) + "\n"

    def picture(self, name):
        ways = [
            "![]({1})",
            "![x](<{0}>)",
            "![[{0}]]",
            "![[art/{0}|300]]",
            '<img src="{0}" alt="x">',
        ]
        return self.pick(ways).format(name, name.replace(" ", "%20"))

    def body(self, keys, text):
        style, lines = self.pick(KEY_LINES), []
        for key, value in keys.items():
            label = self.pick(LABELS.get(key, [key, key.replace("_", " ").title(), key.upper()]))
            parts = self.parts(key, value)
            if key == "picture" and self.pick([0, 1]):
                lines.append(self.picture(value))
            elif key == "clock" or (isinstance(value, dict) and self.pick([0, 1])):
                lines.append("\n  - ".join([style.format(label, ""), *parts]))
            else:
                joint = self.pick([", ", "; ", " and "][: 3 if key in ("foes", "gives") else 2])
                lines.append(style.format(label, joint.join(parts)))
        return self.pick(["\n", "\n\n", "  \n"]).join(lines) + f"\n\n{text}"

    def parts(self, key, value):
        if key == "foes":
            return [self.pick(FOES[each]) for each in value.items()]
        if key == "key":
            return [
                self.pick(["{} = {}", "`{}`: {}", "{}=[[{}]]"]).format(*x) for x in value.items()
            ]
        if key == "scenery":
            return [
                f"{letter} = {x['name']} {self.picture(x['picture'])}{' (open)' * ('wall' in x)}"
                for letter, x in value.items()
            ]
        if key in ("picture", "map"):
            return [self.pick([value, self.picture(value)])]
        if key in ("effects", "boss"):
            return [self.pick(["{}", "[[#{}]]", "*{}*"]).format(value)]
        return [*map(str, value)] if isinstance(value, list) else [value]

    def sections(self, kind, bodies):
        if self.pick([0, 1]):
            parts = (f"### {name}\n{body(3)}" for name, body in bodies.items())
            return [f"## {self.pick(LABELS[f'{kind}s'])}", *parts]
        label = self.pick(LABELS[kind]) + self.pick([": ", " - ", " — ", " : "])
        return [f"## {label}{name}\n{body(2)}" for name, body in bodies.items()]

    def records(self, kind, rows, name, text):
        way = self.pick(["sections", "sections", "pipes", "file"])
        columns = list(dict.fromkeys(key for row in rows for key in row))
        cells = [columns, *([row.get(key, "") for key in columns] for row in rows)]
        heading = f"## {self.pick(LABELS[f'{kind}s'])}"
        if way == "file":
            csv.writer(out := io.StringIO()).writerows(cells)
            self.files[f"{kind}s.csv"] = out.getvalue()
            return [heading, self.pick(["[all]({})", "[[{}]]", "{}"]).format(f"{kind}s.csv")]
        if way == "pipes" and kind != "handout":
            cells.insert(1, ["---"] * len(columns))
            return [heading, "\n".join(f"| {' | '.join(row)} |" for row in cells)]

        def body_of(row):
            keys = {x: y for x, y in row.items() if x not in (name, text)}
            return lambda level: self.body(keys, re.sub("^#", "#" * (level + 1), row.get(text, "")))

        return self.sections(kind, {row[name]: body_of(row) for row in rows})

    def table(self, entries):
        line = self.pick(["{1}", "- {1}", "{0}. {1}", "{0} {1}", "| {0} | {1} |", "file"])
        self.files["hits.txt"] = "\n".join(entries)
        text = "\n".join(line.format(*each) for each in enumerate(entries, 1))
        text = f"| d4 | Result |\n|-|-|\n{text}" if "|" in line else text
        return lambda level: "[hits](hits.txt)" if line == "file" else text
