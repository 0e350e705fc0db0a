snowball-title = A snowball fight
snowball-rule-hit_on = The least face of a d6 with which a throw hits.
snowball-rule-cover = How much more is needed to hit a kid who ducks.

snowball-at-whom = Throw at whom? Skip it to duck and make a snowball.
snowball-throws = throws at { $at }
snowball-ducks = ducks and makes a snowball
snowball-none-left = { $kid } has no snowballs left. Duck, to make one.

snowball-thrown =
    { $hit ->
        [yes] { $by } hits { $at }.
       *[no] { $by } misses { $at }.
    }
snowball-roll = die { $faces }, needs { $needs }
snowball-went-home = { $kid } is cold and goes home.

snowball-warmth = Warmth
snowball-snowballs = Snowballs
