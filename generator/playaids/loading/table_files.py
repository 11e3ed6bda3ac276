"""A table file of any format, as its list of entries or its rows of cells."""

from pathlib import Path

from playaids.loading.columns import TableShape, header_index
from playaids.loading.delimited import Row, delimited_rows, plain_rows
from playaids.loading.files import read_bytes, read_text
from playaids.loading.hints import FileRef
from playaids.loading.nodes import Items, Node, Pairs, folded, is_empty
from playaids.loading.yaml_file import read_yaml
from playaids.problems import InputError, Place, Problem, Report, one_of, quoted

__all__ = ["SUFFIXES", "TableShape", "read_table_file"]

SUFFIXES = (".yaml", ".yml", ".txt", ".csv", ".tsv", ".xlsx")


def read_table_file(file: FileRef, table: TableShape, report: Report) -> Items | list[Row]:
    path, suffix = file.path, file.path.suffix.lower()
    if suffix not in SUFFIXES:
        fix = f"Name a {one_of(SUFFIXES)} file, or write a list in [square brackets]."
        raise InputError(Problem(file.named_at, f"{quoted(path.name)} is not a table file", fix))
    if suffix in (".yaml", ".yml"):
        return _listed(read_yaml(path, report, file.named_at), table)
    if suffix == ".xlsx":
        from playaids.loading.workbook import workbook_sheets

        sheets = workbook_sheets(read_bytes(path, file.named_at), path, report)
        return _chosen_sheet(sheets, path, table)
    text = read_text(path, report, file.named_at)
    if suffix == ".txt" and len(table.columns) == 1:
        return plain_rows(text, path)
    return delimited_rows(text, path, None if table.any_header else table.headings)


def _listed(node: Node, table: TableShape) -> Items:
    if isinstance(node, Pairs) and len(node.pairs) == 1:
        node = node.get(table.name) or node
    if isinstance(node, Items) or is_empty(node):
        return node if isinstance(node, Items) else Items(node.place, [])
    fix = 'Start each entry with "- ". For plain lines, name the file .txt.'
    raise InputError(Problem(node.place, "a YAML table must be a list", fix))


def _chosen_sheet(sheets: dict[str, list[Row]], path: Path, table: TableShape) -> list[Row]:
    named = [name for name in sheets if folded(name) == folded(table.name)]
    headed = [name for name, rows in sheets.items() if header_index(rows, table) is not None]
    candidates = named or headed or list(sheets)
    if len(candidates) > 1:
        message = f"the table could be on the sheet {one_of(map(quoted, candidates))}"
        raise InputError(Problem(Place(path), message, f'Name the right sheet "{table.name}".'))
    return sheets[candidates[0]] if candidates else []
