pack: River Folk
system: rifts

skills:
  River Lore: {categories: [Wilderness], base: 35%, per_level: 5, secondary: yes}

weapons:
  Boat Hook: {wp: W.P. Blunt, damage: 2D4, price: "1,000"}

classes:
  Ferryman:
    group: Adventurers
    requires: {P.S.: 6}
    bonuses: {P.E.: 1D4, S.D.C.: 2D6 x 10, initiative: +1}
    native_language: 90%
    skills: {River Lore: +15%, Swimming: +20%, W.P. Blunt: 0}
    skill_choices:
      - {count: 1, among: {"Language: Other": 10}}
    hand_to_hand: Basic
    related:
      count: 4
      gains: {3: 1, 6: 1}
      categories: {Pilot: {bonus: 10}, Physical: {}, Wilderness: {bonus: 5}}
    secondary: {count: 2, gains: {4: 1}}
    at_level: {5: {bonuses: {attacks: 1}, abilities: [Reads the current]}}
    kit: {credits: 2D6x100, gear: {Boat Hook: 1}, sundries: [Tarred rope]}

tables:
  Home river:
    dice: 1D100
    rows:
      - {roll: 01-09, name: The Ohio}
      - {roll: 10-90, name: The Mississippi}
      - {roll: 91-00, name: One that was not there last year}
