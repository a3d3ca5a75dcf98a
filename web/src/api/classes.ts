import { type Api, api, call } from "./client";

const C = "/api/classes/{class_id}";
const A = `${C}/assignments/{assignment_id}`;
const M = `${C}/members/{member_id}`;
const S = `${M}/challenges/{slug}/submissions`;

/** The routes of one class. */
export function classApi(class_id: number) {
  const params = { path: { class_id } };
  const at = <Path>(path: Path) => ({ path: { class_id, ...path } });
  return {
    get: () => call(api.GET(C, { params })),
    rename: (name: string) => call(api.PUT(C, { params, body: { name } })),
    delete: () => call(api.DELETE(C, { params })),
    leave: () => call(api.DELETE("/api/memberships/{class_id}", { params })),
    replaceCode: () => call(api.POST(`${C}/code`, { params })),
    assign: (body: Api["AssignmentRequest"], assignment_id?: number) =>
      assignment_id === undefined
        ? call(api.POST(`${C}/assignments`, { params, body }))
        : call(api.PUT(A, { params: at({ assignment_id }), body })),
    unassign: (assignment_id: number) => call(api.DELETE(A, { params: at({ assignment_id }) })),
    grid: (assignment?: number) =>
      call(api.GET(`${C}/grid`, { params: { ...params, query: { assignment } } })),
    csvPath: (assignment?: number) =>
      `/api/classes/${class_id}/grid.csv${assignment ? `?assignment=${assignment}` : ""}`,
    mistakes: () => call(api.GET(`${C}/mistakes`, { params })),
    remove: (member_id: number) => call(api.DELETE(M, { params: at({ member_id }) })),
    resetPassword: (member_id: number) =>
      call(api.POST(`${M}/password`, { params: at({ member_id }) })),
    submissions: (member_id: number, slug: string, before?: number) =>
      call(api.GET(S, { params: { ...at({ member_id, slug }), query: { before } } })),
    submission: (member_id: number, slug: string, submission_id: number) =>
      call(api.GET(`${S}/{submission_id}`, { params: at({ member_id, slug, submission_id }) })),
  };
}

/** The page of one member's submissions to one challenge. */
export const workPath = (classId: number, member: number, slug: string) =>
  `/classes/${classId}/members/${member}/${slug}`;
