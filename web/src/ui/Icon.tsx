const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l4 4L19 7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  menu: "M4 7h16M4 12h16M4 17h16",
  more: "M5 11a1 1 0 100 2 1 1 0 000-2M12 11a1 1 0 100 2 1 1 0 000-2M19 11a1 1 0 100 2 1 1 0 000-2",
  play: "M8 5l11 7-11 7z",
  home: "M4 11l8-7 8 7M6 10v10h12V10",
  settings: "M4 7h9M17 7h3M4 17h3M11 17h9M15 4v6M9 14v6",
  help: "M12 3a9 9 0 100 18 9 9 0 000-18M9.5 9.5a2.5 2.5 0 113.5 2.3q-1 .5-1 1.7M12 17v.01",
  warning: "M12 4L3 20h18zM12 10v4M12 17v.01",
  person: "M12 4a4 4 0 100 8 4 4 0 000-8M4 20c1-7 15-7 16 0",
  people: "M9 5a3.5 3.5 0 100 7 3.5 3.5 0 000-7M2 20c1-7 13-7 14 0M16 5c4 1 4 6 0 7M18 15q3 1 4 5",
  bot: "M5 9h14v10H5zM12 9V5M12 4v.01M9 13v1M15 13v1M2 13v2M22 13v2",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9a3 3 0 100 6 3 3 0 000-6",
  phone: "M7 3h10v18H7zM11 18h2",
  cards: "M10 4l11 2-3 15-11-2zM7 6L2 8l3 10",
  slate: "M3 4h18v16H3zM8 9v6M12 9v6M16 9v6M6 14l12-4",
  scales: "M12 4v16M8 20h8M5 7h14M5 7l-3 7q3 3 6 0zM19 7l-3 7q3 3 6 0z",
  book: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
  learn: "M2 9l10-5 10 5-10 5zM6 11v6q6 4 12 0v-6M22 9v6",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  speech: "M4 5h16v11h-9l-4 4v-4H4z",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18M12 7v5l3 2",
  share: "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  key: "M7 11a4 4 0 100 8 4 4 0 000-8M10 12l9-8M16 7l3 3",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  edit: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 010 10H9",
  again: "M20 4v5h-5M19.5 9A8 8 0 1020 14",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  leave: "M10 4H5v16h5M10 12h11M17 8l4 4-4 4",
} as const;

export type IconName = keyof typeof PATHS;

/** A decoration: whatever it stands for must also be said in words. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
