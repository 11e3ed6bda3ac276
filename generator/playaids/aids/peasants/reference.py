from playaids.aids.catalog import Aid
from playaids.aids.peasants.common import peasant_context

AID = Aid("Rules cards for each player, and the Leader's card", peasant_context)
