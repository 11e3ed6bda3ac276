"""Bytes to text, and what a second load takes from the first."""

import gc
import weakref
from dataclasses import make_dataclass
from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from playaids.loading import bundled, file_access
from playaids.loading.decoding.decoder import Decoder
from playaids.loading.formats.text_file import read_text, to_text
from playaids.loading.formats.yaml_file import read_yaml
from playaids.loading.peasants.settings import TableSettings
from playaids.loading.peasants.tables import load_tables
from playaids.problems import InputError, Report
from tests.support import write

TEXT = st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\0\r\x1a\ufeff"))


@given(TEXT, st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32"]))
@example("Ã©½¤", "utf-8")
@example("# coding: cp1252\nRené", "utf-8")
def test_unicode_is_never_misjudged(text, encoding):
    assert to_text(text.encode(encoding), Path("a.txt")) == text


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("text", ["Wat\nHob", "½ a loaf", "Łucja\n"])
def test_utf16_needs_no_mark(text, encoding):
    assert read_text(write("a.txt", text.encode(encoding)), Report()) == text


@pytest.mark.parametrize("data", [b"Wat\0x\n", b"Ren\xe9\0\n", b"\x81\x8d"])
def test_damaged_text_is_refused(data):
    with pytest.raises(InputError):
        read_text(write("a.txt", data), Report())


def test_a_second_read_reuses_the_nodes():
    path = write("a.yaml", "name: Hob")
    assert read_yaml(path, Report()) is read_yaml(path, Report())


def test_an_edit_of_the_same_length_is_seen():
    for name in ("Wat", "Hob"):
        assert read_yaml(write("a.yaml", name), Report()).text == name


def test_a_file_read_before_is_still_noted_and_confined():
    read_yaml(path := write("a.yaml", "Wat"), Report())
    with file_access.recording() as noted:
        read_yaml(path, Report())
    assert path in noted
    with file_access.confined(Path("inner")), pytest.raises(InputError, match="outside"):
        read_yaml(path, Report())


def test_decoding_does_not_keep_a_class_alive():
    kind, node = make_dataclass("Row", [("name", str)]), write("a.yaml", "name: Wat")
    assert Decoder(Report()).decode(read_yaml(node, Report()), kind).name == "Wat"
    alive = weakref.ref(kind)
    del kind
    gc.collect()
    assert alive() is None


def test_shared_nodes_cannot_be_changed():
    node = read_yaml(write("a.yaml", "names: [Wat, {name: Hob}]"), Report())
    assert isinstance(node.pairs, tuple) and isinstance(node.get("names").items, tuple)


def test_our_tables_are_loaded_once_and_a_setting_does_not_change_them():
    def names(setting=None):
        folder = bundled.CONTENT / "peasants" / "tables"
        return load_tables(folder, TableSettings(names=setting), Report())["names"]

    ours, size = names(), len(names().entries)
    added = names(read_yaml(write("a.yaml", "add: [Zyx]"), Report()))
    assert added.entries == (*ours.entries, "Zyx")
    assert names() is ours and len(ours.entries) == size
