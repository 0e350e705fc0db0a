## Notation

dice-every-face = «{ $text }» проверяет каждый кубик отдельно, а у d{ $sides } этому условию отвечает любая грань.
dice-no-face = «{ $text }» проверяет каждый кубик отдельно, а у d{ $sides } этому условию не отвечает ни одна грань.
dice-test-the-sum = Чтобы проверить сумму, напишите «{ $form }».
dice-passed = { $roll }, успех
dice-failed = { $roll }, неудача
