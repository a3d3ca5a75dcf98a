import { useLocation } from "preact-iso";
import { classApi } from "../api/classes";
import type { Api } from "../api/client";
import { refresh } from "../api/hooks";
import { Confirm } from "../ui/Confirm";
import { Field, Form } from "../ui/Form";
import { TeacherSees } from "./JoinPage";

export function Settings({ group }: { group: Api["Class"] }) {
  const { route } = useLocation();
  const routes = classApi(group.id);
  return (
    <div class="stack loose">
      <Form submit="Rename" act={({ name = "" }) => routes.rename(name).then(refresh)}>
        <Field label="Name of the class" name="name" defaultValue={group.name} />
      </Form>
      <div class="stack tight">
        <p class="soft">Your learners are told this when they join:</p>
        <TeacherSees notice={group.notice} />
      </div>
      <div class="row">
        <Confirm
          label="Replace the join code…"
          title="Replace the join code?"
          yes="Replace it"
          act={() => routes.replaceCode().then(refresh)}
        >
          <p>The present code stops working. Those who have joined stay in the class.</p>
        </Confirm>
        <Confirm
          label="Delete the class…"
          class="button danger"
          title={`Delete ${group.name}?`}
          yes="Delete it for good"
          act={() => routes.delete().then(() => route("/classes"))}
        >
          <p>Its assignments go with it. Its members keep their accounts and their work.</p>
        </Confirm>
      </div>
    </div>
  );
}
