# Model-translated. en.yaml explains the keys.
name: Español
code_page: windows-1252
own_letters: [nñ]
words:
  yes: sí
  no: "no"
  d: d
  decimal_point: ","
  name: Nombre
  notes: Notas
  house_rule: regla de la casa
  continued: continuación
  secret: Secreto
  # The margins of a sheet to be cut
  measure: Mide antes. ¿Corta? Imprime a tamaño real.
  inches: pulg.
  cut: Corta por las líneas finas
  trim: Corta por las marcas de corte
  fold: dobla por la línea discontinua
  print_half: Imprime a tamaño real.
  print_and_cut_half: Imprime a tamaño real y corta por la línea discontinua.
  # Footers and bookmarks
  unofficial: no oficial
  play_aid: "· ayuda de juego"
  table_number: Mesa {number}
  whole_sheets: Hojas enteras
  # The deck
  deck: personajes pregenerados
  deck_back: Un personaje listo para jugar
  card: Carta
  seed: semilla
  # The sheet
  sheet: hoja de personaje
  played_by: Jugado por
  portrait: Tu retrato
  current: Ahora
  maximum: Máx.
  slots: Inventario
  roll: Tira {dice}
  roll_again: Con cualquier otro número, vuelve a tirar.
  from_table: De la tabla {table}
  such_as: como «{entry}»
  goes_with: Va con {fields}
  different: "{count} distintos"
  only_if: Solo si {condition}
  yes_if: Sí, si {condition}
  otherwise: si no
  highest: "{count} más alto(s) de {dice}"
  lowest: "{count} más bajo(s) de {dice}"
  means: significa
  if: si
  and: y
  or: o
  not: "no"
  # The sheet's explanation of dice. A game's dice_help replaces all of it.
  dice_help: ""
  help_die: Un {die} es un dado de {sides} caras.
  help_dice: Un {die} es un dado de {sides} caras, y {dice} son {count} de ellos.
  help_sum: Un {die} es un dado de {sides} caras, y {dice} es la suma de {count} de ellos.
  help_kept: Suma los dados que conserves.
  help_percent: Un {die} da un número del 1 al {sides}.
  help_two_digits: Para un {dice}, tira un {die} para las decenas y otro para las unidades.
  help_three_digits: Para un {dice}, tira un {die} para las centenas, otro para las decenas y otro para las unidades.
  help_division: Al dividir, redondea hacia abajo.
  help_max_min: De los números entre paréntesis, max es el mayor y min es el menor.
  help_pool: Un número entre paréntesis delante de un dado indica cuántos tirar.
  help_highest: Highest es el dado más alto de esa tirada, y lowest el más bajo.
  help_count: Count es cuántos dados de esa tirada muestran ese número.
  # The reference cards
  reference: cartas de referencia
  reference_back: Reglas y probabilidades
  reference_margin: un juego de cartas por persona
  chance: Tu probabilidad
  average: La media
  by: según {name}
  by_both: según {down} (filas) y {across} (columnas)
  each_result: Probabilidad de cada resultado
  on_average: "media\xa0{number}"
  to: a
  # The quick-start
  quickstart: guía rápida
  how_to_play: Cómo se juega
  # The kit's cover
  kit: el kit de la noche
  tagline: Todo para una noche de juego
  players: "{count} jugadores"
  one_player: Un jugador
  group: Mesa {number} de {count}
  lean: kit ligero
  returning: kit de continuación
  inside: Qué contiene
  what_to_do: Qué hacer
  pages: Páginas del PDF
  about_quickstart: Enseña a jugar
  about_blank_sheets: Para quien cree su propio personaje
  about_filled_sheets: Los personajes que han vuelto
  about_deck: Hay {count}, listos para jugar
  about_reference: Para tenerlas a mano
  about_other: También viene en este kit
  hand_out: Da una copia a cada jugador
  hand_out_and_keep: Da una copia a cada jugador y quédate una
  hand_back: Da a cada jugador la suya
  share: Compártela en la mesa
  keep: Solo para ti
  cut_some: Corta solo donde haya líneas de corte
  leave_whole: No lo cortes
  to_print: Para imprimir
  actual_size: "Imprime a tamaño real (100\xa0%), nunca con «ajustar a la página»."
  paper: Hacen falta {count} hojas {paper}, {sides}.
  one_sided: a una cara
  long_edge: a doble cara, girando por el borde largo. Las páginas en blanco son a propósito
  short_edge: a doble cara, girando por el borde corto. Las páginas en blanco son a propósito
  fronts_first: primero los anversos
  second_pass: Imprime las páginas {fronts}. Vuelve a cargar la pila {side}, {end}, e imprime las páginas {backs}, también las blancas.
  turned_over: dándole la vuelta
  same_way_up: sin darle la vuelta
  same_end: con el mismo borde por delante
  other_end: con el otro borde por delante
  first_half: de la primera mitad del archivo
  second_half: de la segunda mitad
  check_ruler: Comprueba la regla de abajo antes de cortar.
  to_bring: Para llevar
  dice: "Dados: {dice}"
  several: varios {die}
  last_kit: El kit de la última vez
  pencils: Lápices y una goma
  scissors: Tijeras
  to_begin: Para empezar
  read_rules: Lee la guía rápida en voz alta.
  deal: Reparte una carta a quien no tenga personaje.
  spares: Guarda las cartas que sobren.
  begin: Di dónde están todos y pregunta qué hacen.
  next_night: La próxima semana, usa esta semilla y pide --kit returning --night {number}
  next_from: La próxima semana, usa esta semilla y pide --kit returning --from {number}
  # An adventure
  adventure: La aventura
  about_adventure: Que no la vean los jugadores
  begin_adventure: Después, empieza la aventura en la página {page}.
  by_author: por {name}
  contents: Índice
  page: p.
  monsters: Monstruos
  things_to_find: Cosas que encontrar
  tables: Tablas
  handouts: Ayudas de juego
  a_handout: Una ayuda de juego
  gm_only: Solo para quien dirige
  more_on_gm_pages: El resto está en las páginas de quien dirige.
  gm_page: Página del DJ
  again: Vuelve a tirar
  to_hand_out: monstruos y objetos para repartir
table_words:
  die_letters: [d]
  to: [a, al, hasta]
  either: [o, u, ó]
  or_more: [o más]
  or_less: [o menos]
  any: [cualquiera, todos]
  roll: [tirada, dado, rango]
  position: [número, n.º, nº, fila]
  low: [desde, mín]
  high: [hasta, máx]
  entry: [nombre, objeto, resultado, entrada, texto]
  stock: [título, descripción, tipo, columna1, efecto, evento, encuentro]
  often: [probabilidad, frecuencia]
  copies: [copias]
  weight: [peso]
  quantity: [cantidad]
  price: [coste, costo, precio]
  aside: [valor, nota, descripción, comentario, fuente, página, año, edad, nivel, daño]
  total: [total, suma]
  note: [nota, fuente]
  read_me: [léeme, notas, instrucciones]
  roll_again: [tira de nuevo, tira dos veces, vuelve a tirar]
  table: [tabla, lista]
  names: [nombre]
  bynames: [apellido, apodo]
  looks: [aspecto, apariencia]
  traits: [rasgo, personalidad]
  occupations: [oficio, ocupación, ocupaciones, profesión, profesiones, trasfondo]
  gear: [equipo]
  people: [masculino, femenino, hombres, mujeres]
adventure_words:
  monster: [monstruo, criatura]
  monsters: [monstruos, criaturas, bestiario]
  item: [objeto]
  items: [objetos]
  table: [tabla]
  tables: [tablas]
  handout: [ayuda, ayuda de juego]
  handouts: [ayudas, ayudas de juego]
  introduction: [introducción]
  scene: [escena, sala, acto, parte, capítulo]
  foes: [enemigo, enemigos]
  fight: [combate, encuentro]
  hazards: [peligro, peligros]
  rounds: [rondas, asaltos]
  toughness: [aguante]
  die: [dado]
  kind: [tipo]
  armor: [armadura]
  picture: [imagen]
  looks: [aspecto]
  habit: [costumbre]
  text: [texto, descripción]
  qty: [cantidad]
  map: [mapa]
  clock: [reloj]
  name: [nombre]
  title: [título]
  author: [autor, autora]
  game: [juego]
  language: [idioma]
  none: [ninguno]
  article: [el, la, los, las, un, una]
  and: ["y"]
  per: [por, por cada]
  player: [jugador, jugadores]
  remark: [si, cuando, en, tras]
  unit: [ronda, rondas, puntos, casillas]
  open: [abierto]
  gm: [dj, máster]
  gm_note: [nota, notas, solo]
  gm_for: [para, del]
  secret: [secreto]
card_words:
  title: [título, nombre, carta, hechizo, conjuro, objeto, monstruo, criatura, habilidad, arma, anverso]
  subtitle: [subtítulo, tipo, categoría, escuela, clase, rareza]
  badge: [insignia, nivel, rango, coste, costo, puntos]
  stats: [alcance, duración, tiempo de lanzamiento, componentes, peso, precio, valor, daño, tamaño, fuente, página]
  text: [texto, descripción, efecto, reglas, pregunta]
  flavor: [ambientación, cita]
  back: [reverso, dorso]
  picture: [imagen, ilustración, retrato, foto]
  icon: [icono, símbolo]
  color: [color]
  copies: [copias, cantidad, ejemplares]
  ticked: [verdadero]
  unticked: [falso]
  red: [rojo]
  orange: [naranja]
  gold: [amarillo]
  green: [verde]
  blue: [azul]
  purple: [morado, violeta]
  hotpink: [rosa]
  saddlebrown: [marrón]
  black: [negro]
  white: [blanco]
  gray: [gris]
