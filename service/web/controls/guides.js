// What a new player is told about each game.

/**
 * @typedef {object} Guide
 * @property {string} goal
 * @property {[text: string, rule: string][]} steps
 * @property {Record<string, string>} cues What to do with a table's result, by its label in a prompt.
 * @property {Record<string, string>} tips Why an action matters, by its type.
 */

/** @type {Record<string, Guide | undefined>} */
export const GUIDES = {
  "blank-slate": {
    goal: "You wake with no memory, and your goal is to get it back. Let Amnesia hinder a roll, and you may ease it afterwards. Ease it to 0 twice, and the ending begins.",
    steps: [
      ["Each scene opens on a few random words. Write what they suggest to you.", "B1"],
      ["Try something, ask a yes-or-no question about it, and roll a pool of dice.", "B6"],
      ["Tick the Traits that hinder you. Amnesia can be eased only if it was ticked.", "B7"],
      ["Pick a die to answer. A 6 is yes, a 1 is no, and the rest come with a twist.", "B8"],
      ["Each die becomes a point of a Trait, so you find out who you are as you go.", "B10"],
      ["Ease Amnesia, and write what comes back. This is the way to an ending.", "B13"],
      ["At 0, Amnesia returns to 3. At 0 again, the denouement starts.", "B17"],
      ["Spend Seize Fate on the Outcomes that you want, and end the story.", "B21"],
    ],
    cues: {
      Location: "where this scene takes place",
      Keywords: "ideas to work in, as loosely as you like",
      Action: "what someone here is doing",
      Interrupt: "what breaks in on you",
      Oddity: "something that is not as it should be",
      "Dramatic Move": "what the world does to you next",
      "Missing Pieces": "the kind of memory that comes back",
      Escalation: "how things get worse",
      "Big Reveal": "the truth behind it all",
    },
    tips: {
      roll: "Keep Amnesia ticked to ease it after this roll.",
      ease: "Easing Amnesia is the way to an ending.",
    },
  },
  "six-feet-under": {
    goal: "Take one bad case through seven Sequences. Each Core Challenge that you win is a Coin and each that you lose a Debt. Your goal is to reach the Epilogue in credit.",
    steps: [
      ["Make a hero, and take three cards. Whatever you leave open is rolled.", "S1"],
      ["Go through each Sequence a beat at a time, and write what happens.", "S17"],
      ["When something is in doubt, roll 2d6, with 1 more for each thing that helps.", "S7"],
      ["10 or more succeeds, 7 to 9 succeeds at a cost, and less is a miss.", "S9"],
      ["On a miss the World moves against you, and your Reserve grows.", "S12"],
      ["Once in each Sequence, make the roll that matters most its Core Challenge.", "S19"],
      ["In the Epilogue, Coin pays off Debt, and what is left buys a better ending.", "S22"],
    ],
    cues: {},
    tips: {},
  },
};
