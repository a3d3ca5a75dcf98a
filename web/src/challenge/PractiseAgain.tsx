import { refresh } from "../api/hooks";
import { draftOf } from "../state/drafts";
import { Confirm } from "../ui/Confirm";

export function PractiseAgain({ slug, onBegun }: { slug: string; onBegun(): void }) {
  async function begin() {
    await (await draftOf(slug).open()).practise();
    refresh();
    onBegun();
  }
  return (
    <Confirm label="Practise again" title="Start from a blank page?" yes="Start afresh" act={begin}>
      <p>
        The editor goes back to the starter, and the hints and the solution close. Your solve still
        counts, and your code stays in the history.
      </p>
    </Confirm>
  );
}
