# What could not be read, and the way out.

unknown = I know no { $what } called “{ $typed }”. Choose from: { $choices }.
unknown-near = I know no { $what } called “{ $typed }”. Did you mean **{ $near }**?
unknown-none = I know no { $what } called “{ $typed }”, and there is none to choose from here. `/help` shows where to begin.
text-too-long = That is { $length } characters long, and the limit is { $limit }. Shorten it.
name-unusable = A name needs something to read in it, and cannot be only # and a number. Choose another.
not-a-number = “{ $typed }” is not a whole number. Give one from { $low } to { $high }.
out-of-bounds = { $number } is out of bounds. Give a number from { $low } to { $high }.
not-a-switch = “{ $typed }” is neither on nor off. Type `on` or `off`.
not-a-bearing = “{ $typed }” is not a direction. Give a compass point such as `NE`, or degrees from 0 to 360.
option-too-long = The option `{ $option }` is over the limit of { $limit } characters. Shorten it.
option-unreadable = The option `{ $option }` is missing or cannot be read. Type the command again and fill it in.
request-unknown = That button or command is not one that I know. `/campaign status` has fresh buttons.
command-of-other-ruleset = { $command } belongs to { $others }, and this campaign plays { $ruleset }. Use `/ship set` to change a ship's crew and numbers.
ruleset-lacks = { $ruleset } has no rules for { $what }. Narrate it, with `/roll` and `/ship set`.
deadline-unreadable = I cannot read “{ $typed }” as a deadline. Try `24h`, `36h`, `2 days`, `90 minutes` or `off`.
deadline-out-of-bounds = A deadline runs from { $minutes } minutes to { $days } days. Try `24h`, `2 days` or `off`.
quiet-unreadable = I cannot read “{ $typed }” as quiet hours. Try `22-7`, `23:30-6:00`, `10pm-7am` or `off`.
quiet-too-long = { $start } to { $end } is more than the limit of { $hours } quiet hours. Use the 24-hour clock, as in `22-7`, or `/crew away` for longer.
quiet-needs-zone = Quiet hours need your time zone. Add `zone`, such as `Europe/Prague`, `New York` or `UTC+2`.
zone-unreadable = I cannot read “{ $typed }” as a time zone. Try a large city near you, such as `Europe/Prague` or `New York`, or an offset such as `UTC+2`.
share-unreadable = “{ $typed }” is not a share. Give a number under 100, such as `2` or `1.5`.

# What was being looked for.

what-ship = ship
what-type = ship type
what-field = field
what-source = source of damage
what-stance = stance
what-fate = fate
what-role = role
what-bonus = bonus
what-action = action
what-weapon = weapon
what-task = task
what-part = part
what-outcome = outcome
what-choice = choice
what-setting = setting
what-value = value
what-pace = pace
what-use = use for a channel
what-ruleset = ruleset
what-topic = topic
what-table = table
what-strength = wind strength
what-weather = weather
what-morale = morale
what-morale-event = morale event
