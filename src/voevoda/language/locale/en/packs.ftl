packs-unknown = There is no bundled pack “{ $name }”. For a file of your own, give its whole name, with “.yaml”.
packs-no-system = A pack must name its system, as in “rules: skirmish”. The systems are: { $systems }.
packs-other-system = The pack “{ $name }” is for { $own }, and one for { $needed } is needed here.
packs-large = The packs are too large: together they may take { $limit } MB.
packs-replaced = The pack “{ $other }” gives “{ $name }” differently. This pack is listed later, so its version is taken whole.
packs-in-force = The house rules already have another “{ $name }”, which stays as it is. To change it, change the house rules themselves.
packs-nothing-new = This adds nothing: the house rules already have all that these packs name. To change any of it, change the house rules themselves.
