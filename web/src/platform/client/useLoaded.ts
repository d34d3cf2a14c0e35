import { useEffect, useState } from "preact/hooks";
import { ApiError, reachable } from "./http";

interface Loading<T> {
  value?: T;
  error?: unknown;
}

/** Loads a value, and again when `inputs` change or a lost server is back. An answer that has been overtaken is dropped. */
export function useLoaded<T>(load: () => Promise<T>, inputs: unknown[]): Loading<T> & { retry: () => void } {
  const [state, setState] = useState<Loading<T>>({});
  const [round, setRound] = useState(0);
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setState({ value }),
      (error) => wanted && setState({ error }),
    );
    return () => {
      wanted = false;
    };
  }, [...inputs, round]);
  const retry = () => setRound(round + 1);
  const isWaiting = state.error instanceof ApiError && state.error.unanswered;
  const isBack = isWaiting && reachable.value;
  useEffect(() => void (isBack && retry()), [isBack]);
  return { ...state, retry };
}
