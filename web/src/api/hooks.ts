import { signal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { asFailure, type Failure } from "./client";

const epoch = signal(0);

/** Has everything on the page fetch its data again, keeping what it shows meanwhile. */
export function refresh(): void {
  epoch.value++;
}

export type Resource<Data> = { data?: Data; error?: Failure };

/** Fetches on mounting, when `inputs` change and on `refresh`. A late reply is dropped. */
export function useResource<Data>(load: () => Promise<Data>, inputs: unknown[] = []) {
  const [resource, setResource] = useState<Resource<Data>>({});
  // A layout effect sends the request now, where a plain one would wait for the first paint.
  useLayoutEffect(() => {
    let wanted = true;
    load().then(
      (data) => wanted && setResource({ data }),
      (error) => wanted && setResource(({ data }) => ({ data, error: asFailure(error) })),
    );
    return () => {
      wanted = false;
    };
  }, [epoch.value, ...inputs]);
  return resource;
}

export type Action<Arguments extends unknown[], Data> = Resource<Data> & {
  busy: boolean;
  start(...values: Arguments): Promise<void>;
  clear(): void;
};

/** Something the user sets off. Only the latest start's outcome is kept. */
export function useAction<Arguments extends unknown[], Data>(
  act: (...values: Arguments) => Promise<Data>,
): Action<Arguments, Data> {
  const [state, setState] = useState<Resource<Data> & { busy: boolean }>({ busy: false });
  const starts = useRef(0);

  async function start(...values: Arguments) {
    const turn = ++starts.current;
    setState(({ data }) => ({ data, busy: true }));
    const outcome = await act(...values).then(
      (data) => ({ data }),
      (error) => ({ error: asFailure(error) }),
    );
    if (turn === starts.current) setState({ ...outcome, busy: false });
  }

  function clear() {
    starts.current++;
    setState({ busy: false });
  }

  return { ...state, start, clear };
}
