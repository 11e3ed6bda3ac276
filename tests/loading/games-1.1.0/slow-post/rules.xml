{% import "folder/parts.xml" as parts with context %}

{% macro dice_table(table, heading) %}
| {{ table.die }} | {{ heading }} |
| -: | --- |
{% for row in table.rows %}| {{ row.roll }} | {{ row.text }} |
{% endfor %}
{% endmacro %}

<document title="{{ game.title }}: the rules">
  {% include "folder/styles.xml" %}
  <style name="md-h2" font="display" size="15" ink="{{ spot }}"/>
  <style name="prose" size="{{ 9 if printer.large_print else 11.5 }}" leading="1.25"/>
  <page style="page" zoom="{{ zoom.players }}">
    <row gap="5" place="center" border="1.4" sides="bottom" pad="0 0 2.5 0">
      <text style="title" grow="1">{{ game.title }}</text>
      <icon name="snail" height="{{ 10 if printer.large_print else 20 }}" width="{{ 16 if printer.large_print else 32 }}" ink="{{ spot }}"/>
    </row>
    <flow style="prose" columns="{{ 1 if printer.large_print else 2 }}" gutter="8"><markdown>
You are snails, and you carry the garden’s mail. Tonight there is one letter. The address is
**{{ plain_rule("night.route") }} bricks** down the path, and the sun is up in
**{{ plain_rule("night.hours") }} hours**. The Slow Post has never been late. It has never been early, either.

## Before you start

You need two ordinary dice (2d6), one with eight sides (d8) and a pencil. One of you is the Garden,
and describes everything that is not a snail. The others each take a character card. Roll for the letter.

A snail has three knacks: **Glide** to move, **Charm** to talk and **Shell** to endure.
**Slime** is effort, and it runs out.

## Each hour

1. The Garden rolls a trouble and describes it.
2. One snail says how it leads everyone past, then rolls two dice and adds the knack that fits.
   Each Slime that it spends first adds {{ plain_rule("trouble.slime_bonus") }}.
3. On **{{ plain_rule("trouble.target") }} or more** it passes. On
   **{{ plain_rule("trouble.flourish") }} or more** it also finds a shortcut.
4. If it fails, one other snail may try. If that fails too, the hour is lost.
5. After a pass, roll two dice. You all crawl as many bricks as the higher one shows, and
   {{ plain_rule("night.shortcut") }} more for a shortcut.

## Once a night

You may use what is in your satchel to roll again. Say how it helps. A **homebody**, whose Shell
is {{ plain_rule("snail.homebody_at") }} or more, may also go indoors for tea and get back all its Slime.

## The thrush

To hide, roll one die. You are safe on your Shell plus {{ plain_rule("thrush.shell_bonus") }}, or less.
If not, it drops you in the birdbath and you lose all your Slime. Nobody is eaten. It is not that kind of garden.

## Dawn

If you arrive in time, read the letter aloud, a sentence each. If not, make up the official excuse
the same way.

## Tonight’s letter

{{ dice_table(tables.letters, "In the mailbag") }}

## This hour’s trouble

{{ dice_table(tables.troubles, "In the way") }}
    </markdown></flow>
    {{ parts.notes(14) }}
    <space grow="0.001"/>
    {{ parts.page_footer() }}
  </page>
</document>
