"""For each rules key, the words by which any page can be seen to state its rule."""

import re
from fnmatch import fnmatchcase

STATED_BY = {
    "peasants": {
        "stats.min": r"(stat|score|Luck)s?,? (each )?(runs? |is |are )?from \d+ to",
        "stats.max": (
            r"(stat|score|Luck)s?,? (each )?(runs? |is |are )?from \d+ to|(Stat|Score) 1 2 3"
            r"|at score 1 2"
        ),
        "stats.die": r"d\d+ (each )?for (each (stat|score)|Handy)",
        "stats.player_lucky_bonus": r"add \d+ to (your )?Luck|may have \+\d+ Luck",
        "rolls.die": r"or less on a d8|roll a d8|rolls a d8",
        "rolls.elder_dice": r"d4,? d6,? d8,? d10|\d+, \d+ sides",
        "rolls.extra_dice": r"extra dice|(an extra|add a|a second) die|roll two|adds a die",
        "luck.cap": (
            r"(hold|Luck,) up to \d|never rises above|7 8 9 10 Mark|Luck \(up to"
            r"|Luck runs from"
        ),
        "luck.floor": r"never falls below|Luck[^.]*\.? 0 1 2 3|Luck runs from",
        "luck.reward": r"(gain|earns?|award) \d+ (Luck|for)|\d Gain Luck when you do",
        "luck.rewards_stack": r"not both|both rewards|only one award",
        "luck.extra_action_cost": (
            r"spend \d+[^.]*(extra action|act again)|spending \d+ buys|Luck on an extra"
        ),
        "luck.last_chance_minimum": r"spend(ing)? (it all|all (\w+ ){0,2}Luck)|any Luck left",
        "luck.last_chance_earns": r"last.chance Trick|spend it all[^.]*\. A passed Trick earns",
        "luck.surviving_earns": r"surviving[^.]* earns|your own roll[^.]* earns",
        "damage.weapons.plain": r"\b(fists|not deadly)[^.]{0,45}\d|anything else does \d|\d fists",
        "damage.weapons.small": (
            r"\bsmall (deadly )?(weapons? )?(deals? )?\d|damage if small|\d small and deadly"
        ),
        "damage.weapons.big": (
            r"\bbig (weapon|one)s?[^.]{0,20}\d|\bbig \d|\d if big"
            r"|\d big and deadly"
        ),
        "damage.trick_bonus": r"Trick (adds|deals) \+?\d|\+\d+ as a Trick",
        "damage.leader_bonus": (
            r"Leader:? (adds|deals)? ?\+?\d|damage on every attack"
            r"|attacks do more damage"
        ),
        "damage.usual_toughness.*": r"fall after \d",
        "armor.die": r"armor[^.]{0,25} d6|d6.{0,25} armor",
        "armor.wrecked_on": r"\d[^.]{0,25} wrecks",
        "armor.body.light": r"\blight (armor )?(counts |is )?\d|\d if light",
        "armor.body.medium": r"\bmedium (armor )?(is )?\d|\d if medium",
        "armor.body.heavy": r"\bheavy (armor )?(is )?\d|\d if heavy",
        "armor.helmet": r"helmet (adds |\+)\d",
        "armor.shield": r"shield (adds |\+)\d",
        "mob.per_player.easy": r"\beasy \(?\d|each player easy",
        "mob.per_player.normal": r"\bnormal \(?\d|players,? \(?normal|players on normal",
        "mob.per_player.hard": r"\bhard \(?\d|and \d hard\b",
        "mob.stat": r"\d in every (stat|score)|Luck are always \d",
        "leader.order_reward": r"(following|obeying) (your|an) order|by obeying",
        "leader.free_action_cost": r"free action",
        "leader.death_penalty": r"Luck when(ever)? (a mob member|another|one of the others)",
        "carrying.hands": r"one to a hand|other hand",
        "carrying.shield_hands": r"shield takes",
        "carrying.per_mob_member": r"for each member",
        "carrying.loss_die": r"is lost on",
        "carrying.lost_up_to": r"is lost on",
    },
    "pigeons": {
        "stats.min": r"whole number from|at least \d+ (in )?each",
        "stats.max": r"whole number from",
        "turn.initiative_die": r"\bd20\b|20-sided",
        "turn.hand_per_hustle": (
            r"opening hand|hand of HUSTLE|as many tiles as your HUSTLE"
            r"|tiles to start with"
        ),
        "turn.move_per_hustle": r"HUSTLE × \d|twice your HUSTLE|squares to move",
        "turn.diagonal_step": r"diagonal steps? (costs?|counts?)( as)? \d",
        "turn.attacks": r"attack:? once|up to \d+ attack|one attack|one enemy once",
        "turn.play_per_street_smarts": r"up to (your )?STREET SMARTS|tiles to play",
        "turn.draw_per_street_smarts": r"\bdraw[^.]{0,30} STREET SMARTS|tiles to draw",
        "tiles.letters.*.value": r"\bB 3\b.{0,30}\bC 3\b",
        "tiles.letters.*.count": r"100 (tiles|in all)|odds of a full bag",
        "tiles.blank.value": r"blank is worth",
        "tiles.blank.count": r"100 (tiles|in all)|odds of a full bag",
        "multipliers.miss": (
            r"miss ×|× ?\d+ (a )?miss|neither on an enemy|×\d+ (you|if a) miss"
            r"|miss is ×"
        ),
        "multipliers.word": (
            r"words?:? ×|× ?\d+ (a )?word|spell a word, multiply|word (does|deals) no"
            r"|×\d+ (if|it is) a word"
        ),
        "multipliers.straight": r"(across or down is|otherwise) ×|vertical one by",
        "multipliers.diagonal": r"½|diagonal[^.]{0,20} (half|halves)",
        "multipliers.tool": (
            r"tool ×|× ?\d+ (a )?tool|covers a tool, multiply|tool doubles"
            r"|×\d+ [^.]{0,20} a tool"
        ),
        "multipliers.adjacent_includes_diagonals": (
            r"corners count|includes the diagonal"
            r"|diagonal neighbors"
        ),
        "multipliers.read_both_ways": r"read(ing)? (outward|out from|away from)",
        "multipliers.tools_stack": r"several tools|only the nearest",
        "board.size": r"15 × 15",
    },
}


def states(game, key, text):
    (pattern,) = (words for keys, words in STATED_BY[game].items() if fnmatchcase(key, keys))
    found = re.search(pattern, text, re.IGNORECASE)
    return found and text[max(0, found.start() - 30) : found.end() + 30]
