# Port, provisions and the shipwright.

what-shipwrights = repairs and shipwrights
what-work = work
what-worker = worker

button-enter-port = Enter port
button-shipwright = Shipwright
button-provision = Provisions
button-sell = Sell cargo
button-shore-leave = Shore leave
button-crew-repairs = Repairs
button-fill-stores = { $days } days: { $price }
menu-work = Work to be done…

port-title = Day { $day }, in { $port }
port-entered = The party drops anchor in **{ $port }**, on day { $day }.
port-decreed = The GM brings the party straight to **{ $port }**.
port-left = The party weighs anchor and leaves **{ $port }**.
port-shore-leave = The hands have { $days } ashore in **{ $port }**. It is now day { $day }.
port-at-sea = The party is not in port. Sail to a place on the chart, then use `/port enter`.
port-already = The party is in **{ $port }** already. Put to sea with `/port leave` or `/voyage sail`.
port-not-in-sight = No such harbour is in sight, within { $miles } miles. Make for one with `/voyage sail to`, or ask a GM, who can `/port enter` anywhere.
port-needs-name = Give this port a `name`.
port-rested = The hands have had their leave in this port. They get another after the next passage, or from a GM's `/morale event`.

stores-title = Provisions for { $ship }
stores-lot = { $days } of { $store }
stores-working = Days bought: { $bought }, at { $daily } each for { $hands } aboard.
stores-quote =
    {""}**Up to { $days } days: { $price }**
    -# { $working }
stores-bought =
    {""}**{ $ship }** fills her stores to **{ $days }** { $days ->
        [one] day
       *[other] days
    }. { $working }
    { $receipt }
stores-enough = **{ $ship }** has that much already. { $stores }. `days` is what to fill up to, so give more than { $days }.

work-title = { $ship }: { $work }
work-list-title = Work on { $ship }
work-none = She needs nothing that can be done for her.
work-by =
    { $by ->
        [crew] the crew
       *[yard] the shipwright
    }
work-terms =
    { $by ->
        [crew] Crew
       *[yard] Shipwright
    }: { $price }, { $days ->
        [0] at once
        [one] 1 day
       *[other] { $days } days
    }
work-quote =
    {""}**{ $terms }**{ $snag ->
        [port] {" "}(in port only)
        [purse] {" "}({ $short } short)
       *[none] {""}
    }
    { $what }
work-at-sea = -# At sea the stores run down while the work goes on. { $stores }
work-done =
    {""}**{ $ship }**: **{ $work }** done by { $by }. { $gauges }
    { $what }
work-days = The work takes { $days }. It is now day { $day }.
work-overruled = The GM overrules the usual limit.
work-needless = **{ $ship }** has no need of { $work }. `/port quote` lists what can be done.
work-not-by =
    That is not work for { $by } as things stand. On offer instead, through `/port quote`:
    {""}**{ $other }**. { $what }
work-needs-port =
    There is no shipwright at sea. After `/port enter`, the terms would be:
    {""}**{ $terms }**. { $what }
work-too-long = That would take { $days } days, and one job may take { $limit }. Do part of it, with `most`.
work-quote-old = That quote is from day { $was } and it is now day { $now }, so nothing was bought. Get a fresh one with `/port quote`.
price-changed = The price was { $was } and is now { $now }, so no coin changed hands. Ask for the prices again.
