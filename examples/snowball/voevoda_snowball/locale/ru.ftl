snowball-title = Снежки
snowball-rule-hit_on = С какого значения на d6 бросок попадает.
snowball-rule-cover = Насколько больше нужно выбросить, если цель пригнулась.

snowball-at-whom = В кого бросить? Пропустите, чтобы пригнуться и слепить снежок.
snowball-throws = бросает снежок, цель: { $at }
snowball-ducks = пригибается и лепит снежок
snowball-none-left = { $kid }: снежки кончились. Пригнитесь, чтобы слепить новый.

snowball-thrown =
    { $hit ->
        [yes] { $by } → { $at }: попадание.
       *[no] { $by } → { $at }: мимо.
    }
snowball-roll = кубик { $faces }, нужно { $needs }
snowball-went-home = { $kid } замерзает и уходит домой.

snowball-warmth = Тепло
snowball-snowballs = Снежки
