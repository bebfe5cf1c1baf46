// Fast path. Parsing a header with `yaml` costs more than all the other checks together. These patterns accept common
// forms that are certain to be valid. A value that they do not match may still be valid, and goes to `yaml`.

const CHARACTER = String.raw`[^\x00-\x1f\x7f-\x9f\ufeff]`;
const PLAIN = String.raw`(?![-?:,[\]{}#&*!|>'"%@\x60 ])(?:(?![:#])${CHARACTER}|:(?![ \n])|(?<! )#)+`;
const QUOTED = String.raw`"(?:(?!["\\])${CHARACTER}|\\["\\nt])*"|'(?:(?!')${CHARACTER}|'')*'`;
const ITEM = String.raw`(?:\w(?:[\w./+-]| \w|:\w)*|${QUOTED})`;
const VALUE = String.raw`(?:${PLAIN}|(?:${QUOTED}|\[(?:${ITEM}(?:, ?${ITEM})*)?\]) *)`;

const FORMS = [
  new RegExp(String.raw`^ +${VALUE}\n$`),
  new RegExp(String.raw`^ +[|>][+-]?\n( +)(?! )${CHARACTER}+\n(?:\1${CHARACTER}*\n|\n)*$`),
  new RegExp(String.raw`^ +${PLAIN}\n(?: +${PLAIN}\n)+$`),
  new RegExp(String.raw`^\n( *)- ${VALUE}\n(?:\1- ${VALUE}\n)*$`),
];
const PAIR = new RegExp(String.raw`^([a-z_][\w-]{0,63}):(?: +${VALUE})?$`);

/** Whether the value of a key at the left margin is certain to be valid YAML. */
export function isPlainlyValid(raw: string): boolean {
  return raw === "\n" || FORMS.some((form) => form.test(raw)) || isPlainMapping(raw);
}

function isPlainMapping(raw: string): boolean {
  const margin = /^\n +/.exec(raw)?.[0];
  if (margin === undefined) return false;
  const blocks = raw
    .slice(margin.length)
    .replaceAll(margin, "\n")
    .split(/(?<=\n)(?=[a-z_])/);
  const keys = new Set<string>();
  // Every line must have the margin, or it would have ended the mapping.
  if (raw.split(margin).length !== raw.split("\n").length - 1) return false;
  return blocks.every((block) => {
    const key = PAIR.exec(block.slice(0, block.indexOf("\n")))?.[1];
    if (key === undefined || keys.has(key)) return false;
    keys.add(key);
    const value = block.slice(key.length + 1);
    return value === "\n" || FORMS.some((form) => form.test(value));
  });
}
