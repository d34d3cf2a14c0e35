/** The saved matches that this tab has opened. The address names one, so that a reload or Back finds it again. */

const PREFIX = "kartentisch.review.";
const opened = new Map<string, string>();

export function keepFile(record: string): string {
  const id = Date.now().toString(36);
  opened.set(id, record);
  try {
    store(id, record);
  } catch {
    // Storage is blocked: the match lasts as long as the page.
  }
  return id;
}

/** When storage is full, the earlier matches make room. They are copies of files. */
function store(id: string, record: string): void {
  try {
    sessionStorage.setItem(PREFIX + id, record);
  } catch (error) {
    const oldest = Object.keys(sessionStorage)
      .sort()
      .find((key) => key.startsWith(PREFIX));
    if (!oldest) throw error;
    sessionStorage.removeItem(oldest);
    store(id, record);
  }
}

export function keptFile(id: string): string | null {
  try {
    return opened.get(id) ?? sessionStorage.getItem(PREFIX + id);
  } catch {
    return null;
  }
}
