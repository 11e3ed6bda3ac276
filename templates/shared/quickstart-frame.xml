{# A quick-start, which a game extends. Its `rules` run through two columns, or in large print one.
   A game that sets them by hand on one side fills `one_side` as well. #}
{% import "shared/footers.xml" as footers with context %}

{% macro foot() %}{% block footer %}{{ footers.page_footer("† house rule" if house_ruled else "") }}{% endblock %}{% endmacro %}
{% macro topics() %}{% block rules %}{% endblock %}{% endmacro %}

<document reader="players" lang="{% block language %}{% endblock %}" title="{% block title %}{{ game.title }}: quick-start{% endblock %}">
  <style name="title" bold="yes" size="28"/>
  <style name="quickstart" {% if printer.large_print %}pad="6.5 8 5 8" gap="2" size="9"{% else %}pad="11 13 8 13" gap="3" size="10.5"{% endif %} leading="1.2"/>
  {% block styles %}{% endblock %}
  <page style="{% block page_style %}quickstart{% endblock %}" zoom="{{ zoom.large * zoom.paper }}">
    {% if printer.large_print %}<flow grow="1" gap="2">{% endif %}
    {% block masthead %}<box gap="1"><text style="title">{{ game.title }}</text><text italic="yes">How to play</text><rule weight="1.6" ink="{{ spot }}"/></box>{% endblock %}
    {% if printer.large_print %}
    {{ topics() }}{{ self.small_print() }}
    </flow>
    {{ foot() }}
    {% else %}
    {% block one_side %}<flow columns="2" gutter="7" gap="2.4">{{ topics() }}</flow><space grow="1"/>{% endblock %}
    <box gap="1">{% block small_print %}{% endblock %}{{ foot() }}</box>
    {% endif %}
  </page>
</document>
