sheet-successes =
    { $count ->
        [0] успехов нет
        [one] { $count } успех
        [few] { $count } успеха
       *[many] { $count } успехов
    }
sheet-no-dice = кубов нет
sheet-pool = { $faces } на { $tn }+: { $successes }
sheet-pool-master = { $faces } на { $tn }+ и ещё { $sure } за мастерство: { $successes }

sheet-figure-strength = Сила
sheet-figure-agility = Ловкость
sheet-figure-endurance = Выносливость
sheet-figure-health = Здоровье
sheet-figure-willpower = Сила воли
sheet-figure-wit = Смекалка
sheet-figure-perception = Восприятие
sheet-figure-intelligence = Интеллект
sheet-figure-adroitness = Проворность
sheet-figure-mobility = Подвижность
sheet-figure-carry = Переносимый вес
sheet-figure-combat_strength = Сила в бою
sheet-figure-grit = Твёрдость характера
sheet-figure-charisma = Харизма
sheet-figure-toughness = Стойкость

sheet-skill-athletics = Атлетика
sheet-skill-chemistry = Химия
sheet-skill-climbing = Лазание
sheet-skill-cooking = Кулинария
sheet-skill-crafting = Ремесло
sheet-skill-drill = Муштра
sheet-skill-engineering = Инженерия
sheet-skill-history = История
sheet-skill-hunting = Охота
sheet-skill-intimidation = Запугивание
sheet-skill-knowledge = Знания
sheet-skill-navigation = Навигация
sheet-skill-observation = Наблюдательность
sheet-skill-oratory = Оратор
sheet-skill-performance = Выступление
sheet-skill-persuasion = Убеждение
sheet-skill-profession = Профессия
sheet-skill-research = Исследование
sheet-skill-riding = Верховая езда
sheet-skill-sailing = Мореходство
sheet-skill-stealth = Скрытность
sheet-skill-strategy = Стратегия
sheet-skill-subterfuge = Обман
sheet-skill-surgery = Хирургия
sheet-skill-swimming = Плавание
sheet-skill-tactics = Тактика
sheet-skill-thievery = Воровство
