/** Python modules whose package has another name. */
const PYTHON_PACKAGES = new Map(
  Object.entries({
    bs4: "beautifulsoup4",
    cv2: "opencv-python",
    dateutil: "python-dateutil",
    docx: "python-docx",
    dotenv: "python-dotenv",
    fitz: "pymupdf",
    PIL: "pillow",
    pptx: "python-pptx",
    sklearn: "scikit-learn",
    yaml: "pyyaml",
  }),
);

/** What to install, if a script's errors show that it lacks something. */
export function missingPackage(stderr: string): string | undefined {
  const python = /^ModuleNotFoundError: No module named '(\w{1,100})/m.exec(stderr)?.[1];
  if (python) {
    const name = PYTHON_PACKAGES.get(python) ?? python;
    return `The Python package ${name} is missing. The application can pip install it in a virtual environment, and give scripts that.`;
  }
  const node = /Cannot find (?:module|package) '((?:@[\w.-]{1,100}\/)?\w[\w.-]{0,100})/.exec(stderr)?.[1];
  if (node)
    return `The npm package ${node} is missing. The application can npm install it, and give scripts that folder as NODE_PATH.`;
  const program = /: ([\w.+-]{1,100}): command not found$/m.exec(stderr)?.[1];
  return program && `The program ${program} is missing. The application can install it on the system.`;
}
