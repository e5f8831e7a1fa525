version: 1
runs_in: rasa
catalogue: menu.yml
label: "{size} {drink}"
collections:
  order: {words: [order], count: quantity}

# Each drink in the order is a frame.
frame_slots:
  drink:
    aliases:
      americano: [americanos, coffee, coffees, black coffee]
      cappuccino: [cappuccinos, capuccino, cappucino]
      chai: [chais, chai latte, chai lattes, chai tea]
      espresso: [espressos, expresso]
      flat white: [flat whites]
      hot chocolate: [hot chocolates, cocoa]
      latte: [lattes]
      mocha: [mochas]
      tea: [teas]
  size:
    aliases: {small: [sm, sml], medium: [regular, med], large: [big, lg, lrg]}
  options:
    aliases:
      oat milk: [oat]
      soy milk: [soy, soya milk]
      almond milk: [almond]
      extra shot: [double shot]
      whipped cream: [cream]
      iced: [ice]
      sugar: [sugars, one sugar, two sugars, 2 sugars, three sugars]
    exclusive: [[oat milk, soy milk, almond milk, whole milk]]
  quantity: true

roles:
  order: order
  point: {role: select, within: order}
  change: change
  repeat: {role: add, into: null, within: order}  # copies a line of the order
  cancel: remove
  undo: undo
