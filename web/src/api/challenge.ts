import { type Api, api, call } from "./client";

const C = "/api/challenges/{slug}";

/** The routes of one challenge. */
export function challengeApi(slug: string) {
  const params = { path: { slug } };
  return {
    page: () => call(api.GET(C, { params })),
    help: () => call(api.GET(`${C}/help`, { params })),
    hint: (n: number) => call(api.POST(`${C}/hints/{n}`, { params: { path: { slug, n } } })),
    reveal: () => call(api.POST(`${C}/solution`, { params })),
    practise: () => call(api.POST(`${C}/practice`, { params })),
    draft: () => call(api.GET(`${C}/draft`, { params })),
    keptDrafts: () => call(api.GET(`${C}/kept-drafts`, { params })),
    saveDraft: (body: Api["DraftRequest"], keepalive = false) =>
      call(api.PUT(`${C}/draft`, { params, body, keepalive })),
    run: (body: Api["RunRequest"]) => call(api.POST(`${C}/runs`, { params, body })),
    submit: (body: Api["SubmissionRequest"]) =>
      call(api.POST(`${C}/submissions`, { params, body })),
    submissions: (before?: number) =>
      call(api.GET(`${C}/submissions`, { params: { ...params, query: { before } } })),
    submission: (id: number) =>
      call(
        api.GET(`${C}/submissions/{submission_id}`, {
          params: { path: { slug, submission_id: id } },
        }),
      ),
    time: (code: string) => call(api.POST(`${C}/timing`, { params, body: { code } })),
  };
}
