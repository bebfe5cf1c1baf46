import type { Finding } from "@skillspool/core/authoring";
import type { JSX } from "preact";

/** Each finding above its source line, which is marked from the column on. */
export function FindingList({ findings }: { findings: Finding[] }): JSX.Element {
  return (
    <ul class="cards">
      {findings.map(({ severity, code, message, path, line, column, source, fixable }) => (
        <li key={`${path}:${line}:${column}:${message}`} class="card finding">
          <div class="row">
            <span class={`badge ${severity}`}>{severity}</span>
            <strong>{code}</strong>
            {fixable && <span class="badge accent">fixable</span>}
            <code class="place">
              {path}:{line}:{column}
            </code>
          </div>
          <p>{message}</p>
          {source && (
            <pre class="source">
              <span class="gutter">{line}</span>
              <span>
                {column > 120 ? "…" : ""}
                {source.slice(Math.max(0, column - 120), column - 1)}
                <mark class={severity}>{source.slice(column - 1, column + 79)}</mark>
                {source.length > column + 79 ? "…" : ""}
              </span>
            </pre>
          )}
        </li>
      ))}
    </ul>
  );
}
