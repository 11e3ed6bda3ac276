"""Random tables, from a list in the settings or a file in any format that we read.

`setting` says where a table is. The `readers` propose its entries, and account for every other
line and cell in a `Reading`. The `judge` looks at that for the signs of a misreading. With none,
the reading is sure. Otherwise `questions` tries each answer, and asks the GM to choose.
"""

from playaids.loading.tables.load import Table, load_table
from playaids.loading.tables.reading import Reading, Source
from playaids.loading.tables.setting import table_of
from playaids.loading.tables.shape import TableShape, key_of
from playaids.rules.spans import Span

__all__ = ["Reading", "Source", "Span", "Table", "TableShape", "key_of", "load_table", "table_of"]
