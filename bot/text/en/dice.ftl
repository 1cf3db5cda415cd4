# Why a formula cannot be rolled.

dice-empty = There is nothing to roll. Try 1d20+4.
dice-not-understood = I did not understand “{ $text }”. Dice look like 1d20+4, 2d20kh1 or (1d4+4)×10, in whole numbers.
dice-unfinished = “{ $text }” stops short. End it with a number or a die.
dice-unclosed = “{ $text }” opens a bracket and never closes it. Add the missing “)”.
dice-doubtful-label = “{ $text }” may be meant to change the roll. Work it into the formula, as in 1d8+1d6 or 2d20kh1 (the higher of two), or put # before it to make it a label.
dice-none = That throws no dice. Throw at least one, as in 1d6.
dice-sides = A die has from 1 to { $limit } sides. Choose one in that range.
dice-keep =
    { $dice ->
        [one] There is only one die, so it must be kept. Throw more to choose among them, as in 2d20kh1.
       *[other] Of { $dice } dice, keep from 1 to { $dice }.
    }
dice-zero-divisor = That divides by { $text }, and a divisor must stay clear of zero. Divide by something else.
dice-too-long = That is over the limit of { $limit } characters. Shorten it, or split it into two rolls.
dice-label-too-long = That label is over the limit of { $limit } characters. Shorten it.
dice-too-many = That is over the limit of { $limit } dice at once, counting repeats. Split it into smaller rolls.
dice-too-deep = Brackets go at most { $limit } deep. Take some out.
dice-too-large = That could pass the limit of { $limit }. Use smaller numbers.
dice-repeats = A roll repeats from 1 to { $limit } times, as in 4#1d6+2.
dice-repeats-too-long =
    A formula that long fits in a message { $limit ->
        [one] only once
       *[other] at most { $limit } times
    }. Shorten it, or repeat it less.
dice-odds-too-many = That has too many outcomes to count the odds. Use fewer or smaller dice.
