from playaids.aids.catalog import Aid
from playaids.aids.pigeons.common import pigeon_context

AID = Aid("The letter tiles and tokens, to cut out", pigeon_context)
