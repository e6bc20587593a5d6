// In Blank Slate the die that answers the question is placed by B8, and only the rest by B10.

/**
 * Gives the paragraphs with the rule that explains each, and the same for the step after them.
 * @param {Paragraph[]} told
 */
export function citations(told) {
  let answering = false;
  /** @param {string | null} rule */
  const cite = (rule) => (answering && rule === "B10" ? "B8" : rule);
  const paragraphs = told.map((paragraph) => {
    const cited = { ...paragraph, rule: cite(paragraph.rule) };
    if (paragraph.event_type === "question_answered") answering = true;
    if (paragraph.event_type === "die_placed" && paragraph.kind === "mechanics") answering = false;
    return cited;
  });
  return { paragraphs, cite };
}
