## Notation

dice-every-face = “{ $text }” tests each die by itself, and every face of a d{ $sides } passes.
dice-no-face = “{ $text }” tests each die by itself, and no face of a d{ $sides } passes.
dice-test-the-sum = To test the sum, write “{ $form }”.
dice-passed = { $roll }, success
dice-failed = { $roll }, failure
