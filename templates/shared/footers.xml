{# Credits, the logo, and the margins of a sheet to be cut. #}

{% macro credit() %}{{ game.title }} · {{ game.site }} · {{ fixed_word("unofficial") }}{% endmacro %}

{% macro legend() %}* our ruling, not the author’s{% if house_ruled %} · † {{ fixed_word("house_rule") }}{% endif %}{% endmacro %}

{% macro page_footer(note=none) %}
<box gap="0.8">
  <rule weight="0.4"/>
  <row size="6.5" fine="yes" justify="spread" gap="4">
    <text>{{ credit() }} {{ fixed_word("play_aid") }}</text>
    {{ in_footer() }}
    <text align="right">{{ legend() if note is none else note }}</text>
  </row>
</box>
{% endmacro %}

{% macro card_credit() %}<text>{{ credit() }}</text>{% endmacro %}

{% macro card_footer(label="") %}
<box size="6" fine="yes" align="center" leading="1.1">
  {% if label %}<text>{{ label }}{% if house_ruled %} · † {{ fixed_word("house_rule") }}{% endif %}</text>{% endif %}
  {{ once(card_credit) }}
</box>
{% endmacro %}

{% macro ruler(length, steps, label) %}
<row gap="1.5" place="center">
  <stack width="{{ length }}" height="2.6">
    <line y="2.3" to="{{ length }} 0" weight="0.4"/>
    {% for step in range(steps + 1) %}
    {% set tall = 2 if step is even else 1.1 %}
    <line x="{{ length * step / steps }}" y="{{ 2.3 - tall }}" to="0 {{ tall }}" weight="0.4"/>
    {% endfor %}
  </stack>
  <text>{{ label }}</text>
</row>
{% endmacro %}

{# `scale` is the zoom of the page that they stand on. #}
{% macro rulers(scale=1) %}
<row gap="{{ 5 / scale }}" place="center" size="6.5" fine="yes">
  {{ ruler(50 / scale, 10, "50 mm") }}
  {{ ruler(50.8 / scale, 8, "2 " ~ fixed_word("inches")) }}
  {% set first, stop, rest = fixed_word("measure").partition(". ") %}
  <text>{{ first }}{{ stop }}{% if scale > 1.5 %}<br/>{% endif %}{{ rest }}</text>
</row>
{% endmacro %}

{% macro how_to_cut_cards() -%}
{{ fixed_word("trim" if printer.bleed else "cut") }}{{ ", " ~ fixed_word("fold") if printer.duplex == "fold" }}
{%- endmacro %}

{% macro margins(what, cards=false) %}
<margin justify="center"><row justify="center">{{ rulers() }}</row></margin>
<margin justify="center" size="6.5" fine="yes">
  <text align="center">{{ credit() }} · {{ what }}{% if cards %} · {{ how_to_cut_cards() }}{% endif %}</text>
</margin>
{% endmacro %}

{# On a sheet cut in half, the margins keep clear of the cut. #}
{% macro half_margins() %}
<margin justify="center" size="6.5" fine="yes"><row gap="4">{{ ruler(50, 10, "50 mm") }}{{ ruler(50.8, 8, "2 " ~ fixed_word("inches")) }}</row></margin>
<margin justify="center" size="6.5" fine="yes"><text>{{ fixed_word("print_and_cut_half" if not printer.large_print or (paper.is_double and not printer.fillable) else "print_half") }}</text></margin>
{% endmacro %}

{# The settings' logo, if there is one, fitted into so many millimetres. #}
{% macro fitted(width, height) -%}
{% if logo is defined and logo is string and logo %}<image src="{{ logo }}" width="{{ width }}" height="{{ height }}" alt="Logo"/>{% endif %}
{%- endmacro %}

{% macro in_footer() %}{{ fitted(14, 4.6) }}{% endmacro %}

{# A cover's picture, which the caller draws at a given height. It makes room for a logo beside it. #}
{% macro on_cover(height) %}
{% set mark = fitted(0.75 * height, 0.6 * height) %}
{% if mark %}<row height="{{ height }}" gap="4" place="center"><box grow="1">{{ caller(0.8 * height) }}</box>{{ mark }}</row>
{% else %}{{ caller(height) }}{% endif %}
{% endmacro %}
