import { useEffect, useState } from "preact/hooks";

/** True once `subject` has stayed the same for `ms`. A null subject never is. */
export function useLasted(subject: string | number | null, ms: number): boolean {
  const [lasted, setLasted] = useState<typeof subject>(null);
  useEffect(() => {
    setLasted(null);
    const timer = setTimeout(() => setLasted(subject), ms);
    return () => clearTimeout(timer);
  }, [subject, ms]);
  return subject !== null && lasted === subject;
}

/** Renders the calling component again every second. */
export function useTicking(): void {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), 1000);
    return () => clearInterval(timer);
  }, []);
}
