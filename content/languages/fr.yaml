# Model-translated. en.yaml explains the keys.
name: Français
code_page: windows-1252
words:
  yes: oui
  no: non
  d: d
  decimal_point: ","
  name: Nom
  notes: Notes
  house_rule: règle maison
  continued: suite
  secret: Secret
  # The margins of a sheet to be cut
  measure: Mesurez. Trop court ? Imprimez en taille réelle.
  inches: po
  cut: Coupez sur les traits fins
  trim: Coupez aux traits de coupe
  fold: pliez sur les pointillés
  print_half: Imprimez en taille réelle.
  print_and_cut_half: Imprimez en taille réelle et coupez sur les pointillés.
  # Footers and bookmarks
  unofficial: non officiel
  play_aid: "· aide de jeu"
  table_number: Table {number}
  whole_sheets: Feuilles entières
  # The deck
  deck: personnages prétirés
  deck_back: Un personnage prêt à jouer
  card: Carte
  seed: graine
  # The sheet
  sheet: fiche de personnage
  played_by: Joué par
  portrait: Votre portrait
  current: Actuel
  maximum: Max.
  slots: Inventaire
  roll: Lancez {dice}
  roll_again: Relancez sur tout autre résultat.
  from_table: Dans la table {table}
  such_as: comme « {entry} »
  goes_with: Va avec {fields}
  different: "{count} différents"
  only_if: Seulement si {condition}
  yes_if: Oui si {condition}
  otherwise: sinon
  highest: "{count} meilleur(s) de {dice}"
  lowest: "{count} pire(s) de {dice}"
  means: signifie
  if: si
  and: et
  or: ou
  not: pas
  # The sheet's explanation of dice. A game's dice_help replaces all of it.
  dice_help: ""
  help_die: Un {die} est un dé à {sides} faces.
  help_dice: Un {die} est un dé à {sides} faces, et {dice} désigne {count} de ces dés.
  help_sum: Un {die} est un dé à {sides} faces, et {dice} est la somme de {count} de ces dés.
  help_kept: Additionnez les dés que vous gardez.
  help_percent: Un {die} donne un nombre de 1 à {sides}.
  help_two_digits: Pour un {dice}, lancez un {die} pour les dizaines et un pour les unités.
  help_three_digits: Pour un {dice}, lancez un {die} pour les centaines, un pour les dizaines et un pour les unités.
  help_division: Arrondissez les divisions à l’inférieur.
  help_max_min: Des nombres entre parenthèses, max est le plus grand et min le plus petit.
  help_pool: Un nombre entre parenthèses devant un dé indique combien en lancer.
  help_highest: Highest est le meilleur dé de ce jet, et lowest le pire.
  help_count: Count est le nombre de dés de ce jet qui donnent un tel résultat.
  # The reference cards
  reference: cartes d’aide
  reference_back: Règles et probabilités
  reference_margin: un jeu de cartes par personne
  chance: Vos chances
  average: La moyenne
  by: selon {name}
  by_both: selon {down} (lignes) et {across} (colonnes)
  each_result: Chances de chaque résultat
  on_average: "moyenne\xa0{number}"
  to: à
  # The quick-start
  quickstart: règles express
  how_to_play: Comment jouer
  # The kit's cover
  kit: le kit de la soirée
  tagline: Tout pour une soirée de jeu
  players: "{count} joueurs"
  one_player: Un joueur
  group: Table {number} sur {count}
  lean: kit léger
  returning: kit de reprise
  inside: Contenu
  what_to_do: Que faire
  pages: Pages du PDF
  about_quickstart: Pour apprendre le jeu
  about_blank_sheets: Pour qui tire son propre personnage
  about_filled_sheets: Les personnages qui reviennent
  about_deck: En voici {count}, prêts à jouer
  about_reference: À garder sous la main
  about_other: Également dans ce kit
  hand_out: Un exemplaire par joueur
  hand_out_and_keep: Un exemplaire par joueur, un pour vous
  hand_back: Rendez à chacun la sienne
  share: À faire circuler à la table
  keep: À garder pour vous
  cut_some: Ne coupez que sur les traits de coupe
  leave_whole: Ne pas découper
  to_print: À imprimer
  actual_size: "Imprimez en taille réelle (100\xa0%), jamais « ajuster à la page »."
  paper: Il faut {count} feuilles {paper}, {sides}.
  one_sided: en recto seul
  long_edge: en recto verso, bord long. Les pages blanches sont voulues
  short_edge: en recto verso, bord court. Les pages blanches sont voulues
  fronts_first: les rectos d’abord
  second_pass: Imprimez les pages {fronts}. Remettez la pile {side}, {end}, et imprimez les pages {backs}, même les blanches.
  turned_over: retournée
  same_way_up: sans la retourner
  same_end: même bord en tête
  other_end: bord opposé en tête
  first_half: de la première moitié du fichier
  second_half: de la seconde moitié
  check_ruler: Vérifiez la règle ci-dessous avant de couper.
  to_bring: À apporter
  dice: "Dés : {dice}"
  several: plusieurs {die}
  last_kit: Le kit de la dernière fois
  pencils: Des crayons et une gomme
  scissors: Des ciseaux
  to_begin: Pour commencer
  read_rules: Lisez les règles express à voix haute.
  deal: Donnez une carte à qui n’a pas de personnage.
  spares: Gardez les autres cartes pour plus tard.
  begin: Dites où ils sont, et demandez ce qu’ils font.
  next_night: La semaine prochaine, gardez cette graine et demandez --kit returning --night {number}
  next_from: La semaine prochaine, gardez cette graine et demandez --kit returning --from {number}
  # An adventure
  adventure: L’aventure
  about_adventure: À cacher aux joueurs
  begin_adventure: Commencez ensuite l’aventure, page {page}.
  by_author: par {name}
  contents: Sommaire
  page: p.
  monsters: Monstres
  things_to_find: Objets à trouver
  tables: Tables
  handouts: Documents
  a_handout: Un document à distribuer
  gm_only: Réservé au MJ
  more_on_gm_pages: La suite est sur les pages du MJ.
  gm_page: Page du MJ
  again: Relancez
  to_hand_out: monstres et objets à distribuer
table_words:
  die_letters: [d]
  to: [à]
  either: [ou]
  or_more: [ou plus, et plus]
  or_less: [ou moins, et moins]
  any: [tous, tout]
  roll: [jet, dé, dés, tirage]
  position: [numéro, n°, ligne]
  low: [de]
  high: [à]
  entry: [nom, objet, résultat, entrée, texte]
  stock: [titre, description, colonne1, effet, événement, rencontre]
  often: [fréquence, probabilité]
  copies: [exemplaires]
  weight: [poids]
  quantity: [quantité, qté]
  price: [coût, prix]
  aside: [valeur, remarque, commentaire, année, âge, niveau, dégâts]
  total: [total, somme]
  note: [remarque]
  read_me: [lisez-moi, notes, mode d'emploi]
  roll_again: [relancez, lancez deux fois]
  table: [tableau, liste]
  names: [prénom]
  bynames: [nom de famille, surnom]
  looks: [apparence, physique]
  traits: [caractère, personnalité]
  occupations: [métier]
  gear: [équipement]
  people: [masculin, féminin, hommes, femmes]
adventure_words:
  monster: [monstre, créature]
  monsters: [monstres, créatures, bestiaire]
  item: [objet]
  items: [objets]
  table: [table, tableau]
  tables: [tables, tableaux]
  handout: [aide de jeu, document]
  handouts: [aides de jeu, documents]
  introduction: [introduction]
  scene: [scène, salle, acte, partie, chapitre]
  foes: [ennemi, ennemis, adversaires]
  fight: [combat, rencontre]
  hazards: [dangers]
  rounds: [tours]
  toughness: [robustesse]
  die: [dé]
  kind: [genre]
  armor: [armure]
  picture: [illustration]
  looks: [apparence]
  habit: [habitude]
  text: [texte]
  qty: [quantité]
  map: [carte]
  clock: [horloge]
  name: [nom]
  title: [titre]
  author: [auteur, autrice]
  game: [jeu]
  language: [langue]
  none: [aucun]
  article: [le, la, les, l', l’, un, une]
  and: [et]
  per: [par, pour]
  player: [joueur, joueurs]
  remark: [si, quand, dans, derrière, sous]
  unit: [tour, tours, cases]
  open: [ouvert]
  gm: [mj, meneur]
  gm_note: [note, notes, seulement]
  gm_for: [pour, du]
  secret: [secret]
card_words:
  title: [titre, nom, carte, sort, objet, monstre, créature, capacité, arme, recto]
  subtitle: [sous-titre, type, catégorie, école, classe, rareté]
  badge: [badge, niveau, rang, coût, points]
  stats: [portée, durée, temps d'incantation, composantes, poids, prix, valeur, dégâts, taille, source, page]
  text: [texte, description, effet, règles, question]
  flavor: [ambiance, texte d'ambiance, citation]
  back: [verso, dos]
  picture: [image, illustration, portrait, photo]
  icon: [icône, symbole]
  color: [couleur]
  copies: [copies, quantité, qté, exemplaires]
  ticked: [vrai]
  unticked: [faux]
  red: [rouge]
  orange: [orange]
  gold: [jaune]
  green: [vert]
  blue: [bleu]
  purple: [violet]
  hotpink: [rose]
  saddlebrown: [marron, brun]
  black: [noir]
  white: [blanc]
  gray: [gris]
