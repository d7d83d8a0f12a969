import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import Prism from "prismjs/components/prism-core";
import "prismjs/components/prism-clike";
import "prismjs/components/prism-bash";
import "prismjs/components/prism-groovy";
import "prismjs/components/prism-javascript";
import "prismjs/components/prism-markup-templating";
import "prismjs/components/prism-php";
import "prismjs/components/prism-powershell";
import "prismjs/components/prism-python";
import "prismjs/components/prism-yaml";
import type { ControlProps } from "./form";

// Prism only splits the text. The pieces are drawn as text, never as markup.
Prism.manual = true;

const grammarNames: Record<string, string> = { node: "javascript", python2: "python" };

/** Beyond this, colouring would make typing slow. */
const mostColouredLetters = 100_000;

function drawn(tokens: Prism.TokenStream): ComponentChildren {
  if (typeof tokens === "string") {
    return tokens;
  }
  return Array.isArray(tokens) ? (
    tokens.map(drawn)
  ) : (
    <span class={`token-${tokens.type}`}>{drawn(tokens.content)}</span>
  );
}

function useColoured(text: string, language: string): ComponentChildren {
  return useMemo(() => {
    const grammar = Prism.languages[grammarNames[language] ?? language];
    return grammar && text.length <= mostColouredLetters ? drawn(Prism.tokenize(text, grammar)) : text;
  }, [text, language]);
}

interface CodeProps {
  text: string;
  language: string;
}

export function Code({ text, language }: CodeProps) {
  return (
    <pre class="code" tabIndex={0}>
      {useColoured(text, language)}
    </pre>
  );
}

/** A plain text area over its coloured copy, so that undo, input methods and the tab key work as usual. */
export function CodeEditor({
  text,
  language,
  onChange,
  ...control
}: CodeProps & ControlProps & { onChange: (text: string) => void }) {
  return (
    <div class="code-editor">
      <pre class="line-numbers" aria-hidden="true">
        {text
          .split("\n")
          .map((_, index) => index + 1)
          .join("\n")}
      </pre>
      <div>
        <pre aria-hidden="true">
          {useColoured(text, language)}
          {"\n"}
        </pre>
        <textarea
          {...control}
          value={text}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      </div>
    </div>
  );
}
