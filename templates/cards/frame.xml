{# Cards from a spreadsheet: what is on a card, in what order, and in which layout.

   A design extends this. It fills the block `styles`, sets `own_color` and `inset` (from a cut to
   the text), and draws the rest in macros: plain.xml is the shortest. #}
{% import "shared/footers.xml" as footers with context %}
{% import "cards/measures.xml" as size with context %}
{% import "cards/parts.xml" as parts with context %}

{% set inner_width, inner_height = size.width - 2 * inset, size.height - 2 * inset %}
{% set deck_color = own_color if deck.in_color else "black" %}
{# A back shows its front's colour or icon only if every card has it, so it gives nothing away. #}
{% set colors, icons = cards | map(attribute="color") | unique | list, cards | map(attribute="icon") | unique | list %}
{% set shared_color = colors[0] if colors[0] and not colors[1:] and (deck.in_color or not cards[0].group) else deck_color %}
{% set shared_icon = icons[0] if not icons[1:] else "" %}
{# With no more letters than this, a card tries the roomy layouts. Others save the time. #}
{% set few_letters = 150 * inner_height / inner_width / 1.5 %}
{# A badge with more letters than its corner holds is a line of the text. #}
{% set longest_label, longest_badge = (size.width / 6) | int, (size.width / 8) | int %}
{# A back cannot run on, so a text that might not fit one gets cards of its own. #}
{% set back_letters = inner_width * (inner_height - 17 * size.type_scale - (7 if logo else 0)) / (9 if printer.large_print else 7) %}

{# What a design draws behind a card. It takes no room. #}
{% macro backdrop(drawing, color) %}
<stack height="0"><stack x="{{ size.edge - inset }}" y="{{ size.edge - inset }}" width="{{ size.width - 2 * size.edge }}" height="{{ size.height - 2 * size.edge }}" ink="{{ color }}">{{ drawing() }}</stack></stack>
{% endmacro %}

{# A card of one entry: its words, as large as they go. #}
{% macro poster(points, lines, card, color, ink) %}
<layout>
  {{ once(poster_head, color, ink, card.pattern) }}
  {% set is_adorned = points > 15 and card.name[2:] and not card.icon %}
  <box grow="1" justify="center" gap="{{ size.mm(3.5) }}" pad="{{ size.mm(1.5) }}" align="center">
    {% if card.icon %}{{ once(emblem, card.icon, "", ink, 26 if points > 15 else 17) }}{% elif is_adorned %}{{ once(ornament, ink) }}{% endif %}
    {% if card.title %}<text style="poster" size="{{ size.pt(points * poster_scale) }}"{{ parts.in_lines(card.name, lines) }}>{{ parts.cell(card.title) }}</text>
    {% else %}<markdown icons="yes" style="prompt" size="{{ size.pt(points, 8) }}"{% if points < 12 %} bold="no" align="left"{% endif %}>{{ card.body[0].text }}</markdown>{% endif %}
    {% if card.subtitle %}<text style="subtitle" align="center">{{ parts.cell(card.subtitle) }}</text>{% endif %}
    {% if is_adorned %}{{ once(ornament, ink) }}{% endif %}
  </box>
  {{ once(poster_foot, color, ink, card.pattern) }}
</layout>
{% endmacro %}

{# A card of few words: larger type, under its icon or its initial. #}
{% macro roomy(points, art, card, color, ink) %}
{% set stats = card.body[:1] if card.body[1:] and card.body[0].kind == "stats" else [] %}
{% set badge = card.badge if card.badge and not (card.badge.label[longest_label:] or card.badge.value[longest_badge:]) else none %}
<layout>
  {{ head(card, badge, "", color, ink) }}
  {% if card.subtitle or stats or card.badge != badge %}<box style="text">{{ parts.opening(card.subtitle, none if badge else card.badge) }}{{ parts.stats(false, *stats[0].stats) if stats }}</box>{% endif %}
  <box style="text" grow="1" justify="center" gap="{{ size.mm(3) }}" pad="{{ size.mm(2) }} 0">
    {{ once(emblem, card.icon, "" if card.icon else parts.initial(card), ink, art) }}
    <box gap="{{ size.mm(2) }}" size="{{ size.pt(points, 8) }}" align="center">{{ parts.blocks(card.body[stats | length:], ink) }}</box>
  </box>
  {{ once(foot, ink) }}
</layout>
{% endmacro %}

{# Any card. Its text shrinks, then runs on. A picture or a tailpiece takes the room that is left. #}
{% macro usual(card, color, ink) %}
{% set badge = card.badge if card.badge and not (card.badge.label[longest_label:] or card.badge.value[longest_badge:]) else none %}
{{ head(card, badge, card.icon, color, ink) }}
{{ later_head(card, color, ink) }}
{% if card.picture %}<image on="first" style="picture" src="{{ card.picture }}" alt="{{ card.name }}" height="{{ inner_height / 3.4 }}" grow="99"/>{% endif %}
<flow style="text" grow="1">
  {{ once(parts.opening, card.subtitle, none if badge else card.badge) }}
  {{ parts.blocks(card.body, ink) }}
  {{ parts.tags(card.tags) if card.tags }}
</flow>
{% if not card.picture and not ("fill" in deck.has and "fill" in card.body | map(attribute="kind")) %}{{ once(tailpiece, card.icon, ink) }}{% endif %}
{{ once(foot, ink) }}
{% endmacro %}

{% macro tailpiece(icon, ink) %}
<box room="{{ (17 if icon else 11) * size.scale + 1 }}" grow="99" pad="{{ size.mm(2) }} 0" justify="center" place="center">
  {% if icon %}<icon name="{{ icon }}" width="{{ size.mm(22) }}" height="{{ size.mm(12) }}" grow="1" ink="{{ ink }}"/>{% else %}{{ ornament(ink) }}{% endif %}
</box>
{% endmacro %}

{% macro layout(way, card, color, ink) %}
{% if not way %}<layout>{{ usual(card, color, ink) }}</layout>
{% else %}{{ way[0](way[1], way[2], card, color, ink) }}{% endif %}
{% endmacro %}

{# A card with little on it tries the layouts that suit it, and last the usual one. #}
{% macro brief(card, letters, color, ink) %}
{% set kinds = card.body | map(attribute="kind") | list %}
{% if card.title and not kinds and not card.badge %}
{% set ways = [(poster, 32 if card.name[2:] else 110, 3 if card.name[9:] else 1), (poster, 24, 4), (poster, 18, 6), (poster, 13, 9)] %}
{% set ways = ways[2 if card.name[44:] else 1 if card.name[24:] else 0:] %}
{% elif kinds == ["text"] and not (card.title or card.badge or card.body[0].label) %}
{% set ways = [(poster, 17, 0), (poster, 13.5, 0), (poster, 11, 0)] %}
{% elif kinds | reject("in", ("stats", "text", "flavor")) | list or kinds and card.body[0].stats[8:] or "\n" in card.body | map(attribute="text") | join %}
{% set ways = [] %}
{% else %}
{% set ways = [(roomy, 13, 29), (roomy, 11, 21)][2 if letters > few_letters else 1 if letters > few_letters / 2.5 else 0:] %}
{% endif %}
{% if ways %}<first-fit>{{ layouts(layout, ways + [none], card, color, ink) }}</first-fit>{% else %}{{ usual(card, color, ink) }}{% endif %}
{% endmacro %}

{% macro back_layout(across, icon, color) %}
<layout justify="center" gap="{{ size.mm(across / 11) }}" ink="{{ 'black' if color in parts.pale else color }}">{{ back_design(icon, color, across) }}</layout>
{% endmacro %}

{# The design's own back. Its middle takes the room that a logo and an icon's credit leave. #}
{% macro own_back(icon, color) %}
<back style="card" pad="{{ inset }}">
  {{ backdrop(border if icon else back_border, color) }}
  <first-fit height="{{ inner_height / 4 }}" grow="1">{{ layouts(back_layout, [43, 32, 20, 10], icon, color) }}</first-fit>
  <space/>
</back>
{% endmacro %}

{% macro written_back(text, color) %}
<back style="card" pad="{{ inset }}">
  {{ once(backdrop, border, color) }}
  {{ once(poster_head, color, "black" if color in parts.pale else color, 0) }}
  <box grow="1" justify="center"><markdown icons="yes" style="prompt" size="{{ size.pt(20 if not text[30:] else 14 if not text[140:] else 10, 8) }}" {% if text[140:] or "\n" in text %}bold="no" align="left"{% else %}align="center"{% endif %}>{{ text }}</markdown></box>
  {{ once(poster_foot, color, "black" if color in parts.pale else color, 0) }}
</back>
{% endmacro %}

<document title="{{ deck.title }}">
  {% block styles %}{% endblock %}
  <cut stock="{{ deck.stock }}" most-zoom="1">
    <margin justify="center"><row justify="center">{{ footers.rulers() }}</row></margin>
    <margin justify="center" style="small-print"><text align="center">{{ deck.title | truncate(40, true, "…") }} · {{ footers.how_to_cut_cards() }}</text></margin>
    {% for card in cards %}
    {# A colour that the sheet names always prints. One that stands for a value waits for --color. #}
    {% set color = card.color if card.color and (deck.in_color or not card.group) else deck_color %}
    {% set ink = "black" if color in parts.pale else color %}
    {% set back_fits = card.back and card.back | length + 40 * card.back.count("\n") < back_letters %}
    {% set back_color = card.back_color if card.back_color not in ('', card.color) else shared_color %}
    {% set back_icon = card.back_icon if card.back_icon not in ('', card.icon) else shared_icon %}
    {% set back = "" if card_back else once(own_back, back_icon, back_color) %}
    <card style="card" pad="{{ inset }}" name="{{ card.name }}" title="{{ card.name }}" copies="{{ card.copies }}" run-on="{{ 'cards' if back_fits else deck.run_on }}">
      {{ once(backdrop, border, color) }}
      {% set letters = card.body | map(attribute="text") | join | length %}
      {{ usual(card, color, ink) if card.picture or card.tags or letters > few_letters * (1 if card.title else 3) else brief(card, letters, color, ink) }}
      {{ written_back(card.back, back_color) if back_fits else back }}
    </card>
    {% if card.back and not back_fits %}
    <card style="card" pad="{{ inset }}" name="{{ card.name }}" title="{{ card.name }}" copies="{{ card.copies }}" run-on="back">
      {{ once(backdrop, border, color) }}
      {{ later_head(card, color, ink, "") }}
      <flow style="text" grow="1">{{ parts.cell(card.back) }}</flow>
      {{ once(foot, ink) }}
      {{ back }}
    </card>
    {% endif %}
    {% endfor %}
  </cut>
</document>
