# <<An assault: the walls limit how many units fight at once, so each general chooses who goes up.|Штурм: у стен тесно, и каждый генерал выбирает, кого послать в бой.>>
rules: clash
title: <<The Dead at the Gates|Мёртвые у ворот>>
language: <<en|ru>>
scale: battalion

sides:
  dead:
    name: <<The Dead Host|Мёртвое воинство>>
    general: koschei
    leaders:
      koschei: {name: <<Koschei|Кощей>>, willpower: 8, wit: 6, skills: {strategy: 4, tactics: 2}}
    units:          # <<the undead never roll morale, and have no wounded|нежить не проверяет мораль, и раненых у неё не бывает>>
      wights: {name: <<Barrow Guard|Курганная стража>>, troops: <<wights|умертвия>>, br: 4, undead: true}
      drakes: {name: <<Bone Drakes|Костяные змеи>>, class: flyer, men: 20, br: 3, undead: true}
      bones: {name: <<Old Bones|Старые кости>>, troops: <<skeletons|скелеты>>, class: irregular_foot, br: 1.5, undead: true}
      drowned: {name: <<The Drowned|Утопленники>>, troops: <<zombies|зомби>>, class: irregular_foot, br: 1.5, undead: true}
      trolls: {name: <<Marsh Trolls|Болотные тролли>>, class: irregular_foot, men: 80, br: 3, morale: 1, dead_share: 0.25}
      cult: {name: <<Cultists|Культисты>>, type: light_infantry, morale: 1}
      thralls: {name: <<Thralls|Подневольные>>, type: militia}
  town:
    name: <<The White Town|Белый город>>
    stance: defensive
    trapped: true
    walls: {capacity: 3, breaches: 1}
    dead_share: 0.4   # <<healers are at hand|лекари рядом>>
    general: vasilisa
    leaders:
      vasilisa: {name: <<Princess Vasilisa|Княгиня Василиса>>, willpower: 8, perception: 6, skills: {oratory: 4}}
    units:
      watch: {name: <<Town Watch|Городская стража>>, type: crossbowmen}
      guard: {name: <<Gate Guard|Воротная стража>>, type: heavy_infantry, br: 3}
      monks: {name: <<Monks|Иноки>>, br: 1.5, fearless: true}
      hunters: {name: <<Hunters|Охотники>>, type: longbowmen}
      smiths: {name: <<Smiths|Кузнецы>>, type: light_infantry}
      folk: {name: <<Townsfolk|Посадские>>, type: militia}
