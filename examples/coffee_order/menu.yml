# What each drink allows. Its first size is the default.
by: drink
items:
  americano: &coffee
    size: [medium, small, large]
    options: [oat milk, soy milk, almond milk, whole milk, extra shot, caramel, vanilla, whipped cream, sugar, decaf, iced, extra hot]
  cappuccino: *coffee
  flat white: *coffee
  latte: *coffee
  mocha: *coffee
  espresso:
    size: [single, double]
    options: [sugar, decaf]
  chai: &no_coffee
    size: [medium, small, large]
    options: [oat milk, soy milk, almond milk, whole milk, caramel, vanilla, whipped cream, sugar, iced, extra hot]
  hot chocolate: *no_coffee
  tea: *no_coffee
