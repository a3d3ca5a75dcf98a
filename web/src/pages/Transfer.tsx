import { useRef } from "preact/hooks";
import { api, call } from "../api/client";
import { refresh, useAction } from "../api/hooks";
import { saveDrafts } from "../state/drafts";
import { plural } from "../ui/format";
import { Failed } from "../ui/states";

async function importFile(file: File): Promise<string> {
  await saveDrafts();
  const { solves, submissions, drafts } = await call(
    // The file goes as it is, and the server judges what is in it.
    api.POST("/api/import", { body: file as never, bodySerializer: () => file }),
  );
  refresh();
  if (solves + submissions + drafts === 0) return "Everything in that file is here already.";
  return `Imported ${plural(solves, "solve")}, ${plural(submissions, "submission")} and ${plural(drafts, "draft")}.`;
}

/** Export and import of all of a learner's work. */
export function Transfer() {
  const picker = useRef<HTMLInputElement>(null);
  const importing = useAction(importFile);
  return (
    <div class="stack">
      <p>
        One file holds all your solves, submissions and drafts. Importing merges it with what is
        here, and loses or doubles nothing.
      </p>
      <div class="row">
        <a class="button" href="/api/export" download>
          Export my work
        </a>
        <button
          type="button"
          class="button"
          disabled={importing.busy}
          onClick={() => picker.current?.click()}
        >
          Import a file…
        </button>
        <input
          ref={picker}
          hidden
          type="file"
          accept=".json,application/json"
          onChange={({ currentTarget: input }) => {
            const file = input.files?.[0];
            if (file) importing.start(file);
            input.value = "";
          }}
        />
        <span role="status">{importing.busy ? "Importing…" : importing.data}</span>
      </div>
      <Failed error={importing.error} />
    </div>
  );
}
