import js from "@eslint/js";
import typescript from "typescript-eslint";

const markupProperties = "/^(innerHTML|outerHTML|insertAdjacentHTML|dangerouslySetInnerHTML)$/";

export default typescript.config(
  { ignores: ["**/generated/"] },
  js.configs.recommended,
  { rules: { curly: "error", eqeqeq: "error" } },
  // Node's and the browser's globals meet in the tests, which fail at once on a name that is not there.
  { files: ["**/*.mjs", "**/*.js"], rules: { "no-undef": "off" } },
  {
    files: ["**/*.ts", "**/*.tsx"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: new URL(".", import.meta.url).pathname },
    },
    rules: {
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      // The bundler must not look for `api-types`, and only drops an import that is `import type` as a whole.
      "@typescript-eslint/no-import-type-side-effects": "error",
      "no-restricted-syntax": [
        "error",
        {
          selector: `:matches(Identifier, JSXIdentifier)[name=${markupProperties}]`,
          message: "Show text as text.",
        },
      ],
    },
  },
);
