# en.yml says what each list is for.

# --- Pointers
ordinals:
  - [primero, primera, primer, primeros, primeras, número uno, número 1, opción 1]
  - [segundo, segunda, número dos, número 2, opción 2]
  - [tercero, tercera, tercer, número tres, número 3, opción 3]
  - [cuarto, cuarta, número cuatro, número 4, opción 4]
  - [quinto, quinta, número cinco, número 5, opción 5]
  - [sexto, sexta, número seis, número 6, opción 6]
  - [séptimo, séptima, número siete, número 7, opción 7]
  - [octavo, octava, número ocho, número 8, opción 8]
  - [noveno, novena, número nueve, número 9, opción 9]
  - [décimo, décima, número diez, número 10, opción 10]
ordinal_endings: [º, ª, ro, ra, er, do, da, to, ta]
numbering: [opción, número, "#", resultado, oferta, nº]
last: [último, última, últimos, últimas]
before_last: [penúltimo, penúltima]
middle: [del medio, de en medio, de enmedio, en el medio]
other: [el otro, la otra, al otro, del otro, no el otro, no la otra]
all: [ambos, ambas, los dos, las dos, todos, todas, los tres, compáralos, compáralas]
all_in_edits: [todo, cada, vacía, vaciar]
back: [anterior, atrás, vuelve, volver, volvamos, el de antes, la de antes]
lists: [lista, página, tanda, búsqueda]
everything: [hasta ahora, de todo, de todo lo visto, todas las listas]
adverbs: []
ignore: [un segundo, por último, un cuarto, primera clase, última hora, primera persona, tercera persona, primera vez,
  última vez, segunda mano, primer piso, segundo piso, primera planta, primera línea, primero que nada, primero de todo,
  última pregunta, todos los días, cuarto de baño, y cuarto, menos cuarto]

# --- Numbers and times
numbers: [[uno, una], [dos], [tres], [cuatro], [cinco], [seis], [siete], [ocho], [nueve], [diez], [once], [doce],
  [trece], [catorce], [quince], [dieciséis], [diecisiete], [dieciocho], [diecinueve]]
tens: [[], [veinte], [treinta], [cuarenta], [cincuenta], [sesenta], [setenta], [ochenta], [noventa]]
powers: [[], [cien, ciento], [mil, k], [], [], [millón, millones]]
decades: []
before_decade: [los, los años, años, década de, década de los, década del]
after_decade: [s]
zero: [gratis, gratuito, gratuita]
currencies: [dólar, dólares, euro, euros, peso, pesos, libras, soles, usd, eur]
months: [[enero, ene], [febrero, feb], [marzo], [abril, abr], [mayo], [junio, jun], [julio, jul], [agosto, ago],
  [septiembre, setiembre, sep], [octubre, oct], [noviembre, nov], [diciembre, dic]]
weekdays: [[lunes], [martes], [miércoles], [jueves], [viernes], [sábado], [domingo]]
times_of_day: [[la mañana], [mediodía], [la tarde], [la noche]]
clock: [en punto, h]
periods: [día, noche, semana, mes, año, siglo, vez, minuto, hora, este mes]
on_day: [hasta, desde]
for_day: [para]
under: [menos de, por debajo de, debajo de, inferior a, menor que, menor de, antes de, antes del, anterior a, "<"]
at_most: [como máximo, como mucho, máximo, hasta, no más de]
over: [más de, por encima de, encima de, superior a, mayor que, mayor de, después de, después del, posterior a, ">"]
at_least: [al menos, por lo menos, como mínimo, mínimo, a partir de, a partir del, no menos de]
or_less: [o menos, o antes]
or_more: [o más, o después, en adelante, "+"]
in_time: [antes de, antes del, anterior a, después de, después del, posterior a, o antes]
between: [entre]
up_to: [a, "-", "–"]
around: [alrededor de, unos, unas, aproximadamente]

# --- Negation
not: ["no", ni, tampoco, excepto, salvo, menos el, menos la, pero no, en vez de, en vez del, en lugar de, en lugar del]
all_but: []
nor: [ni, tampoco]
exceptions: [excepto, salvo, menos el, menos la]
without: [sin]
refusals: [no quiero, no queremos, no necesito, ya no quiero, olvida, odio]
rejections: [no me gusta, no me interesa, no me sirve, no me convence, no me va, es demasiado]
not_negations: [no me importa, no me importaría, por qué no, no está mal, no estaría mal, no lo sé, no sé si, no solo, no gracias,
  no hay problema, cómo no, si no, o no, sin duda, sin problema]
keep: [deja, mantén, conserva]
than: [mejor que, antes que]

# --- Sentences
something_else: [otra cosa, ninguno, ninguna]
corrections: [espera, perdón, digo, mejor dicho]
separators: [y, e, ","]
or: [o, u]
clauses: [pero, sino, porque, aunque, entonces, prefiero, dame]
questions: [tiene, tienen, hay, cuánto, cuánta, cuántos, cuántas, cuándo, dónde, cómo, incluye, admite]
yes_or_no: [es, está, tiene, tienen]
suggestions: [qué tal, qué hay de, qué hay del, cuánto cuesta, cuánto vale]
it: [eso, esto, hazlo, hazla, hazlos, hazlas, cámbialo, cámbiala, ponlo, ponla, ponle]
pronouns: [ese, esa, eso, este, esto, ahí, allí, su, resérvalo, resérvala, resérvamelo, cómpralo, cómprala, añádelo, añádela,
  quítalo, quítala, cancélalo, cancélala, ponlo, ponla, lo quiero, la quiero, me lo, me la]
they: [ellos, ellas, esos, esas, estos, estas, sus, cuestan, valen, tienen]
the: [el, la, los, las, al, del, mi, mis]
indefinite: [un, una, unos, unas, algún, alguna, algo, otro, otra]
which: [cuál]
ones: [cuáles]
things: [opción, oferta, artículo, sitio, lugar, versión]
links: [de, del, con, sin, que, donde, cerca, junto, en, llamado, llamada]
of: [de]
before_digit: [el, la, al, del, con, elijo]
topics: []
speaker: [yo, nosotros]
statements: []
subjects: []
compared: [con, contra, vs]
relatives: [con, sin, que, de, del]
called: [llamado, llamada]
name_slots: [nombre, título, name, title]
fillers: [el, la, los, las, lo, un, una, de, del, al, por, favor]
stemmer: [spanish]
common: [yo, me, mi, mis, nos, nosotros, tú, te, usted, le, les, se, a, para, sobre, como, si, ya, muy, más, menos, mucho,
  poco, todo, también, solo, aquí, ahora, hoy, es, son, era, ser, sea, está, están, estar, he, ha, has, han, tener, tenga,
  tenía, puede, puedo, puedes, podría, vale, bien, bueno, buena, mejor, genial, perfecto, perfecta, claro, ok, gracias,
  hola, pues, quiero, queremos, quería, quisiera, gusta, gustaría, encanta, interesa, necesito, creo, parece, suena,
  quedo, llevo, voy, vamos, ir, ver, dime, háblame, cuéntame, muestra, muéstrame, refiero, decía, elijo, escojo, reserva,
  reservar, reservo, compra, comprar, pedir, pon, ponme, añade, añadir, agrega, quita, quitar, elimina, borra, cancela,
  cancelar, cambia, cambiar, compara, comparar, diferencia, cuesta, sale, tipo, detalles, información]
