sheet-successes =
    { $count } { $count ->
        [one] success
       *[other] successes
    }
sheet-no-dice = no dice
sheet-pool = { $faces } at { $tn }+: { $successes }
sheet-pool-master = { $faces } at { $tn }+, and { $sure } for mastery: { $successes }

sheet-figure-strength = Strength
sheet-figure-agility = Agility
sheet-figure-endurance = Endurance
sheet-figure-health = Health
sheet-figure-willpower = Willpower
sheet-figure-wit = Wit
sheet-figure-perception = Perception
sheet-figure-intelligence = Intelligence
sheet-figure-adroitness = Adroitness
sheet-figure-mobility = Mobility
sheet-figure-carry = Carry
sheet-figure-combat_strength = Combat Strength
sheet-figure-grit = Grit
sheet-figure-charisma = Charisma
sheet-figure-toughness = Toughness

sheet-skill-athletics = Athletics
sheet-skill-chemistry = Chemistry
sheet-skill-climbing = Climbing
sheet-skill-cooking = Cooking
sheet-skill-crafting = Crafting
sheet-skill-drill = Drill
sheet-skill-engineering = Engineering
sheet-skill-history = History
sheet-skill-hunting = Hunting
sheet-skill-intimidation = Intimidation
sheet-skill-knowledge = Knowledge
sheet-skill-navigation = Navigation
sheet-skill-observation = Observation
sheet-skill-oratory = Oratory
sheet-skill-performance = Performance
sheet-skill-persuasion = Persuasion
sheet-skill-profession = Profession
sheet-skill-research = Research
sheet-skill-riding = Riding
sheet-skill-sailing = Sailing
sheet-skill-stealth = Stealth
sheet-skill-strategy = Strategy
sheet-skill-subterfuge = Subterfuge
sheet-skill-surgery = Surgery
sheet-skill-swimming = Swimming
sheet-skill-tactics = Tactics
sheet-skill-thievery = Thievery
