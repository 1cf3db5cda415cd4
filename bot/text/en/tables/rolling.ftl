# Rolling on any table.

table-number = **{ $number }**
table-roll = { $table } { $roll }
table-reroll = { $table } { $roll }, again
table-working = -# { $rolls }
table-leads-nowhere = The table “{ $table }” leads to “{ $then }”, which is not here. Bring it in with `/homebrew import`, or roll on another.
table-too-deep = Tables may lead to one another { $limit } deep, and this roll was still going at “{ $table }”. Break the loop and import them again.
table-never-lands = { $tries } throws on “{ $table }” found no row that stands. Give it rows that its die can reach, and import it again.
