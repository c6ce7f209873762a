// ESLint runs from the checkout's root, so that it covers the tests too.
import js from "@eslint/js";
import typescript from "typescript-eslint";

const reportScripts = "lib/report/page/*.{js,ts}";
const typed = ["**/*.ts", reportScripts];

export default [
  { ignores: ["tests/words/list_cases", "tests/teach/submissions", "tests/fuzz/seeds"] }, // Users' files.
  js.configs.recommended,
  ...typescript.configs.strictTypeChecked.map((config) => ({ ...config, files: typed })),
  {
    files: typed,
    languageOptions: { parserOptions: { project: "tsconfig.json", tsconfigRootDir: import.meta.dirname } },
    rules: {
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    },
  },
  {
    // Embedded as they are. They share one scope, whose names tsc checks.
    files: [reportScripts],
    languageOptions: { sourceType: "script", parserOptions: { project: "../../lib/report/page/tsconfig.json" } },
    rules: { "no-undef": "off", "@typescript-eslint/no-unused-vars": ["error", { vars: "local" }] },
  },
  { files: ["lib/report/page/shared.js"], languageOptions: { sourceType: "module" } },
  {
    rules: {
      eqeqeq: "error",
      // Users' text must stay text.
      "no-restricted-properties": [
        "error",
        { property: "innerHTML" },
        { property: "outerHTML" },
        { property: "insertAdjacentHTML" },
      ],
    },
  },
  {
    files: ["tests/**/*.mjs"],
    languageOptions: { globals: { console: "readonly", process: "readonly" } },
  },
];
