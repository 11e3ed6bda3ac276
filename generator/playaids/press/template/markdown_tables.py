"""Rewrites a Markdown table as a <table>."""

from markdown_it import MarkdownIt
from markdown_it.rules_block.table import escapedSplit
from markdown_it.tree import SyntaxTreeNode as Node

from playaids.press.template.markdown_text import TextWriter, holds_icon, tokens_of
from playaids.press.template.xml_tree import Element


class TableWriter(TextWriter):
    parser: MarkdownIt

    def table(self, node: Node, line: int) -> Element:
        rows: list[Element] = []
        for section in node.children:
            for row in section.children:
                at = row.map[0] if row.map else line
                typed = escapedSplit(self.lines[at].lstrip("> \t").removeprefix("|"))
                if extra := "|".join(typed[len(row.children) :]).strip("| \t"):
                    message = f"the row has more cells than the table's {len(row.children)} columns"
                    self.warn(at, message, r"Add a heading, or write a | in a cell as \|.")
                    (rest,) = self.parser.parseInline(f" | {extra}")
                    last = row.children[-1].children[0]
                    if last.token:
                        last.token.children = [*tokens_of(last), *(rest.children or ())]
                cells = [self.cell(cell, at) for cell in row.children]
                if rows or any(text for cell in cells for text in cell.texts()):
                    style = "table-row" if section.type == "tbody" else "table-head"
                    rows.append(self.element("row", style, at, cells))
                elif section.type == "tbody" or any(
                    c.tag != "text" or holds_icon(c) for c in cells
                ):
                    rows.append(self.element("row", "table-row", at, cells))
        across = len(node.children[0].children[0].children)
        return self.element("table", "table", line, rows, columns=("*",) * across)

    def cell(self, node: Node, line: int) -> Element:
        side = str(node.attrs.get("style", "")).removeprefix("text-align:")
        blocks = list(self.inline(tokens_of(node.children[0]), "", line)) or [
            self.element("text", "", line)
        ]
        is_text = len(blocks) == 1 and blocks[0].tag == "text"
        cell = blocks[0] if is_text else self.element("box", "", line, blocks)
        return cell.having(align=side) if side else cell
