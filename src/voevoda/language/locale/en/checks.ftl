checks-made =
    { $who } — { $what }: { $passed ->
        [yes] success
       *[no] failure
    }.
checks-open = a check
checks-secret = a secret check
checks-why = “{ $why }”
checks-skill = ({ $skill })
checks-undone = Undone: { $check }
checks-unproven = The dice of these checks are unproven, as no post announced their seed: { $names }

## The arithmetic

checks-dice = { $count }d{ $sides }
checks-summed = { $dice } ({ $faces })
checks-counted = how many of { $dice } ({ $faces }) show { $low } to { $high }
checks-total = { $sum } = { $total }
checks-plus-unknown = { $dice } + { $skill }
checks-pool = pool: { $sum }
checks-need-high = needs { $target } or more
checks-need-low = needs { $target } or less
checks-need-under = needs { $limit } or less ({ $sum })
checks-need-under-unknown = needs the skill or less
checks-need-successes =
    { $count ->
        [one] needs one success
       *[other] needs { $count } successes
    }
checks-always-fails = so high a roll always fails
checks-hidden = told only to those who can see its maker
checks-supplied = the GM entered these dice
checks-term-modifier = the GM's modifier
checks-term-other = other modifiers

## Refusals

checks-fault-dice-or-skill = A check takes either “dice”, such as 2d6+1, or “skill”: give one of the two.
checks-fault-no-dice = “{ $text }” has no dice to roll. Write something like 2d6+1.
checks-fault-one-target = Say once what the roll needs: “target” for that much or more, or “at_most” where low is good.
checks-fault-no-target = { $skill } is added to the dice, so give the “target” that the sum must reach.
checks-fault-under = { $skill } is rolled under: low is good, and the skill itself is the target. To make it harder, give a “modifier” below 0.
checks-fault-high = For { $skill } high is good, so give a “target”.
checks-fault-no-successes = The target is the number of successes needed, so it is 1 or more.
checks-fault-no-skills = { $who } has no skills in this system. Give “dice” instead, such as 2d6.
checks-fault-unknown-skill = { $who } can't check “{ $name }”.
checks-fault-nested = A check can't be the effect of another. Enter it once the first is rolled.
checks-fault-faces-count = Dice in this check: { $count }; faces given: { $given }.
checks-fault-face = A d{ $sides } can't show { $face }.
