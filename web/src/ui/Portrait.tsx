import "./portrait.css";

const FILES = import.meta.glob<string>("./portraits/*.svg", { query: "?url", import: "default", eager: true });

export function portraitUrl(name: string): string | undefined {
  return FILES[`./portraits/${name}.svg`];
}

/** A decoration: the player's name stands beside it. */
export function Portrait({ name }: { name: string }) {
  return <img class="portrait" src={portraitUrl(name)} alt="" draggable={false} />;
}
