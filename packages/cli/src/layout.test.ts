import { expect, test } from "vitest";
import { layoutFor } from "./layout.ts";
import { WIDE } from "./wide-layout.ts";

test.each([
  "Fills in a form — “fast” → café, with a_very_long_word_that_fits_nowhere at last.",
  "Short.",
  "整理会议记录 👩‍👩‍👧 é",
])("%s is laid out as the libraries would", async (text) => {
  const layout = await layoutFor([text]);
  expect(layout.width(text)).toBe(WIDE.width(text));
  for (let room = 5; room < 90; room++) {
    expect(layout.wrap(text, room)).toEqual(WIDE.wrap(text, room));
    for (const keep of ["start", "end"])
      expect(layout.fit(text, room, keep)).toBe(WIDE.fit(text, room, keep));
  }
});
