# Morale, days at sea and work in port.

broadside-short-of-food = no food
broadside-short-of-water = no water
broadside-short-of-rum = no rum
broadside-damaged = HP at { $percent }% or less
broadside-short-handed = short-handed
broadside-training-green = green crew
broadside-training-seasoned = seasoned crew
broadside-training-military = military discipline
broadside-discontent = discontent

broadside-occasion-black-flag = the black flag
broadside-occasion-fired-on = coming under attack
broadside-occasion-critical = a critical hit
broadside-occasion-damage = heavy damage
broadside-occasion-boarded = being boarded
broadside-occasion-no-rum = empty rum casks
broadside-black-flag = **{ $ship }** runs up the black flag.
broadside-morale-tested = Morale, for { $why }: the crew of **{ $ship }** { $holds ->
        [yes] holds
       *[no] **breaks**
    }. { $test }
broadside-monster-tested = Morale, for { $why }: **{ $ship }** { $holds ->
        [yes] is undaunted
       *[no] **has had enough**
    }. { $roll }; it flees on more than { $over }
broadside-temper = The test is 2d6 { $bonus }, and the crew breaks under { $holds }.
broadside-temper-monster = It flees if 2d6 comes to more than { $over }.
broadside-temper-prizeless = Days without a prize: { $days }. Skill falls by { $amount } in { $left } more.
broadside-temper-undivided = Days with plunder undivided: { $days }. Skill falls by { $amount } in { $left } more.
broadside-grumble-prizeless = Another week without a prize sours **{ $ship }**'s crew: Skill −{ $amount } (discontent { $total }).
broadside-grumble-undivided = Another month with the plunder locked away sours **{ $ship }**'s crew: Skill −{ $amount } (discontent { $total }).
broadside-cheered =
    { $cause ->
        [prize] A prize
        [shore-leave] A run ashore
       *[divided] Coin in their own pockets
    } cheers **{ $ship }**'s crew: Skill +{ $eased } (discontent { $total }).

broadside-leg = { $speed }{ $eastward ->
        [0] {""}
       *[other] {" "}−{ $eastward } eastward
    }: { $hexes } × { $miles } miles
broadside-cannot-sail = **{ $ship }** { $derelict ->
        [yes] is derelict, at 0 HP. Mend her with `/voyage repair`
       *[no] has nobody aboard. A GM can give her a `crew` with `/ship set`
    }, or leave her behind with `/ship remove`.
broadside-careening-due = **{ $ship }** is due for careening. Every { $days } days more will cost her 1 Speed.
broadside-fouled = Weed drags at **{ $ship }**'s bottom: Speed { $penalty } until she is careened.
broadside-wormed = The worm eats deeper into **{ $ship }**: Speed { $penalty } until she is careened.

broadside-work-repair = repairs
broadside-work-hull = hull repairs
broadside-work-careen = careening
broadside-work-better-swivels = better swivels
broadside-work-better-swivels-effect = small arms do +2 damage
broadside-work-extra-swivels = extra swivels
broadside-work-extra-swivels-effect = one more small-arms attack
broadside-work-better-cannons = better cannons
broadside-work-better-cannons-effect = broadsides do +2 damage
broadside-work-extra-cannons = extra cannons
broadside-work-extra-cannons-effect = one more broadside attack
broadside-work-armoured-hull = armoured hull
broadside-work-armoured-hull-effect = the hull is one tier better, Speed −1
broadside-work-better-ram = better ram
broadside-work-better-ram-effect = the ram rolls two dice
broadside-work-better-sails = better sails
broadside-work-better-sails-effect = Speed +1, Agility +1

broadside-quote = { $result } ({ $hp } HP × { $each })
broadside-quote-repair = { $points } HP at { $each } each, to { $hp }/{ $most }
broadside-quote-careen = a clean bottom, free of weed and worm
broadside-quote-hull = hull from { $now } back to { $whole }
broadside-undamaged = **{ $ship }** has all her { $hp } HP, so there is nothing to repair. `/port quote` prices other work.
broadside-sea-repairs-done = **{ $ship }** is at { $hp }/{ $most } HP, and repairs at sea stop at { $limit }. The rest can be done after `/port enter`.
broadside-hull-whole = **{ $ship }**'s hull ({ $hull }) has lost no tier. For lost HP, choose `repair`.
broadside-already-fitted = **{ $ship }** has that upgrade already ({ $work }), and each is fitted once. Choose another.
broadside-nothing-to-improve = **{ $ship }** has no { broadside-weapon } to improve. Choose another upgrade.
broadside-hull-at-best = **{ $ship }**'s hull is { $hull }, the best there is, so it cannot be armoured. Choose another upgrade.
broadside-monster-in-port = No shipwright will go near **{ $ship }**. A GM can heal it with `/ship set`.
