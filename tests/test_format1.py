"""What users stored with format 1 still opens whole, and gives the answers that it gave."""

import json
import shutil
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.support import ROOT, ok, run, squeezed, text_of, write

KEPT = ROOT / "tests" / "format1"
WORDS = "content/pigeons/words/words.txt.gz"
RECORDED = [json.loads(line) for line in (KEPT / "recorded.jsonl").read_text("utf-8").splitlines()]
with ZipFile(KEPT / "folders.zip") as archive:
    FILES = {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def answer(arguments, settings=None):
    (found,) = (r for r in RECORDED if (r["arguments"], r["settings"]) == (arguments, settings))
    return found["answer"]


AIDS = {aid["name"]: aid["name"].replace("-", "/") + ".xml" for aid in answer("list --json")}
COVERS = ["peasants/kit.xml", "pigeons/kit.xml", "shared/kit.xml"]
SMALL = ["--seed", "1387", "--count", 2, "--players", 1]


def unpack(prefix):
    for name, data in FILES.items():
        if name.startswith(prefix):
            write(name, data)


def use_content():
    unpack("content/")
    shutil.copy(ROOT / WORDS, WORDS)
    return ["--content", "content"]


def use_settings(name):
    if name:
        shutil.copytree(KEPT / "settings" / name, ".", dirs_exist_ok=True)


def like(old, new):
    """The new answer, less the keys that were added since. A message may be worded anew."""
    if isinstance(old, dict) and isinstance(new, dict) and "severity" in old:
        new = new | {"message": old["message"]}
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: like(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(like, old, new))
    return new


def assert_every_aid_is_built(first_peasant):
    assert {pdf.stem for pdf in Path("output").glob("*.pdf")} >= set(AIDS)
    assert squeezed(first_peasant["name"]).lower() in (
        squeezed(text_of("output/peasants-deck.pdf")).lower()
    )


@pytest.mark.parametrize("record", RECORDED, ids=lambda r: f"{r['settings']}: {r['arguments']}")
@pytest.mark.parametrize("old_content", [False, True], ids=["our content", "its content"])
def test_the_answers_are_the_same(record, old_content):
    use_settings(record["settings"])
    old = record["answer"]
    new = ok(*record["arguments"].split(), *(use_content() if old_content else [])).json
    if record["arguments"] == "list --json":
        old = [{key: aid[key] for key in ("name", "game")} for aid in old]
        new = [aid for aid in new if aid["name"] in AIDS and aid["summary"]]
    assert like(old, new) == old


@pytest.mark.parametrize("name", ["starter", "manual"])
def test_its_settings_build_every_aid(name):
    use_settings(name)
    ok("build")
    assert_every_aid_is_built(answer("roll 6 --format json", name)[0])


def test_its_content_folder_builds_every_aid():
    ok("build", *SMALL, *use_content())
    assert_every_aid_is_built(answer("roll 27 --seed 1387 --format json")[0])


def test_its_templates_folder_builds_every_aid():
    unpack("templates/")
    for name in COVERS:
        Path("templates", name).unlink()
    ok("build", *SMALL, "--templates", "templates", "--duplex", "long-edge", "--fillable")
    assert_every_aid_is_built(answer("roll 27 --seed 1387 --format json")[0])


@pytest.mark.parametrize("copied", [COVERS[:1], COVERS[2:], COVERS])
def test_its_cover_stops_with_the_upgrade_step(copied):
    for name in copied:
        unpack(f"templates/{name}")
    outcome = run("build", "peasants-kit", *SMALL, "--templates", "templates")
    assert outcome.code and "kit.xml" in outcome.err and "`playaids template" in outcome.err
