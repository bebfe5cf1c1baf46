/** English words that only hold a sentence together. They are neither indexed nor searched for. */
export const STOP_WORDS: ReadonlySet<string> = new Set(
  `a about after all also am an and another any are as at be because been before being between both but by can could did do
  each for from had has have he her here him his how i if in into is it many me might more most much must my never now of
  on only or other our out over same should since some still such than that the their them then there these they this those
  through to too under up very was we were what where which while who with would you your`.split(/\s+/),
);

/** Words that are filler in a sentence, but that may name a tool in a query of a few words, as `make` does. */
export const FILLER: ReadonlySet<string> = new Set(
  "came come get got like make said see take way well".split(" "),
);
