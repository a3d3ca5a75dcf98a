import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { classApi, workPath } from "../api/classes";
import type { Api } from "../api/client";
import { refresh, useResource } from "../api/hooks";
import { helpUsed, moment, numero, plural } from "../ui/format";
import { Empty, Failed, Loaded } from "../ui/states";

const PAGE = 50;

export function Grid({ group }: { group: Api["Class"] }) {
  const { path, query, route } = useLocation();
  const assignment = group.assignments.find(({ id }) => id === Number(query.assignment));
  return (
    <div class="stack">
      <div class="row">
        <select
          class="input"
          aria-label="Challenges to show"
          value={assignment?.id ?? ""}
          onChange={(event) => route(`${path}?assignment=${event.currentTarget.value}`, true)}
        >
          <option value="">All challenges</option>
          {group.assignments.map(({ id, title }) => (
            <option value={id}>{title}</option>
          ))}
        </select>
        {assignment && <span class="soft">Due {moment(assignment.due_at)}</span>}
        <button type="button" class="button quiet push" onClick={refresh}>
          Refresh
        </button>
        <a class="button" href={classApi(group.id).csvPath(assignment?.id)} download>
          Download CSV
        </a>
      </div>
      <Table key={assignment?.id} classId={group.id} assignment={assignment?.id} />
    </div>
  );
}

function Table({ classId, assignment }: { classId: number; assignment?: number }) {
  const grid = useResource(() => classApi(classId).grid(assignment));
  // A whole year's grid has tens of thousands of cells, which would stall the page if drawn at once.
  const [shown, setShown] = useState(PAGE);
  if (grid.data?.rows.length === 0) {
    return (
      <Empty title="Nobody has joined yet">
        <p>Give your learners the join code, or the address under it.</p>
      </Empty>
    );
  }
  return (
    <Loaded from={grid}>
      {({ columns, rows }) => (
        <>
          <Failed error={grid.error} />
          <div class="scroll grid-frame" tabIndex={0}>
            <table class="grid" data-detailed={assignment !== undefined}>
              <thead>
                <tr>
                  <th scope="col">Member</th>
                  <th scope="col">Solved</th>
                  {columns.map(({ number, title }) => (
                    <th scope="col">
                      <span>
                        <span class="numero">{numero(number)}</span> {title}
                      </span>
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {rows.slice(0, shown).map(({ id, username, solved, cells }) => (
                  <tr key={id}>
                    <th scope="row">{username}</th>
                    <td>{solved}</td>
                    {columns.map(({ slug }, at) => (
                      <td>
                        {cells[at] && (
                          <Cell
                            cell={cells[at]}
                            href={workPath(classId, id, slug)}
                            detailed={assignment !== undefined}
                          />
                        )}
                      </td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
          {rows.length > shown && (
            <p>
              <button type="button" class="button" onClick={() => setShown(rows.length)}>
                Show all {rows.length} members
              </button>
            </p>
          )}
          {assignment === undefined && (
            <p class="small soft">
              ✓ solved, with a raised h after hints and s after the solution. A number counts
              attempts so far, and i marks an imported solve, which does not count. A square opens
              the submissions.
            </p>
          )}
        </>
      )}
    </Loaded>
  );
}

function lateness(seconds: number): string {
  if (seconds >= 172_800) return plural(Math.floor(seconds / 86_400), "day");
  if (seconds >= 7_200) return plural(Math.floor(seconds / 3_600), "hour");
  return plural(Math.ceil(seconds / 60), "minute");
}

function Cell({ cell, href, detailed }: { cell: Api["Cell"]; href: string; detailed: boolean }) {
  const { accepted_at, late_by, attempts, imported, revealed } = cell;
  const help = helpUsed(cell);
  const unsolved = imported ? "Imported solve, not counted" : "Not solved";
  const headline = accepted_at ? `Solved ${moment(accepted_at)}` : unsolved;
  const details = [late_by && `${lateness(late_by)} late`, plural(attempts, "attempt"), help]
    .filter(Boolean)
    .join(", ");
  const state = accepted_at ? (late_by ? "late" : "solved") : "trying";
  if (detailed) {
    return (
      <a href={href} data-state={state}>
        <strong>{headline}</strong> {details}
      </a>
    );
  }
  // There are thousands of these, so each is as few elements as it can be.
  const label = `${headline}: ${details}`;
  return (
    <a href={href} data-state={state} title={label} aria-label={label}>
      {accepted_at ? "✓" : imported ? "i" : attempts}
      {help && <sup>{revealed ? "s" : "h"}</sup>}
    </a>
  );
}
