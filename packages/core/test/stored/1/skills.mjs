// Written by skillspool pack. Do not edit it: change the skills, and pack them again.
export default {
  skillspool: 1,
  files: {
    "deploy/SKILL.md": "---\nname: \"deploy\"\ndescription: \"Ships: now\"\ndisable-model-invocation: true\n---\nSteps for deploy.\n",
    "deploy/agents/openai.yaml": "policy:\n  allow_implicit_invocation: false\n",
    "inner/SKILL.md": "---\nname: inner\ndescription: Does inner.\n---\nSteps for inner.\n",
    "inner/notes.md": "Notes",
    "pdf/SKILL.md": "---\nname: pdf\ndescription: Does pdf.\nglobs: '*.pdf'\nwhen_to_use: For forms.\n---\nSteps for pdf.\n",
    "pdf/docs/skill.md": "A page about skills",
    "pdf/logo.png": {"base64":"iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=="},
    "pdf/references/SKILL.md": "﻿An asset\r\n",
  },
};
