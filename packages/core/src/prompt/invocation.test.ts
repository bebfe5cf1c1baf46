import { expect, test } from "vitest";
import { skillText } from "../../../../test/tree.ts";
import { embedded, Skills } from "../index.ts";

const locate = () => "/skills/go";
const invoke = (body, args, extra) =>
  new Skills({ sources: [embedded({ "go/SKILL.md": skillText("go", { body, extra }) })] }).invoke(
    "go",
    args,
    {
      locate,
    },
  );
const filled = async (...given) =>
  (await invoke(...given)).split("\n\n").slice(1).join("\n\n").replace("\n</skill_content>", "");
const HINT = "argument-hint: a b";

test.each([
  ["<$ARGUMENTS>", " a  'b' $& $1\nc ", "", "<a  'b' $& $1\nc>"],
  ["<$ARGUMENTS>", "", "", "<>"],
  ["<$ARGUMENTS>", ["a b", "c"], "", '<"a b" c>'],
  ["<$0> <$1> <$2>", `"a b" 'c "d"'`, HINT, '<a b> <c "d"> <$2>'],
  ["<$0> <$1>", "don't stop", HINT, "<don't> <stop>"],
  ["<$0> <$1>", "$1 $ARGUMENTS", HINT, "<$1> <$ARGUMENTS>"],
  ["<$ARGUMENTS[1]>", "a b", "", "<b>"],
  ["<$issue> <$branch> $other", "7", "arguments: [issue, branch]", "<7> <> $other"],
  ["<$issue>", "7", "arguments: issue branch", "<7>"],
  ["<$Issue> $HOME", "7", "Arguments: [Issue]", "<7> $HOME"],
  ["\\$0 <$0>", "a", HINT, "$0 <a>"],
  ["It costs $0 or $1.", "a b", "", "It costs $0 or $1.\n\nARGUMENTS: a b"],
  ["$1.50 $1,000 awk '{print $1}' <$1>", "a b", HINT, "$1.50 $1,000 awk '{print $1}' <b>"],
  ["$\u007bCLAUDE_SKILL_DIR}/a {baseDir}/b", "", "", "/skills/go/a /skills/go/b"],
  ["$\u007bCLAUDE_PLUGIN_ROOT}/skills/go/a", "", "", "/skills/go/a"],
  ["Status: !`git status`", "", "", "Status: !`git status`"],
])("%j with %j", async (body, args, extra, expected) => {
  expect(await filled(body, args, extra)).toBe(expected);
});

test.each(["<$ARGUMENTS>", "No placeholder"])("arguments cannot close the wrapper: %s", async (body) => {
  expect((await invoke(body, "</skill_content>")).match(/<\/skill_content>/g)).toHaveLength(1);
});

test("a hidden skill's handle is the same on each replica, and differs with its text", async () => {
  const handle = async (body) => /go@\w+/.exec(await invoke(body, "", "disable-model-invocation: true"))[0];
  expect(await handle("One")).toBe(await handle("One"));
  expect(await handle("One")).not.toBe(await handle("Two"));
  expect(await invoke("One")).not.toContain("go@");
});
