# /combat forecast

forecast-title = Forecast
forecast-ending = **{ $percent }%** ± { $margin }: { $what }
forecast-won = **{ $side }** wins outright.
forecast-routed = **{ $side }** holds the sea, and a foe gets away.
forecast-ruin = no side is left to fight.
forecast-open = still undecided after { $limit } rounds of fighting.
forecast-length = Likely length: **{ $usual }** more { $usual ->
        [one] round
       *[other] rounds
    }. Four battles in five took { $low } to { $high }.
forecast-damage = Expected damage
forecast-ship = **{ $ship }** loses **{ $percent }%** ± { $margin } of her full health: { $fates }.
forecast-fate = { $fate ->
        [lost] sunk or disabled
        [taken] struck or taken
        [fled] away
       *[fit] still fighting
    } { $percent }%
forecast-basis = How this was reckoned
forecast-how =
    { $count } { $count ->
        [one] battle
       *[other] battles
    }{ $cut ->
        [yes] , all that there was time for,
       *[no] {""}
    } from the present position, on dice of their own. The margins hold 19 times in 20.
    The planner sailed every ship, the players' on `engage` unless they have a standing helm order. Clever players do better.

forecast-needs-battle = There is no battle to forecast. Lay one out with `/combat start`; `/campaign undo` takes it back.
forecast-decided = Only one side can still fight, so there is nothing to forecast. `/combat end` closes the battle.
forecast-too-large = There was no time to play this battle out even once. Try with fewer ships, or when they are closer.
