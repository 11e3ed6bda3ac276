{# A kit's contents, in the order of its pages. #}
{% import "shared/kit.xml" as kit with context %}

{# `described` gives an aid its icon, name, what it is, what to do, and whether it is cut. #}
{% macro contents_of(described) %}
{% call kit.contents_table() %}
{% for aid in contents %}
{% set words = described.get(aid, ("feather", aid, "Also in this kit", "See its own pages")) %}
{{ kit.part(aid, *words) }}
{% endfor %}
{% endcall %}
{% endmacro %}

{% macro pieces(aid, kind) %}{{ contents[aid].pieces.get(kind, 0) if aid in contents else 0 }}{% endmacro %}

{% set table_label = "Table %d of %d · " % (group, groups) if groups > 1 else "" %}
