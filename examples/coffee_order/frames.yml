version: 1
runs_in: rasa
catalogue: menu.yml

# Each drink in the order is a frame.
frame_slots:
  drink:
    aliases:
      americano: [americanos, coffee, coffees, black coffee]
      cappuccino: [cappuccinos, capuccino, cappucino]
      chai: [chais, masala chai]
      espresso: [espressos, expresso]
      flat white: [flat whites]
      hot chocolate: [hot chocolates, cocoa]
      latte: [lattes]
      mocha: [mochas]
      tea: [teas]
  size:
    aliases: {small: [little], medium: [regular], large: [big]}
  options:
    aliases:
      oat milk: [oat]
      soy milk: [soy, soya milk]
      almond milk: [almond]
      extra shot: [double shot]
      whipped cream: [cream]
      iced: [ice]
      caramel: [caramel syrup]
      vanilla: [vanilla syrup]
      whole milk: [regular milk]
      decaf: [decaffeinated]
      sugar: [sugars]
    exclusive: [[oat milk, soy milk, almond milk, whole milk]]
  quantity: {identifies: false}  # "two lattes" does not look for a drink that holds 2

roles:
  order: order
  point: select
  change: change
  repeat: add
  cancel: remove
