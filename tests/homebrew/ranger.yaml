pack: Belt stories
system: ranger

skills:
  Prospecting: {category: Technical, stat: Intuition}

tables:
  Youth event:
    dice: 1D100
    rows:
      - {roll: 01-60, name: Worked a claim in the belt, skills: {Prospecting: 2}, stats: {Endurance: +1}}
      - {roll: 61-00, name: Lost a claim in the belt, skills: {Prospecting: 2}}
