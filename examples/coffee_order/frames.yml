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
      cappuccino: [cappuccinos, capuccino, capuccinos, cappucino, cappucinos, cap, caps]
      chai: [chais, chai latte, chai lattes, chai tea]
      espresso: [espressos, expresso]
      flat white: [flat whites]
      hot chocolate: [hot chocolates, hot choc, hot chocs, cocoa]
      latte: [lattes]
      mocha: [mochas]
      tea: [teas]
  size:
    aliases: {small: [sm, sml, smallest], medium: [regular, med], large: [big, lg, lrg, largest, biggest],
              double: [dbl]}
  options:
    aliases:
      oat milk: [oat, oatmilk]
      soy milk: [soy, soya, soya milk]
      almond milk: [almond]
      whole milk: [regular milk, normal milk, dairy milk, full fat milk, with milk]
      extra hot: [xtra hot]
      extra shot: [extra shots, xtra shot, double shot, extra espresso shot]
      caramel: [caramel syrup]
      vanilla: [vanilla syrup]
      whipped cream: [cream, whip]
      decaf: [decaffeinated]
      iced: [ice]
      sugar: [sugars, one sugar, two sugars, 2 sugars, three sugars]
    exclusive: [[oat milk, soy milk, almond milk, whole milk], [iced, extra hot]]
  quantity: true

roles:
  order: order
  point: {role: ask, within: order}
  change: change
  repeat: {role: add, into: null, within: order}  # copies a line of the order
  cancel: remove
  undo: undo
