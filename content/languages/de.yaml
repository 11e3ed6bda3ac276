# Model-translated. en.yaml explains the keys.
name: Deutsch
code_page: windows-1252
words:
  yes: ja
  no: nein
  d: W
  decimal_point: ","
  name: Name
  notes: Notizen
  house_rule: Hausregel
  continued: Fortsetzung
  secret: Geheim
  # The margins of a sheet to be cut
  measure: Erst messen. Zu kurz? In Originalgröße drucken.
  inches: Zoll
  cut: An den dünnen Linien schneiden
  trim: An den Schnittmarken schneiden
  fold: an den Strichen falten
  print_half: In Originalgröße drucken.
  print_and_cut_half: In Originalgröße drucken und an der gestrichelten Linie schneiden.
  # Footers and bookmarks
  unofficial: inoffiziell
  play_aid: "· Spielhilfe"
  table_number: Tisch {number}
  whole_sheets: Ganze Bögen
  # The deck
  deck: vorgefertigte Charaktere
  deck_back: Ein spielfertiger Charakter
  card: Karte
  seed: Startwert
  # The sheet
  sheet: Charakterbogen
  played_by: Gespielt von
  portrait: Dein Porträt
  current: Jetzt
  maximum: Max.
  slots: Inventar
  roll: Wirf {dice}
  roll_again: Bei jeder anderen Zahl noch einmal würfeln.
  from_table: Aus der Tabelle {table}
  such_as: etwa „{entry}“
  goes_with: Gehört zu {fields}
  different: "{count} verschiedene"
  only_if: Nur wenn {condition}
  yes_if: Ja, wenn {condition}
  otherwise: sonst
  highest: höchste {count} aus {dice}
  lowest: niedrigste {count} aus {dice}
  means: bedeutet
  if: wenn
  and: und
  or: oder
  not: nicht
  # The sheet's explanation of dice. A game's dice_help replaces all of it.
  dice_help: ""
  help_die: Ein {die} ist ein Würfel mit {sides} Seiten.
  help_dice: Ein {die} ist ein Würfel mit {sides} Seiten, und {dice} sind {count} davon.
  help_sum: Ein {die} ist ein Würfel mit {sides} Seiten, und {dice} ist die Summe aus {count} davon.
  help_kept: Zähle die Würfel zusammen, die du behältst.
  help_percent: Ein {die} ergibt eine Zahl von 1 bis {sides}.
  help_two_digits: Für einen {dice} wirf je einen {die} für Zehner und Einer.
  help_three_digits: Für einen {dice} wirf je einen {die} für Hunderter, Zehner und Einer.
  help_division: Beim Teilen wird abgerundet.
  help_max_min: Von den Zahlen in der Klammer ist max die höchste und min die niedrigste.
  help_pool: Eine Zahl in Klammern vor einem Würfel sagt, wie viele du wirfst.
  help_highest: Highest ist der höchste und lowest der niedrigste Würfel des Wurfs.
  help_count: Count zählt, wie viele Würfel des Wurfs eine solche Zahl zeigen.
  # The reference cards
  reference: Übersichtskarten
  reference_back: Regeln und Chancen
  reference_margin: ein Kartensatz pro Person
  chance: Deine Chance
  average: Der Durchschnitt
  by: nach {name}
  by_both: nach {down} (Zeilen) und {across} (Spalten)
  each_result: Chance für jedes Ergebnis
  on_average: "im\xa0Schnitt\xa0{number}"
  to: bis
  # The quick-start
  quickstart: Schnellstart
  how_to_play: So wird gespielt
  # The kit's cover
  kit: das Set für den Abend
  tagline: Alles für einen Spielabend
  players: "{count} Spielende"
  one_player: Eine Person
  group: Tisch {number} von {count}
  lean: kleines Set
  returning: Folgeset
  inside: Was drin ist
  what_to_do: Was zu tun ist
  pages: PDF-Seiten
  about_quickstart: Er erklärt das Spiel
  about_blank_sheets: Für alle, die selbst auswürfeln
  about_filled_sheets: Die Charaktere vom letzten Mal
  about_deck: "{count} Stück, spielfertig"
  about_reference: Sie bleiben beim Spielen zur Hand
  about_other: Ebenfalls in diesem Set
  hand_out: Je ein Exemplar austeilen
  hand_out_and_keep: Je ein Exemplar austeilen, eines behalten
  hand_back: Allen den eigenen Bogen geben
  share: Am Tisch herumreichen
  keep: Nur für dich
  cut_some: Nur an den Schnittlinien schneiden
  leave_whole: Nicht zerschneiden
  to_print: Drucken
  actual_size: "In Originalgröße (100\xa0%) drucken, nie „an Seite anpassen“."
  paper: Du brauchst {count} Blatt {paper}, {sides}.
  one_sided: einseitig
  long_edge: beidseitig, über die lange Kante gewendet. Leere Seiten sind Absicht
  short_edge: beidseitig, über die kurze Kante gewendet. Leere Seiten sind Absicht
  fronts_first: zuerst die Vorderseiten
  second_pass: Drucke die Seiten {fronts}. Lege den Stapel {side} wieder ein, {end}, und drucke die Seiten {backs}, auch die leeren.
  turned_over: gewendet
  same_way_up: ungewendet
  same_end: mit derselben Kante voran
  other_end: mit der anderen Kante voran
  first_half: der ersten Hälfte der Datei
  second_half: der zweiten Hälfte
  check_ruler: Prüfe vor dem Schneiden das Lineal unten.
  to_bring: Mitbringen
  dice: "Würfel: {dice}"
  several: mehrere {die}
  last_kit: Das Set vom letzten Mal
  pencils: Bleistifte und Radiergummi
  scissors: Eine Schere
  to_begin: Loslegen
  read_rules: Lies den Schnellstart vor.
  deal: Wer keinen Charakter hat, bekommt eine Karte.
  spares: Heb die übrigen Karten für später auf.
  begin: Sag, wo alle sind, und frag, was sie tun.
  next_night: "Nächste Woche: derselbe Startwert, dazu --kit returning --night {number}"
  next_from: "Nächste Woche: derselbe Startwert, dazu --kit returning --from {number}"
  # An adventure
  adventure: Das Abenteuer
  about_adventure: Vor der Gruppe geheim halten
  begin_adventure: Beginne dann mit dem Abenteuer auf Seite {page}.
  by_author: von {name}
  contents: Inhalt
  page: S.
  monsters: Monster
  things_to_find: Fundstücke
  tables: Tabellen
  handouts: Handzettel
  a_handout: Ein Handzettel
  gm_only: Nur für die Spielleitung
  more_on_gm_pages: Der Rest steht auf den Seiten der Spielleitung.
  gm_page: Spielleitung, Seite
  again: Neu würfeln
  to_hand_out: Monster und Gegenstände zum Austeilen
table_words:
  die_letters: [w]
  to: [bis]
  either: [oder]
  or_more: [oder mehr, oder höher, und mehr]
  or_less: [oder weniger, oder niedriger]
  any: [alle, beliebig]
  roll: [Wurf, Würfel, Würfelwurf, Bereich]
  position: [Nummer, Zeile]
  low: [von]
  high: [bis]
  entry: [Name, Gegenstand, Ergebnis, Eintrag]
  stock: [Titel, Beschreibung, Art, Typ, Spalte1, Wirkung, Ereignis, Begegnung]
  often: [Häufigkeit, Wahrscheinlichkeit, Gewichtung]
  copies: [Kopien]
  weight: [Gewicht]
  quantity: [Anzahl, Menge, Stück]
  price: [Kosten, Preis]
  aside: [Wert, Notiz, Notizen, Beschreibung, Kommentar, Quelle, Seite, Jahr, Alter, Stufe, Schaden]
  total: [Summe, Gesamt, Insgesamt]
  note: [Hinweis, Anmerkung, Notiz, Quelle]
  read_me: [lies mich, notizen, hinweise, anleitung]
  roll_again: [nochmal würfeln, zweimal würfeln, erneut würfeln]
  table: [Tabelle, Liste, Zufallstabelle]
  names: [Namen, Vorname, Vornamen]
  bynames: [Nachname, Nachnamen, Beiname, Beinamen, Familienname, Spitzname]
  looks: [Aussehen, Merkmal, Merkmale]
  traits: [Eigenschaft, Eigenschaften, Charakterzug, Wesenszug]
  occupations: [Beruf, Berufe, Gewerbe, Handwerk, Hintergrund]
  gear: [Ausrüstung]
  people: [männlich, weiblich, Männer, Frauen]
adventure_words:
  monster: [Monster, Kreatur]
  monsters: [Monster, Kreaturen, Bestiarium]
  item: [Gegenstand]
  items: [Gegenstände]
  table: [Tabelle, Zufallstabelle]
  tables: [Tabellen, Zufallstabellen]
  handout: [Handout, Spielerhilfe]
  handouts: [Handouts, Spielerhilfen]
  introduction: [Einleitung, Einführung]
  scene: [Szene, Raum, Akt, Teil, Kapitel]
  foes: [Gegner, Feinde]
  fight: [kampf, begegnung]
  hazards: [Gefahr, Gefahren]
  rounds: [Runden]
  toughness: [Zähigkeit]
  die: [Würfel]
  kind: [Art]
  armor: [Rüstung]
  picture: [Bild]
  looks: [Aussehen]
  habit: [Verhalten]
  text: [Beschreibung]
  qty: [Anzahl]
  map: [Karte]
  clock: [Uhr]
  title: [Titel]
  author: [Autor, Autorin]
  game: [Spiel]
  language: [Sprache]
  none: [keine]
  article: [der, die, das, ein, eine]
  and: [und]
  per: [pro, je]
  player: [Spieler, Spielerin]
  remark: [wenn, falls, hinter, unter, im]
  unit: [runde, runden, punkte, felder, schaden]
  open: [offen]
  gm: [sl, spielleiter, spielleitung, spielleiterin]
  gm_note: [notiz, hinweis, nur, info]
  gm_for: [für, für den]
  secret: [geheim, geheimnis]
card_words:
  title: [titel, name, kartenname, karte, zauber, zauberspruch, gegenstand, kreatur, fähigkeit, waffe, vorderseite]
  subtitle: [untertitel, typ, kategorie, schule, klasse, seltenheit]
  badge: [abzeichen, stufe, grad, rang, kosten, punkte]
  stats: [reichweite, dauer, wirkungsdauer, zeitaufwand, komponenten, gewicht, preis, wert, schaden, größe, quelle, seite]
  text: [text, beschreibung, wirkung, effekt, regeln, regeltext, frage]
  flavor: [stimmungstext, zitat]
  back: [rückseite]
  picture: [bild, abbildung, porträt, foto]
  icon: [symbol]
  color: [farbe]
  copies: [kopien, anzahl, menge, stück, exemplare]
  ticked: [wahr]
  unticked: [falsch]
  red: [rot]
  orange: [orange]
  gold: [gelb]
  green: [grün]
  blue: [blau]
  purple: [lila, violett]
  hotpink: [rosa]
  saddlebrown: [braun]
  black: [schwarz]
  white: [weiß]
  gray: [grau]
