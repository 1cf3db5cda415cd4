# Words lettered on charts. Room is short.

chart-north = N
chart-unit-hex =
    { $count } { $count ->
        [one] hex
       *[other] hexes
    }
chart-unit-foot = { $count } ft
chart-unit-yard = { $count } yd
chart-unit-mile =
    { $count } { $count ->
        [one] mile
       *[other] miles
    }
chart-contact = In contact

chart-legend-plan = planned
chart-legend-track = track
chart-legend-arc = reach
chart-enlarged = Small hulls are drawn larger than life.
chart-spread = Crowded ships and places are drawn spread apart.
chart-more = and { $count } more

chart-disabled = { $name } (disabled)
chart-sunk = { $name } ({ $creature ->
        [yes] slain
       *[no] sunk
    })
chart-hidden = { $name } (hidden)
chart-far =
    { $name }: { $distance } { $point ->
       *[0] N
        [1] NE
        [2] E
        [3] SE
        [4] S
        [5] SW
        [6] W
        [7] NW
    }

# For a name with no letter that the font can show.
chart-unlettered-ship = Ship { $number }
chart-unlettered-place = Place { $number }
chart-deck = Deck plan

chart-bow = bow
chart-more-squares = { $squares } +{ $count }
chart-feature-damaged = Damaged
chart-feature-unsound = Unsound
chart-feature-hole = Hole
chart-feature-leak = Leak
chart-feature-fire = Fire
chart-feature-mast = Mast
chart-feature-broken-mast = Broken mast
chart-feature-weapon = Weapon
