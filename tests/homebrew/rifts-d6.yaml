pack: Ash Wastes
system: rifts-d6

skills:
  Ember Craft: {attribute: Willpower, special: yes}
gear:
  Iron Poker: {damage: 1D+2, skill: Melee}
classes:
  Ash Walker:
    requirements: {Endurance: 2D}
    ppe: 3D6+5
    bonuses: {Endurance: +1D}
    abilities:
      - {name: Cinder Burst, ppe: 4, skill: Ember Craft, damage: 4D}
    base_skills: [Ember Craft, Survival]
    skill_dice: 5D
    skills: [Dodge, Melee, Navigation, Stamina]
    equipment: [Iron Poker]
    money: 1,200
