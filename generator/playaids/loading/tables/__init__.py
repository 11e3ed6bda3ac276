"""Random tables, from a list in the settings or a file in any format that we read.

`setting` says where a table is, and `formats` opens it. `columns`, `lists` and `structured` find
its entries, `weights` says how often each comes, and `load` puts them together. `plain` accounts
for every line, and a `Reading` tells of each guess with the keys that settle it.
"""

from playaids.loading.tables.load import Source, Table, load_table
from playaids.loading.tables.reading import Reading, TableShape, key_of
from playaids.loading.tables.rolls import Span
from playaids.loading.tables.setting import table_of

__all__ = ["Reading", "Source", "Span", "Table", "TableShape", "key_of", "load_table", "table_of"]
