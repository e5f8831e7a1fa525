version: 1
by: drink
items:
  latte: &coffee
    size: [medium, small, large]
    extras: [oat milk, honey]
  mocha: *coffee
  espresso: {size: [single, double]}
