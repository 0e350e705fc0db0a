checks-made =
    { $who } — { $what }: { $passed ->
        [yes] успех
       *[no] неудача
    }.
checks-open = проверка
checks-secret = тайная проверка
checks-why = «{ $why }»
checks-skill = ({ $skill })
checks-undone = Отменено: { $check }
checks-unproven = Кубики этих проверок не доказаны, потому что их зерно не объявлялось заранее: { $names }

## The arithmetic

checks-dice = { $count }к{ $sides }
checks-summed = { $dice } ({ $faces })
checks-counted = число граней от { $low } до { $high } на { $dice } ({ $faces })
checks-total = { $sum } = { $total }
checks-plus-unknown = { $dice } + { $skill }
checks-pool = пул: { $sum }
checks-need-high = нужно { $target } или больше
checks-need-low = нужно { $target } или меньше
checks-need-under = нужно { $limit } или меньше ({ $sum })
checks-need-under-unknown = нужно выбросить не больше навыка
checks-need-successes =
    { $count ->
        [one] нужен { $count } успех
        [few] нужно { $count } успеха
       *[many] нужно { $count } успехов
    }
checks-always-fails = такой высокий бросок — всегда неудача
checks-hidden = о ней узнают только те, кто видит участника
checks-supplied = кубики ввёл мастер
checks-term-modifier = поправка мастера
checks-term-other = прочие поправки

## Refusals

checks-fault-dice-or-skill = Проверке нужно что-то одно: либо «кубики», например 2к6+1, либо «навык».
checks-fault-no-dice = В «{ $text }» нечего бросать. Напишите, например, 2к6+1.
checks-fault-one-target = Укажите, сколько нужно выбросить, и только один раз: «цель» — столько или больше, «не больше» — если чем меньше, тем лучше.
checks-fault-no-target = «{ $skill }» прибавляется к кубикам, поэтому нужна «цель» — сумма, которую надо набрать.
checks-fault-under = В проверке «{ $skill }» чем меньше выпало, тем лучше, а целью служит сам навык. Чтобы её усложнить, задайте отрицательную «поправку».
checks-fault-high = В проверке «{ $skill }» чем больше выпало, тем лучше, поэтому задайте «цель».
checks-fault-no-successes = Цель здесь — число нужных успехов, то есть 1 или больше.
checks-fault-no-skills = { $who }: навыков в этой системе нет. Задайте «кубики», например 2к6.
checks-fault-unknown-skill = { $who }: нет навыка «{ $name }».
checks-fault-nested = Проверка не может быть следствием другой проверки. Внесите её, когда будет брошена первая.
checks-fault-faces-count = Кубиков в этой проверке: { $count }, а граней указано: { $given }.
checks-fault-face = На к{ $sides } не может выпасть { $face }.
