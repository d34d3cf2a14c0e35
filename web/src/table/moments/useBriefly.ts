import { useEffect, useState } from "preact/hooks";

/** Keeps the latest `news` for `ms`, also when the table has moved on meanwhile. */
export function useBriefly<T>(news: T | undefined, ms: number): T | undefined {
  const [shown, setShown] = useState<T>();
  useEffect(() => void (news && setShown(news)), [news]);
  useEffect(() => {
    const timer = shown && setTimeout(() => setShown(undefined), ms);
    return () => clearTimeout(timer || undefined);
  }, [shown]);
  return shown;
}
