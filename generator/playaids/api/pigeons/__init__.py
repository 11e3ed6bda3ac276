"""What can be asked of Pigeons of New York."""

from playaids.api.pigeons.attack import odds_of_tiles, score_attack
from playaids.api.pigeons.forecast import forecast_fights

QUESTIONS = {"forecast": forecast_fights, "attack": score_attack, "odds tiles": odds_of_tiles}
