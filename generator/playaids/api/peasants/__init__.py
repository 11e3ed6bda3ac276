"""What can be asked of Peasants & Pitchforks."""

from playaids.api.peasants import odds
from playaids.api.peasants.forecast import forecast_night

QUESTIONS = {
    "forecast": forecast_night,
    "odds stat": odds.of_stat,
    "odds luck": odds.of_luck,
    "odds death": odds.of_death,
}
