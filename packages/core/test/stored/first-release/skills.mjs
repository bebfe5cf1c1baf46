// Written by skillspool pack. Do not edit it: change the skills, and pack them again.
export default {
  skillspool: 1,
  files: {
    "hidden/SKILL.md": "---\nname: hidden\ndescription: Does hidden.\ndisable-model-invocation: true\n---\nSteps for hidden.\n",
    "plain/SKILL.md": "---\nname: plain\ndescription: Does plain.\n---\nSteps for plain.\n",
    "tool/SKILL.md": "---\nname: tool\ndescription: Does tool.\n---\nSteps for tool.\n",
    "tool/assets/pixel.png": {"base64":"iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=="},
    "tool/prod.env": "MODE=placeholder\n",
    "tool/references/crlf é.md": "﻿One\r\nTwo\r\n",
    "tool/scripts/.gitignore": "*.log\n",
    "tool/scripts/run.sh": "#!/bin/sh\necho ran\n",
  },
};
