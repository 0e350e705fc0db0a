## Notation

dice-every-face = “{ $text }” tests each die by itself, and every face of a d{ $sides } passes.
dice-no-face = “{ $text }” tests each die by itself, and no face of a d{ $sides } passes.
dice-test-the-sum = To test the sum, write “{ $form }”.
dice-passed = { $roll }, success
dice-failed = { $roll }, failure

## Dice rolled elsewhere

dice-taken = { $what }: { $dice } rolled { $faces }.
dice-quoted = A roll inside a quotation was not used: “{ $text }”.
dice-spare = The turn needs no more dice, so this roll and any after it were not used: “{ $text }”.
dice-unreadable = No faces can be read for certain in “{ $text }”. Type bare numbers, such as 4 2 6, or delete the line if it is no roll.
dice-total-only = “{ $text }” gives a total alone. Every die's face is needed.
dice-sum = “{ $text }” does not add up: its numbers make { $sum }, not { $total }.
dice-listed = “{ $text }” speaks of { $dice }, but the faces in it number { $given }.
dice-mixed = “{ $text }” mixes kinds of dice, or subtracts some. Type each roll's faces on a line of its own.
dice-several = “{ $text }” has several rolls, and one may be only a remark. Put each real roll on a line of its own.
dice-in-quotation-marks = The roll in “{ $text }” stands in quotation marks, and may be someone's words. If it is the one that you mean, type its faces.
dice-open-quote = “{ $text }” may be part of a quotation, whose start or end is not marked. Paste the roll without the quotation.
dice-only-quoted = There is no roll here outside a quotation. If you mean the quoted one, paste it by itself.
dice-altered = “{ $text }” is no code of a roll that the forum could have made. Type the faces that it shows.
dice-bare = “{ $text }” stands alone in a post, and may be a roll or not. Delete that line, or type the faces apart from the post.
dice-other = The roll “{ $what }” takes { $dice }, but “{ $text }” is a roll of d{ $rolled }.
dice-count = The roll “{ $what }” takes { $dice }, but the faces in “{ $text }” number { $given }.
dice-range = The roll “{ $what }” takes { $dice }, but “{ $text }” has the face { $face }.
dice-repeats = A roll may be repeated 1 to { $limit } times.
dice-bare-keep = Rollers read “k{ $number }” in two ways. Write kh{ $number } to keep so many of the highest dice, or k={ $number } to keep those that show it.
dice-bang-test = Rollers read a sign after “!” in two ways. Write 3d6e>=5 to explode on 5 and 6, or 3d6e6>=5 to explode on 6 and count the hits.
dice-endless = “{ $text }” would be rolled for ever.
dice-by-zero = This roll may divide by zero.
dice-too-large = This roll may give a number that is too large.
