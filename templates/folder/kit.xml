{% extends "shared/cover-frame.xml" %}
{% import "folder/parts.xml" as parts with context %}
{% import "shared/footers.xml" as footers with context %}

{% set large = printer.large_print %}
{% set held = contents.values() | map(attribute="name") | list %}
{% set has_blank_sheets = "sheet" in held and not has_party %}
{% set cards = contents.values() | selectattr("name", "eq", "deck") | map(attribute="pieces") | map(attribute="character", default=0) | sum %}

{% macro sentence(key) %}{{ words[key][:1] | upper }}{{ words[key][1:] }}{% endmacro %}

{% macro action(part) -%}
{% set cut = part.runs | selectattr("is_cut") | list -%}
{% if part.name == "adventure" %}{{ words.keep }}{{ ". " ~ words.cut_some if cut }}
{%- elif cut and part.runs | rejectattr("kind", "eq", "cards") | list %}{{ words.cut_some }}
{%- elif cut %}{{ say("trim" if printer.bleed else "cut") }}{{ ", " ~ words.fold if printer.duplex == "fold" }}
{%- elif part.is_secret %}{{ words.keep }}
{%- elif part.name == "sheet" and has_party %}{{ words.hand_back }}
{%- elif part.copies < players %}{{ words.share if part.name == "quickstart" else words.leave_whole }}
{%- else %}{{ words.hand_out if part.copies == players else words.hand_out_and_keep }}{% endif %}
{%- endmacro %}

{% set usual = {
  "quickstart": {"icon": "bulb", "name": sentence("quickstart"), "what": words.about_quickstart},
  "sheet": {"icon": "pencil", "name": sentence("sheet"), "what": words.about_filled_sheets if has_party else words.about_blank_sheets},
  "deck": {"icon": "hand", "name": sentence("deck"), "what": say("about_deck", count=cards) if cards > 1 else words.deck_back},
  "reference": {"icon": "d6", "name": sentence("reference"), "what": words.about_reference},
  "adventure": {"icon": "torch", "name": words.adventure, "what": tonight and tonight.title},
} %}
{% set rows = namespace(all={}) %}
{% for part in contents.values() %}
{% set own = {"icon": "feather", "name": titles_given.get(part.name) or part.title, "what": part.summary or words.about_other} %}
{% set rows.all = dict(rows.all, **{part.name: dict(usual.get(part.name, own), action=action(part))}) %}
{% endfor %}
{% set described = rows.all %}
{% set headings = {
  "print": ("scissors", words.to_print), "bring": ("d20", words.to_bring), "begin": ("torch", words.to_begin),
  "notes": ("pencil", words.notes),
} %}

{% block title %}{{ game.title }}: {{ words.kit }}{% endblock %}
{% block language %}{{ words.language }}{% endblock %}

{% block styles %}
{% include "folder/styles.xml" %}
<style name="cover-title" font="display" size="{{ (24 if large else 50) * (0.6 if game.title[20:] else 1) }}" leading="1" ink="{{ spot }}"/>
<style name="cover-line" font="story" italic="yes" size="{{ 10 if large else 15 }}"/>
<style name="heading" font="display" size="{{ 13 if large else 15 }}" leading="1.05" ink="{{ spot }}"/>
{% endblock %}

{% block masthead %}
{{ parts.frieze(17, paper.width / scale - (16 if large else 32), "cover") }}
<box gap="1" align="center">
  <text style="cover-title">{{ game.title }}</text>
  <text style="cover-line">{{ (named_night if "adventure" in held else title) or words.tagline }}</text>
</box>
{# The picture takes what room the lists leave. With none, the game's dice stand in. #}
{% set least = 14 if large or game_picture else 34 %}
<row room="{{ least }}" grow="{{ 0.3 if not game_picture else 1.5 if held[3:] and not large else 1 }}" justify="center" gap="7">
  {% if game_picture %}<box grow="1"><image src="{{ game_picture }}" height="{{ least }}" grow="1" alt="{{ game.title }}"/></box>
  {% else %}{% for die in (dice(true) | selectattr("has_icon") | list)[-3:] %}<box justify="center"><icon name="d{{ die.sides }}" height="{{ least }}" ink="{{ spot }}"/></box>{% endfor %}{% endif %}
  {% if logo %}<box justify="center">{{ footers.fitted(30, 14) }}</box>{% endif %}
</row>
<text align="center" size="{{ 9 if large else 12.5 }}" border="1.4" sides="top" pad="{{ 1 if large else 2 }} 0 0 0">
  <b>{{ say("group", number=group, count=groups) ~ " · " if groups > 1 }}{{ words.one_player if players == 1 else say("players", count=players) }}</b>
  {% if cards %} · {{ words.seed }} {{ seed }}{% endif %}{{ " · " ~ words[kit_kind] if kit_kind != "full" }}
</text>
{% endblock %}

{% block columns %}<text>{{ words.inside }}</text>{% if not large %}<text>{{ words.what_to_do }}</text>{% endif %}<text align="right">{{ words.pages }}</text>{% endblock %}

{% block to_print %}
{% set sides = words.one_sided if not two_sided else words.short_edge if printer.duplex == "short-edge" else words.long_edge %}
{% set by_hand = two_sided and printer.by_hand %}
<text><b>{{ words.actual_size }}</b></text>
<text>{{ say("paper", count=sheets, paper=paper.name | capitalize, sides=words.fronts_first if by_hand else sides) }}
  {%- if by_hand %} {{ say("second_pass", fronts="1–%d" % sheets if groups == 1 else words.first_half, backs="%d–%d" % (sheets + 1, 2 * sheets) if groups == 1 else words.second_half, side=words.turned_over if printer.back_order == "same" else words.same_way_up, end=words.other_end if printer.duplex == "short-edge" else words.same_end) }}{% endif %}</text>
<text>{{ words.check_ruler }}</text>
{% endblock %}

{% block to_bring %}
{% set needed %}
{% for die in dice(has_blank_sheets) %}{{ (die.count if die.count > 1 else "") ~ words.d ~ die.sides if die.count else say("several", die=words.d ~ die.sides) }}{{ ", " if not loop.last }}{% endfor %}
{% endset %}
{% set is_cut = contents.values() | map(attribute="pieces") | select | list %}
{% for thing in [needed | trim and say("dice", dice=needed | trim), kit_kind == "returning" and words.last_kit, words.pencils, is_cut and words.scissors] + bring if thing %}
<row gap="1.8"><box pad="0.4 0 0 0"><tick height="3.6" width="3.6"/></box><text grow="1">{{ thing }}</text></row>
{% endfor %}
{% endblock %}

{% block to_begin %}
{% if cards %}<text>{{ words.deal if newcomers }} {{ words.spares }}</text>{% endif %}
<text>{{ words.read_rules if "quickstart" in held }} {{ say("begin_adventure", page=adventure.first_page) if adventure else words.begin }}</text>
{% endblock %}

{% block next_week %}
{% if cards and next_week is defined %}<text align="center">{{ say("next_" ~ next_week.option, number=next_week.number) }}</text>{% endif %}
{% endblock %}

{% block rulers %}
<row gap="{{ 5 / scale }}" place="center" size="6.5" fine="yes">
  {{ footers.ruler(50 / scale, 10, "50 mm") }}{{ footers.ruler(50.8 / scale, 8, "2 " ~ words.inches) }}{% if not large %}<text>{{ words.measure }}</text>{% endif %}
</row>
{% endblock %}

{% block footer %}{{ parts.page_footer() }}{% endblock %}
