# Model-written and model-labelled, before any message was run.
version: 1
domain: domains/carts_hardware.yml
conversations:
  - name: painting a bedroom
    turns:
      - bot: {create: [{product: Hearth Wall Emulsion, about: "for interior walls, 2.5 litre tin", price: 24}, {product: Skyline Ceiling Paint, about: "non-drip, 5 litre tub", price: 19}, {product: Roller and Tray Set, about: "9 inch, medium pile", price: 8}, {product: Masking Tape, about: "low tack, 50 m", price: 4}]}
      - {user: "Two tins of the emulsion in sage, please.", intent: add, entities: {quantity: 2, colour: sage}, expect: {collections: {cart: [{product: Hearth Wall Emulsion, colour: sage, quantity: 2}]}}}
      - {user: "Make that three.", intent: change, entities: {quantity: 3}, expect: {collections: {cart: [{product: Hearth Wall Emulsion, colour: sage, quantity: 3}]}}}
      - {user: "Add a roller and some masking tape.", intent: add, expect: {collections: {cart: [{product: Hearth Wall Emulsion, colour: sage, quantity: 3}, {product: Roller and Tray Set, quantity: 1}, {product: Masking Tape, quantity: 1}]}}}
      - {user: "My partner has just seen the swatch and says it looks like a hospital, so change the sage to ivory", intent: change, entities: {colour: [sage, ivory]}, expect: {collections: {cart: [{product: Hearth Wall Emulsion, colour: ivory, quantity: 3}, {product: Roller and Tray Set, quantity: 1}, {product: Masking Tape, quantity: 1}]}}}
      - {user: "Another roll of tape, please.", intent: add, expect: {collections: {cart: [{product: Hearth Wall Emulsion, colour: ivory, quantity: 3}, {product: Roller and Tray Set, quantity: 1}, {product: Masking Tape, quantity: 2}]}}}
      - {user: "And a stepladder.", intent: add, expect: {collections: {cart: [{product: Hearth Wall Emulsion, colour: ivory, quantity: 3}, {product: Roller and Tray Set, quantity: 1}, {product: Masking Tape, quantity: 2}]}}}
      - {user: "Remove the roller.", intent: remove, expect: {collections: {cart: [{product: Hearth Wall Emulsion, colour: ivory, quantity: 3}, {product: Masking Tape, quantity: 2}]}}}
      - {user: "1 white celing paint", intent: add, entities: {quantity: 1, colour: white}, expect: {collections: {cart: [{product: Hearth Wall Emulsion, colour: ivory, quantity: 3}, {product: Masking Tape, quantity: 2}, {product: Skyline Ceiling Paint, colour: white, quantity: 1}]}}}
      - {user: "I'd like the emulsion in matt.", intent: change, entities: {finish: matt}, expect: {collections: {cart: [{product: Hearth Wall Emulsion, colour: ivory, finish: matt, quantity: 3}, {product: Masking Tape, quantity: 2}, {product: Skyline Ceiling Paint, colour: white, quantity: 1}]}}}
      - {user: "Take off one tin of the ivory.", intent: remove, entities: {quantity: 1, colour: ivory}, expect: {collections: {cart: [{product: Hearth Wall Emulsion, colour: ivory, finish: matt, quantity: 2}, {product: Masking Tape, quantity: 2}, {product: Skyline Ceiling Paint, colour: white, quantity: 1}]}}}

  - name: a joiner orders fixings
    turns:
      - bot: {create: [{product: Wood Screws, about: "countersunk, box of 200", price: 6.5}, {product: Drywall Screws, about: "bugle head, box of 500", price: 9}, {product: Wall Plugs, about: "nylon, bag of 100", price: 3}, {product: Oval Nails, about: "bright steel, 500 g", price: 4.5}, {product: Gripfast Adhesive, about: "instant grab glue, 300 ml tube", price: 5}]}
      - {user: "4 boxes of wood screws, 40mm", intent: add, entities: {quantity: 4, size: 40mm}, expect: {collections: {cart: [{product: Wood Screws, size: 40mm, quantity: 4}]}}}
      - {user: "Same screws in 60mm, two boxes.", intent: add, entities: {size: 60mm, quantity: 2}, expect: {collections: {cart: [{product: Wood Screws, size: 40mm, quantity: 4}, {product: Wood Screws, size: 60mm, quantity: 2}]}}}
      - {user: "gripfast x6", intent: add, entities: {quantity: 6}, expect: {collections: {cart: [{product: Wood Screws, size: 40mm, quantity: 4}, {product: Wood Screws, size: 60mm, quantity: 2}, {product: Gripfast Adhesive, quantity: 6}]}}}
      - {user: "Put the 40mm up to 5.", intent: change, entities: {size: 40mm, quantity: 5}, expect: {collections: {cart: [{product: Wood Screws, size: 40mm, quantity: 5}, {product: Wood Screws, size: 60mm, quantity: 2}, {product: Gripfast Adhesive, quantity: 6}]}}}
      - {user: "The 60mm should be 80mm.", intent: change, entities: {size: [60mm, 80mm]}, expect: {collections: {cart: [{product: Wood Screws, size: 40mm, quantity: 5}, {product: Wood Screws, size: 80mm, quantity: 2}, {product: Gripfast Adhesive, quantity: 6}]}}}
      - {user: "just found a couple rolling round the van so knock 2 off the glue", intent: remove, entities: {quantity: 2}, expect: {collections: {cart: [{product: Wood Screws, size: 40mm, quantity: 5}, {product: Wood Screws, size: 80mm, quantity: 2}, {product: Gripfast Adhesive, quantity: 4}]}}}
      - {user: "Add ten coach bolts.", intent: add, entities: {quantity: 10}, expect: {collections: {cart: [{product: Wood Screws, size: 40mm, quantity: 5}, {product: Wood Screws, size: 80mm, quantity: 2}, {product: Gripfast Adhesive, quantity: 4}]}}}
      - {user: "Three bags of plugs and one of nails.", intent: add, entities: {quantity: [3, 1]}, expect: {collections: {cart: [{product: Wood Screws, size: 40mm, quantity: 5}, {product: Wood Screws, size: 80mm, quantity: 2}, {product: Gripfast Adhesive, quantity: 4}, {product: Wall Plugs, quantity: 3}, {product: Oval Nails, quantity: 1}]}}}
      - {user: "Cancel all the screws.", intent: remove, expect: {collections: {cart: [{product: Gripfast Adhesive, quantity: 4}, {product: Wall Plugs, quantity: 3}, {product: Oval Nails, quantity: 1}]}}}
      - {user: "Double the plugs.", intent: change, expect: {collections: {cart: [{product: Gripfast Adhesive, quantity: 4}, {product: Wall Plugs, quantity: 6}, {product: Oval Nails, quantity: 1}]}}}
      - {user: "No nails after all.", intent: remove, expect: {collections: {cart: [{product: Gripfast Adhesive, quantity: 4}, {product: Wall Plugs, quantity: 6}]}}}

  - name: fence and deck
    turns:
      - bot: {create: [{product: Ranch Fence Stain, about: "one coat, 5 litres", price: 16}, {product: Decking Oil, about: "anti-slip, 2.5 litres", price: 28}, {product: Pump Sprayer, about: "for fences and sheds", price: 22}, {product: Block Brush, about: "wide, for rough timber", price: 6}]}
      - {user: "How many panels does the stain cover?", intent: ask_about, expect: {meant: [{product: Ranch Fence Stain}]}}
      - {user: "I'll need four of those in brown.", intent: add, entities: {quantity: 4, colour: brown}, expect: {collections: {cart: [{product: Ranch Fence Stain, colour: brown, quantity: 4}]}}}
      - {user: "Add the sprayer as well.", intent: add, expect: {collections: {cart: [{product: Ranch Fence Stain, colour: brown, quantity: 4}, {product: Pump Sprayer, quantity: 1}]}}}
      - {user: "Thinking about it, next door parks his precious car right by the fence. Swap the sprayer for the brush", intent: change, expect: {collections: {cart: [{product: Ranch Fence Stain, colour: brown, quantity: 4}, {product: Block Brush, quantity: 1}]}}}
      - {user: "Make one of the stains green.", intent: change, entities: {quantity: 1, colour: green}, expect: {collections: {cart: [{product: Ranch Fence Stain, colour: brown, quantity: 3}, {product: Ranch Fence Stain, colour: green, quantity: 1}, {product: Block Brush, quantity: 1}]}}}
      - {user: "I need two brushes, not one.", intent: change, entities: {quantity: [2, 1]}, expect: {collections: {cart: [{product: Ranch Fence Stain, colour: brown, quantity: 3}, {product: Ranch Fence Stain, colour: green, quantity: 1}, {product: Block Brush, quantity: 2}]}}}
      - {user: "lets hope the rain holds off lol", intent: chitchat, expect: {collections: {cart: [{product: Ranch Fence Stain, colour: brown, quantity: 3}, {product: Ranch Fence Stain, colour: green, quantity: 1}, {product: Block Brush, quantity: 2}]}}}
      - {user: "Remove the green one.", intent: remove, entities: {colour: green}, expect: {collections: {cart: [{product: Ranch Fence Stain, colour: brown, quantity: 3}, {product: Block Brush, quantity: 2}]}}}
      - {user: "And a tin of the oil in clear.", intent: add, entities: {colour: clear}, expect: {collections: {cart: [{product: Ranch Fence Stain, colour: brown, quantity: 3}, {product: Block Brush, quantity: 2}, {product: Decking Oil, colour: clear, quantity: 1}]}}}

  - name: a first toolbox
    turns:
      - bot: {create: [{product: Claw Hammer, about: "16 oz, fibreglass handle", price: 11}, {product: Screwdriver Set, about: "eight pieces, magnetic tips", price: 15}, {product: Tape Measure, about: "5 m, locking", price: 6}, {product: Spirit Level, about: "60 cm, aluminium", price: 13}, {product: Volt Cordless Drill, about: "18 V with a battery", price: 69}, {product: Volt Corded Drill, about: "650 W, mains powered", price: 39}]}
      - {user: "I'll take the first three.", intent: add, expect: {collections: {cart: [{product: Claw Hammer, quantity: 1}, {product: Screwdriver Set, quantity: 1}, {product: Tape Measure, quantity: 1}]}}}
      - {user: "Plus the cheaper drill.", intent: add, expect: {collections: {cart: [{product: Claw Hammer, quantity: 1}, {product: Screwdriver Set, quantity: 1}, {product: Tape Measure, quantity: 1}, {product: Volt Corded Drill, quantity: 1}]}}}
      - {user: "Actually, give me the cordless instead.", intent: change, expect: {collections: {cart: [{product: Claw Hammer, quantity: 1}, {product: Screwdriver Set, quantity: 1}, {product: Tape Measure, quantity: 1}, {product: Volt Cordless Drill, quantity: 1}]}}}
      - {user: "dont need the hamer", intent: remove, expect: {collections: {cart: [{product: Screwdriver Set, quantity: 1}, {product: Tape Measure, quantity: 1}, {product: Volt Cordless Drill, quantity: 1}]}}}
      - {user: "Can I get a hacksaw too?", intent: add, expect: {collections: {cart: [{product: Screwdriver Set, quantity: 1}, {product: Tape Measure, quantity: 1}, {product: Volt Cordless Drill, quantity: 1}]}}}
      - {user: "Change the tape measure to 2.", intent: change, entities: {quantity: 2}, expect: {collections: {cart: [{product: Screwdriver Set, quantity: 1}, {product: Tape Measure, quantity: 2}, {product: Volt Cordless Drill, quantity: 1}]}}}
      - {user: "Remove everything except the drill.", intent: remove, expect: {collections: {cart: [{product: Volt Cordless Drill, quantity: 1}]}}}
      - {user: "Add number 4.", intent: add, expect: {collections: {cart: [{product: Volt Cordless Drill, quantity: 1}, {product: Spirit Level, quantity: 1}]}}}

  - name: doors and skirting
    turns:
      - bot: {create: [{product: Regent Trim Paint, about: "for doors and skirting, 750 ml", price: 18}, {product: Wood Primer, about: "quick drying undercoat", price: 14}, {product: Yacht Varnish, about: "tough and waterproof", price: 21}]}
      - {user: "Trim paint in white gloss, two tins.", intent: add, entities: {colour: white, finish: gloss, quantity: 2}, expect: {collections: {cart: [{product: Regent Trim Paint, colour: white, finish: gloss, quantity: 2}]}}}
      - {user: "Can you make it satin instead?", intent: change, entities: {finish: satin}, expect: {collections: {cart: [{product: Regent Trim Paint, colour: white, finish: satin, quantity: 2}]}}}
      - {user: "Also one in navy gloss for the front door.", intent: add, entities: {quantity: 1, colour: navy, finish: gloss}, expect: {collections: {cart: [{product: Regent Trim Paint, colour: white, finish: satin, quantity: 2}, {product: Regent Trim Paint, colour: navy, finish: gloss, quantity: 1}]}}}
      - {user: "I skipped it last time and the whole lot peeled by spring, so add the undercoat", intent: add, expect: {collections: {cart: [{product: Regent Trim Paint, colour: white, finish: satin, quantity: 2}, {product: Regent Trim Paint, colour: navy, finish: gloss, quantity: 1}, {product: Wood Primer, quantity: 1}]}}}
      - {user: "Black rather than navy, please.", intent: change, entities: {colour: [black, navy]}, expect: {collections: {cart: [{product: Regent Trim Paint, colour: white, finish: satin, quantity: 2}, {product: Regent Trim Paint, colour: black, finish: gloss, quantity: 1}, {product: Wood Primer, quantity: 1}]}}}
      - {user: "One more of the white.", intent: add, entities: {quantity: 1, colour: white}, expect: {collections: {cart: [{product: Regent Trim Paint, colour: white, finish: satin, quantity: 3}, {product: Regent Trim Paint, colour: black, finish: gloss, quantity: 1}, {product: Wood Primer, quantity: 1}]}}}
      - bot: {create: [{product: Angled Brush, about: "for cutting in", price: 5}, {product: Sandpaper Pack, about: "ten mixed sheets", price: 4}, {product: Brush Cleaner, about: "1 litre bottle", price: 6}, {product: Dust Sheet, about: "cotton twill", price: 9}]}
      - {user: "Two of the first one.", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{product: Regent Trim Paint, colour: white, finish: satin, quantity: 3}, {product: Regent Trim Paint, colour: black, finish: gloss, quantity: 1}, {product: Wood Primer, quantity: 1}, {product: Angled Brush, quantity: 2}]}}}
      - {user: "take the varnish off", intent: remove, expect: {collections: {cart: [{product: Regent Trim Paint, colour: white, finish: satin, quantity: 3}, {product: Regent Trim Paint, colour: black, finish: gloss, quantity: 1}, {product: Wood Primer, quantity: 1}, {product: Angled Brush, quantity: 2}]}}}
      - {user: "Sorry, I meant remove the primer.", intent: remove, expect: {collections: {cart: [{product: Regent Trim Paint, colour: white, finish: satin, quantity: 3}, {product: Regent Trim Paint, colour: black, finish: gloss, quantity: 1}, {product: Angled Brush, quantity: 2}]}}}
      - {user: "sand paper aswell", intent: add, expect: {collections: {cart: [{product: Regent Trim Paint, colour: white, finish: satin, quantity: 3}, {product: Regent Trim Paint, colour: black, finish: gloss, quantity: 1}, {product: Angled Brush, quantity: 2}, {product: Sandpaper Pack, quantity: 1}]}}}
      - {user: "Drop the gloss.", intent: remove, entities: {finish: gloss}, expect: {collections: {cart: [{product: Regent Trim Paint, colour: white, finish: satin, quantity: 3}, {product: Angled Brush, quantity: 2}, {product: Sandpaper Pack, quantity: 1}]}}}
      - {user: "One brush will be enough.", intent: change, entities: {quantity: 1}, expect: {collections: {cart: [{product: Regent Trim Paint, colour: white, finish: satin, quantity: 3}, {product: Angled Brush, quantity: 1}, {product: Sandpaper Pack, quantity: 1}]}}}

  - name: cupboard hardware
    turns:
      - bot: {create: [{product: Shaker Knob, about: "round, 32 mm across", price: 3}, {product: Bar Handle, about: "160 mm centres", price: 5}, {product: Cup Pull, about: "for drawers", price: 4}, {product: Soft-Close Hinge, about: "concealed, for cabinet doors", price: 2.5}, {product: Magnetic Catch, about: "holds 4 kg", price: 1.2}]}
      - {user: "Eight knobs and four cup pulls, all in brass.", intent: add, entities: {quantity: [8, 4], finish: brass}, expect: {collections: {cart: [{product: Shaker Knob, finish: brass, quantity: 8}, {product: Cup Pull, finish: brass, quantity: 4}]}}}
      - {user: "I forgot the cupboard over the fridge, nobody can reach it anyway. Two more knobs", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{product: Shaker Knob, finish: brass, quantity: 10}, {product: Cup Pull, finish: brass, quantity: 4}]}}}
      - {user: "Change everything to chrome.", intent: change, entities: {finish: chrome}, expect: {collections: {cart: [{product: Shaker Knob, finish: chrome, quantity: 10}, {product: Cup Pull, finish: chrome, quantity: 4}]}}}
      - {user: "Add a dozen hinges.", intent: add, entities: {quantity: 12}, expect: {collections: {cart: [{product: Shaker Knob, finish: chrome, quantity: 10}, {product: Cup Pull, finish: chrome, quantity: 4}, {product: Soft-Close Hinge, quantity: 12}]}}}
      - {user: "no wait 20", intent: change, entities: {quantity: 20}, expect: {collections: {cart: [{product: Shaker Knob, finish: chrome, quantity: 10}, {product: Cup Pull, finish: chrome, quantity: 4}, {product: Soft-Close Hinge, quantity: 20}]}}}
      - {user: "Replace the cup pulls with four chrome bar handles.", intent: change, entities: {quantity: 4, finish: chrome}, expect: {collections: {cart: [{product: Shaker Knob, finish: chrome, quantity: 10}, {product: Bar Handle, finish: chrome, quantity: 4}, {product: Soft-Close Hinge, quantity: 20}]}}}
      - {user: "I also need 4 drawer runners.", intent: add, entities: {quantity: 4}, expect: {collections: {cart: [{product: Shaker Knob, finish: chrome, quantity: 10}, {product: Bar Handle, finish: chrome, quantity: 4}, {product: Soft-Close Hinge, quantity: 20}]}}}
      - {user: "Reduce the hinges by four.", intent: change, entities: {quantity: 4}, expect: {collections: {cart: [{product: Shaker Knob, finish: chrome, quantity: 10}, {product: Bar Handle, finish: chrome, quantity: 4}, {product: Soft-Close Hinge, quantity: 16}]}}}
      - {user: "Keep the handles but lose the knobs.", intent: remove, expect: {collections: {cart: [{product: Bar Handle, finish: chrome, quantity: 4}, {product: Soft-Close Hinge, quantity: 16}]}}}
      - {user: "So that's 14 handles in total now.", intent: change, entities: {quantity: 14}, expect: {collections: {cart: [{product: Bar Handle, finish: chrome, quantity: 14}, {product: Soft-Close Hinge, quantity: 16}]}}}

  - name: spray paint for a project
    turns:
      - bot: {create: [{product: Jet Spray Paint, about: "400 ml can, for metal and plastic", price: 7}, {product: Clear Lacquer, about: "protective top coat", price: 8}, {product: Rust Remover, about: "brush-on gel", price: 9.5}, {product: Nitrile Gloves, about: "box of 50", price: 6}]}
      - {user: "Two red and three black spray paints.", intent: add, entities: {quantity: [2, 3], colour: [red, black]}, expect: {collections: {cart: [{product: Jet Spray Paint, colour: red, quantity: 2}, {product: Jet Spray Paint, colour: black, quantity: 3}]}}}
      - {user: "n a silver one", intent: add, entities: {colour: silver}, expect: {collections: {cart: [{product: Jet Spray Paint, colour: red, quantity: 2}, {product: Jet Spray Paint, colour: black, quantity: 3}, {product: Jet Spray Paint, colour: silver, quantity: 1}]}}}
      - {user: "Only one of the black, actually.", intent: change, entities: {quantity: 1, colour: black}, expect: {collections: {cart: [{product: Jet Spray Paint, colour: red, quantity: 2}, {product: Jet Spray Paint, colour: black, quantity: 1}, {product: Jet Spray Paint, colour: silver, quantity: 1}]}}}
      - {user: "Make the red ones orange.", intent: change, entities: {colour: [red, orange]}, expect: {collections: {cart: [{product: Jet Spray Paint, colour: orange, quantity: 2}, {product: Jet Spray Paint, colour: black, quantity: 1}, {product: Jet Spray Paint, colour: silver, quantity: 1}]}}}
      - {user: "Get rid of the black and the silver.", intent: remove, entities: {colour: [black, silver]}, expect: {collections: {cart: [{product: Jet Spray Paint, colour: orange, quantity: 2}]}}}
      - {user: "The bike has been in my grandad's shed since the eighties so I'd better have the rust stuff", intent: add, expect: {collections: {cart: [{product: Jet Spray Paint, colour: orange, quantity: 2}, {product: Rust Remover, quantity: 1}]}}}
      - {user: "A box of gloves, size large.", intent: add, entities: {size: large}, expect: {collections: {cart: [{product: Jet Spray Paint, colour: orange, quantity: 2}, {product: Rust Remover, quantity: 1}, {product: Nitrile Gloves, size: large, quantity: 1}]}}}
      - {user: "Make those medium.", intent: change, entities: {size: medium}, expect: {collections: {cart: [{product: Jet Spray Paint, colour: orange, quantity: 2}, {product: Rust Remover, quantity: 1}, {product: Nitrile Gloves, size: medium, quantity: 1}]}}}
      - {user: "2 laquer pls", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{product: Jet Spray Paint, colour: orange, quantity: 2}, {product: Rust Remover, quantity: 1}, {product: Nitrile Gloves, size: medium, quantity: 1}, {product: Clear Lacquer, quantity: 2}]}}}
      - {user: "Scratch that last one.", intent: remove, expect: {collections: {cart: [{product: Jet Spray Paint, colour: orange, quantity: 2}, {product: Rust Remover, quantity: 1}, {product: Nitrile Gloves, size: medium, quantity: 1}]}}}

  - name: a landlord freshens up a bathroom
    turns:
      - bot: {create: [{product: Bathroom Sealant, about: "mould resistant silicone", price: 7}, {product: Decorators Caulk, about: "paintable, for gaps", price: 2.5}, {product: Cartridge Gun, about: "fits standard tubes", price: 6}, {product: Tile Grout, about: "ready mixed, 1 kg", price: 10}, {product: Steamguard Paint, about: "for damp rooms, 2.5 litres", price: 27}]}
      - {user: "Can you paint over the caulk?", intent: ask_about, expect: {meant: [{product: Decorators Caulk}]}}
      - {user: "Good, five tubes.", intent: add, entities: {quantity: 5}, expect: {collections: {cart: [{product: Decorators Caulk, quantity: 5}]}}}
      - {user: "Two of the silicone in white and a grey grout.", intent: add, entities: {quantity: 2, colour: [white, grey]}, expect: {collections: {cart: [{product: Decorators Caulk, quantity: 5}, {product: Bathroom Sealant, colour: white, quantity: 2}, {product: Tile Grout, colour: grey, quantity: 1}]}}}
      - {user: "Make the grout white too.", intent: change, entities: {colour: white}, expect: {collections: {cart: [{product: Decorators Caulk, quantity: 5}, {product: Bathroom Sealant, colour: white, quantity: 2}, {product: Tile Grout, colour: white, quantity: 1}]}}}
      - {user: "The tenants have managed to crack the toilet seat as well, so add one of those", intent: add, entities: {quantity: 1}, expect: {collections: {cart: [{product: Decorators Caulk, quantity: 5}, {product: Bathroom Sealant, colour: white, quantity: 2}, {product: Tile Grout, colour: white, quantity: 1}]}}}
      - {user: "Change the caulk from 5 to 3.", intent: change, entities: {quantity: [5, 3]}, expect: {collections: {cart: [{product: Decorators Caulk, quantity: 3}, {product: Bathroom Sealant, colour: white, quantity: 2}, {product: Tile Grout, colour: white, quantity: 1}]}}}
      - {user: "Take out the grout and the caulk.", intent: remove, expect: {collections: {cart: [{product: Bathroom Sealant, colour: white, quantity: 2}]}}}
      - {user: "oh and the gun obvs", intent: add, expect: {collections: {cart: [{product: Bathroom Sealant, colour: white, quantity: 2}, {product: Cartridge Gun, quantity: 1}]}}}
      - {user: "Add the 27 pound paint in magnolia.", intent: add, entities: {colour: magnolia}, expect: {collections: {cart: [{product: Bathroom Sealant, colour: white, quantity: 2}, {product: Cartridge Gun, quantity: 1}, {product: Steamguard Paint, colour: magnolia, quantity: 1}]}}}

  - name: the outside of the house
    turns:
      - bot: {create: [{product: Stormcoat Masonry Paint, about: "for outside walls, choice of tin sizes", price: 34}, {product: Garage Floor Paint, about: "resists oil and tyre marks", price: 29}, {product: Exterior Filler, about: "for cracks in render", price: 8}, {product: Extension Pole, about: "reaches 3 m", price: 15}]}
      - {user: "I would like three 5 litre tins of masonry paint in cream.", intent: add, entities: {quantity: 3, size: 5 litre, colour: cream}, expect: {collections: {cart: [{product: Stormcoat Masonry Paint, size: 5 litre, colour: cream, quantity: 3}]}}}
      - {user: "Could you change that to two of the 10 litre?", intent: change, entities: {quantity: 2, size: 10 litre}, expect: {collections: {cart: [{product: Stormcoat Masonry Paint, size: 10 litre, colour: cream, quantity: 2}]}}}
      - {user: "At 74 I am no longer allowed up ladders, my wife informs me, so the pole too please.", intent: add, expect: {collections: {cart: [{product: Stormcoat Masonry Paint, size: 10 litre, colour: cream, quantity: 2}, {product: Extension Pole, quantity: 1}]}}}
      - {user: "And the floor paint.", intent: add, expect: {collections: {cart: [{product: Stormcoat Masonry Paint, size: 10 litre, colour: cream, quantity: 2}, {product: Extension Pole, quantity: 1}, {product: Garage Floor Paint, quantity: 1}]}}}
      - {user: "In grey, please.", intent: change, entities: {colour: grey}, expect: {collections: {cart: [{product: Stormcoat Masonry Paint, size: 10 litre, colour: cream, quantity: 2}, {product: Extension Pole, quantity: 1}, {product: Garage Floor Paint, colour: grey, quantity: 1}]}}}
      - {user: "A couple of tubs of the one for cracks.", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{product: Stormcoat Masonry Paint, size: 10 litre, colour: cream, quantity: 2}, {product: Extension Pole, quantity: 1}, {product: Garage Floor Paint, colour: grey, quantity: 1}, {product: Exterior Filler, quantity: 2}]}}}
      - {user: "Please remove the wire brush.", intent: remove, expect: {collections: {cart: [{product: Stormcoat Masonry Paint, size: 10 litre, colour: cream, quantity: 2}, {product: Extension Pole, quantity: 1}, {product: Garage Floor Paint, colour: grey, quantity: 1}, {product: Exterior Filler, quantity: 2}]}}}
      - {user: "The garage paint can wait until next year.", intent: remove, expect: {collections: {cart: [{product: Stormcoat Masonry Paint, size: 10 litre, colour: cream, quantity: 2}, {product: Extension Pole, quantity: 1}, {product: Exterior Filler, quantity: 2}]}}}
      - {user: "One fewer filler.", intent: remove, entities: {quantity: 1}, expect: {collections: {cart: [{product: Stormcoat Masonry Paint, size: 10 litre, colour: cream, quantity: 2}, {product: Extension Pole, quantity: 1}, {product: Exterior Filler, quantity: 1}]}}}
      - {user: "Make the Stormcoat sandstone instead of cream.", intent: change, entities: {colour: [sandstone, cream]}, expect: {collections: {cart: [{product: Stormcoat Masonry Paint, size: 10 litre, colour: sandstone, quantity: 2}, {product: Extension Pole, quantity: 1}, {product: Exterior Filler, quantity: 1}]}}}
      - {user: "Thank you, that was easier than driving into town.", intent: chitchat, expect: {collections: {cart: [{product: Stormcoat Masonry Paint, size: 10 litre, colour: sandstone, quantity: 2}, {product: Extension Pole, quantity: 1}, {product: Exterior Filler, quantity: 1}]}}}

  - name: securing the shed
    turns:
      - bot: {create: [{product: Keyed Padlock, about: "weatherproof, two keys", price: 9}, {product: Combination Padlock, about: "four digit code", price: 12}, {product: Hasp and Staple, about: "hidden screws", price: 7}, {product: Gate Bolt, about: "galvanised, sliding", price: 5}]}
      - {user: "One of each padlock, please.", intent: add, entities: {quantity: 1}, expect: {collections: {cart: [{product: Keyed Padlock, quantity: 1}, {product: Combination Padlock, quantity: 1}]}}}
      - {user: "who am i kidding ill lose the keys, remove the keyed one", intent: remove, expect: {collections: {cart: [{product: Combination Padlock, quantity: 1}]}}}
      - {user: "Add two hasps in black.", intent: add, entities: {quantity: 2, colour: black}, expect: {collections: {cart: [{product: Combination Padlock, quantity: 1}, {product: Hasp and Staple, colour: black, quantity: 2}]}}}
      - {user: "Make it 3 padlocks and 3 hasps.", intent: change, entities: {quantity: [3, 3]}, expect: {collections: {cart: [{product: Combination Padlock, quantity: 3}, {product: Hasp and Staple, colour: black, quantity: 3}]}}}
      - {user: "chuck in a security light", intent: add, expect: {collections: {cart: [{product: Combination Padlock, quantity: 3}, {product: Hasp and Staple, colour: black, quantity: 3}]}}}
      - {user: "Set the hasps to zero.", intent: change, entities: {quantity: 0}, expect: {collections: {cart: [{product: Combination Padlock, quantity: 3}]}}}
      - {user: "Clear the cart, I'll start again.", intent: remove, expect: {collections: {cart: []}}}
      - {user: "Two of the last one on the list.", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{product: Gate Bolt, quantity: 2}]}}}
      - {user: "And put one combination lock back in.", intent: add, entities: {quantity: 1}, expect: {collections: {cart: [{product: Gate Bolt, quantity: 2}, {product: Combination Padlock, quantity: 1}]}}}
      - {user: "jsut 1 bolt actualy", intent: change, entities: {quantity: 1}, expect: {collections: {cart: [{product: Gate Bolt, quantity: 1}, {product: Combination Padlock, quantity: 1}]}}}
