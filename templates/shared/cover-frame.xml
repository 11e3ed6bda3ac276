{# A kit's cover, which a game extends. Its list has a row for every part that the kit holds.

   `described` may give a part, by its short name, an `icon`, a `name`, `what` it is, the `action`
   to take, and whether it is `cut`. The rest is worked out from the part. `headings` may replace
   the icons and words in `titles`. #}
{% import "shared/footers.xml" as footers with context %}

{% set scale = zoom.large * zoom.paper %}
{% set adventure = contents.values() | selectattr("name", "eq", "adventure") | first | default(none) %}
{% set named_night = [title, tonight | default(none) and tonight.title] | select | unique | join(": ") %}
{% set table_label = "Table %d of %d · " % (group, groups) if groups > 1 else "" %}
{% set kit_label = " · %s kit" % kit_kind if kit_kind != "full" else "" %}
{% set sheets_to_a_page = (2 if paper.is_double and not printer.fillable else 1) * (1 if printer.large_print else 2) %}

{% macro span(first, last) %}{{ first }}{% if last > first %}–{{ last }}{% endif %}{% endmacro %}

{# "the cards on page 4", for some of a part's runs. They must be neighbours. #}
{% macro on_pages(one, many, runs) -%}
{% set first, last = runs[0].first_page, runs[-1].last_page -%}
the {{ one ~ " on page" if first == last else many ~ " on pages" }}&nbsp;{{ span(first, last) }}
{%- endmacro %}

{# Which of a part's pages are cut, laid out or handed out. #}
{% macro what_to_do(part) -%}
{% set cut, whole = part.runs | selectattr("is_cut") | list, part.runs | rejectattr("is_cut") | list -%}
{% set maps, handouts = whole | selectattr("kind", "eq", "map") | list, whole | selectattr("kind", "eq", "handout") | list -%}
{% for what, runs in (
  ("cards", cut | selectattr("kind", "eq", "cards") | list),
  ("handouts", cut | selectattr("kind", "eq", "half") | list),
  ("tokens", cut | selectattr("kind", "eq", "stand-up") | list),
  ("pieces", cut | rejectattr("kind", "in", ("cards", "half", "stand-up")) | list),
) if runs -%}
{{ "Cut out " if loop.first else " and " if loop.last else ", " }}{{ on_pages(what, what, runs) }}
{%- else %}Cut nothing{% endfor -%}
{% if maps %}. Lay out {{ on_pages("map", "maps", maps) }}{% endif -%}
{% if handouts %}. Leave {{ on_pages("handout", "handouts", handouts) }} whole{% endif -%}
{% endmacro %}

{# "a d6 and a d8", from their sides. #}
{% macro some_dice(all) -%}
{% for sides in all %}{{ "" if loop.first else " and " if loop.last else ", " }}a&nbsp;d{{ sides }}{% endfor -%}
{% endmacro %}

{% macro hand_out(copies) -%}
{% if copies < players %}Share {{ "it" if copies == 1 else "the %d copies" % copies }} around the table
{%- else %}Hand {{ "a copy" if printer.large_print else "one" }} to each player{{ ", keep one" if copies > players }}{% endif -%}
{% endmacro %}

{% macro part_row(part) %}
{% set is_cut = part.runs | selectattr("is_cut") | list | length > 0 %}
{% set is_cards = is_cut and not part.runs | rejectattr("kind", "eq", "cards") | list %}
{% set name = part.title | replace(game.title ~ ": ", "") %}
{% set plain = {
  "icon": "feather", "name": name[:1] | upper ~ name[1:], "what": part.summary or "It is also in this kit", "cut": is_cut,
  "action": footers.how_to_cut_cards() if is_cards else "Keep it to yourself" if part.is_secret and not is_cut else what_to_do(part),
} %}
{% set usual = {
  "adventure": {"icon": "torch", "name": "The adventure", "what": "Keep it secret from the players", "action": what_to_do(part)},
  "quickstart": {"icon": "bulb", "name": "Quick-start", "what": "It teaches the game", "action": hand_out(part.copies) if part.name == "quickstart"},
  "sheet": {"icon": "pencil", "name": "Character sheets", "cut": sheets_to_a_page > 1 and is_cut,
    "action": {2: "Cut each page in half", 4: "Cut each page in four"}.get(sheets_to_a_page if is_cut, "Hand them out whole")},
} %}
{% set says = dict(dict(plain, **usual.get(part.name, {})), **(described | default({})).get(part.name, {})) %}
{% set pages = span(part.first_page, part.last_page) %}
<row grow="1">
  <icon name="{{ says.icon }}" height="{{ 6.5 if printer.large_print else 7.5 }}" ink="{{ spot }}"/>
  {% if printer.large_print %}
  <box>
    <text><b>{{ says.name }}.</b> {{ says.what }}.</text>
    <row gap="1.2" place="center">{% if says.cut %}<icon name="scissors" height="3.4"/>{% endif %}<text grow="1" italic="yes">{{ says.action }}.</text></row>
  </box>
  <text bold="yes" align="right">{{ pages }}</text>
  {% else %}
  <text><b>{{ says.name }}</b><br/>{{ says.what }}</text>
  <row gap="1.6" place="center">{% if says.cut %}<icon name="scissors" height="4.6"/>{% endif %}<text grow="1">{{ says.action }}</text></row>
  <text bold="yes" size="12" align="right">{{ pages }}</text>
  {% endif %}
</row>
{% endmacro %}

{% macro heading(icon, words) %}{% block heading scoped %}
<row gap="1.8" place="center" border="0.5" sides="bottom" pad="0 0 0.6 0"><icon name="{{ icon }}" height="5" ink="{{ second_spot }}"/><text style="heading" grow="1">{{ words }}</text></row>
{% endblock %}{% endmacro %}

{# The adventure's picture, or else this icon, with the logo beside it. #}
{% macro picture(icon, room, under=0) %}
{% call(height) footers.on_cover(room) %}
{% if tonight | default(none) and tonight.picture %}<box pad="0 0 {{ under }} 0"><image src="{{ tonight.picture }}" height="{{ height - under }}" alt="{{ tonight.title }}"/></box>
{% else %}<row justify="center"><icon name="{{ icon }}" height="{{ height }}"/></row>{% endif %}
{% endcall %}
{% endmacro %}

{% macro foot(side) %}{% block footer scoped %}{{ footers.page_footer("† house rule" if house_ruled else "") }}{% endblock %}{% endmacro %}

{% set titles = dict({
  "print": ("scissors", "To print"), "bring": ("d20", "To bring"), "begin": ("torch", "To begin"),
  "notes": ("pencil", "The story so far" if kit_kind == "returning" else "Notes"),
}, **headings | default({})) %}

<document reader="gm" lang="{% block language %}{% endblock %}" title="{% block title %}{{ game.title }}: the night’s kit{% endblock %}">
  <style name="title" bold="yes" size="28"/>
  <style name="heading" bold="yes" size="13"/>
  <style name="section" gap="1.4"/>
  <style name="cover" {% if printer.large_print %}pad="6.5 8 5 8" gap="2" size="9"{% else %}pad="12 16 8 16" gap="4" size="10.5"{% endif %} leading="1.18"/>
  <style name="cover-steps" size="12" gap="3"/>
  {% block styles %}{% endblock %}
  <page style="{% block page_style %}cover{% endblock %}" zoom="{{ scale }}">
    {% block masthead %}
    <box gap="2" align="center">
      <text style="title">{{ game.title }}</text>
      <text italic="yes" size="{{ 10 if printer.large_print else 15 }}">{{ named_night or "Everything for one night" }}</text>
      {{ picture("d20", 16 if printer.large_print else 36) }}
      <rule weight="1.6" ink="{{ spot }}"/>
      <text bold="yes">{{ table_label }}{{ players }} {{ plural(players, "player") }}{{ kit_label }}</text>
    </box>
    {% endblock %}
    {% set is_short = contents | length < 4 %}
    <box style="section" {% if not is_short %}grow="1"{% endif %}>
      {% block above_list %}{% endblock %}
      <table {% if printer.large_print %}columns="auto * auto" gutter="3" gap="0.7"{% else %}columns="auto * 62 auto" gutter="4" gap="1"{% endif %} lines="0.3" place="center" grow="1">
        <row italic="yes"><space/>{% block columns %}<text>What it is{{ ", and what to do" if printer.large_print }}</text>{% if not printer.large_print %}<text>What to do</text>{% endif %}<text align="right">PDF pages</text>{% endblock %}</row>
        {% for part in contents.values() %}{{ part_row(part) }}{% endfor %}
      </table>
    </box>
    {% if is_short %}<box style="section" grow="1">{{ heading(*titles.notes) }}<field grow="1" spacing="8" weight="0.4"/></box>{% endif %}
    {% if printer.large_print %}
    {{ foot(1) }}
  </page>
  <page style="{{ self.page_style() }} cover-steps" zoom="{{ scale }}" justify="spread">
    {% else %}
    <grid columns="3" gutter="6">
    {% endif %}
      {% block steps %}
      <box style="section">
        {{ heading(*titles.print) }}
        {% block to_print %}
        <text>
          Print at <b>actual size</b> (100%), never “fit to page”, on {{ sheets }} sheets of {{ paper.name | capitalize }} paper,
          {% if two_sided and printer.by_hand %}<b>{{ "pages " ~ span(1, sheets) if groups == 1 else "the first half of the file" }} first</b>. Put the stack in again {{ "turned over" if printer.back_order == "same" else "the same way up" }}, {{ "other" if printer.duplex == "short-edge" else "same" }} end first, and print <b>{{ "pages " ~ span(sheets + 1, 2 * sheets) if groups == 1 else "the rest" }}</b>, blank ones too.
          {% elif two_sided %}<b>two-sided, flipped on the {{ printer.duplex | replace("-", " ") }}</b>. Any blank pages are meant.
          {% else %}<b>one-sided</b>.{% endif %}
          {{ "Black ink is all it takes." if spot == "black" else "Use a color printer." }} Check the ruler at the foot of this page before you cut.
        </text>
        {% endblock %}
      </box>
      <box style="section">
        {{ heading(*titles.bring) }}
        {% block to_bring %}<text>Bring {% if kit_kind == "returning" %}<b>last time’s kit</b>, {% endif %}scissors, pencils and {{ some_dice(dice_named()) if dice_named() else "dice" }}.</text>{% endblock %}
      </box>
      <box style="section">
        {{ heading(*titles.begin) }}
        {% block to_begin %}<text>Give each player a character.{% if adventure %} Then begin with the adventure, on page&nbsp;{{ adventure.first_page }}.{% endif %}</text>{% endblock %}
      </box>
      {% endblock %}
    {% if not printer.large_print %}</grid>{% endif %}
    <box gap="1.5">{% block next_week %}{% endblock %}<row justify="center">{% block rulers %}{{ footers.rulers(scale) if scale > 1 else footers.rulers() }}{% endblock %}</row>{{ foot(2 if printer.large_print else 1) }}</box>
  </page>
</document>
