{# The rules in words for players: true under any house rule, and with no mark but the dagger. #}

{% macro times(stat, key) %}{{ stat }}{% if value(key) != 1 or mark(key) %}&nbsp;×&nbsp;{{ plain_rule(key) }}{% endif %}{% endmacro %}

{% macro either(key, on, off) %}{{ on if value(key) else off }}{{ mark(key) }}{% endmacro %}

{% macro listed(words) %}{{ words[:-1] | join(", ") }}{{ " and " if words | length > 1 }}{{ words[-1] }}{% endmacro %}

{% macro one_letter(note="") -%}
{% set words = one_letter_words | map("upper") | list %}
{% if not words %}No single letter is a word{% elif words | length > 10 %}There are {{ words | length }} one-letter words{% elif words | length == 1 %}The only one-letter word is {{ words[0] }}{% else %}The one-letter words are {{ listed(words) }}{% endif %}{{ note }}.
{%- endmacro %}

{% set attacks = ("once" if value("turn.attacks") == 1 else "up to %s times" % shown("turn.attacks")) ~ mark("turn.attacks") %}
{% set corners = either("multipliers.adjacent_includes_diagonals", "Diagonal neighbors count", "Diagonal neighbors do not count") %}
{% set reading = either("multipliers.read_both_ways", "read in either direction", "read outward from you") %}
{% set stacking = either("multipliers.tools_stack", "Every covered tool counts", "Of several tools, only the nearest counts") %}
{% set blanks = "A line with a blank tile is never a word." if value("tiles.blank.count") else "" %}
{% set difficulty_note = "Toughness is %s for %s. That setting is ours%s." % ("raised" if difficulty == "hard" else "lowered", "a hard night" if difficulty == "hard" else "an easy night", ", not the game’s %s mode" % difficulty) if difficulty != "normal" else "" %}
{% set legend = "† house rule" if house_ruled else "" %}
{% set own_list = "This table’s word list is " ~ game.words.name ~ "†." if game.words.name else "" %}
