/** The Fluent catalogues that the terminal and the rule card use too, fetched by language and area. */
import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { type Language, language } from "../settings";

export type TextArgs = Record<string, FluentVariable>;
/** Words that are held for later, and so are looked up each time in the language and pack of that moment. */
export type Text = () => string;

const FOLDER = "../../../../src/kartentisch/text/locales";
const files = import.meta.glob<string>(
  ["../../../../src/kartentisch/text/locales/*/*.ftl", "!**/terminal.ftl", "!**/cli.ftl"],
  { query: "?raw", import: "default" },
);
const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const areas = new Set<string>();
const bundle = signal(new FluentBundle("en"));

function inSwissSpelling(text: string): string {
  return text.replaceAll("ß", "ss").replaceAll("„", "«").replaceAll("“", "»");
}

async function buildBundle(locale: Language, names: string[]): Promise<FluentBundle> {
  const swiss = locale === "de-CH";
  const folders = swiss ? ["de", "de-CH"] : [locale];
  const sources = await Promise.all(
    folders.flatMap((folder) => names.map((area) => files[`${FOLDER}/${folder}/${area}.ftl`]?.())),
  );
  const built = new FluentBundle(locale, { useIsolating: false });
  for (const source of sources) {
    if (!source) continue;
    built.addResource(new FluentResource(swiss ? inSwissSpelling(source) : source), { allowOverrides: true });
  }
  return built;
}

/** Makes the texts of `<area>.ftl` available to `t`, now and after every change of language. */
export async function loadTexts(...wanted: string[]): Promise<void> {
  for (const area of wanted) areas.add(area);
  const locale = language.peek();
  const names = [...areas];
  const built = await buildBundle(locale, names);
  if (locale !== language.peek() || names.length !== areas.size) return loadTexts();
  bundle.value = built;
  document.documentElement.lang = locale;
}

language.subscribe(() => {
  if (areas.size === 0) return;
  // Without a connection the page stays in the language that it has.
  loadTexts().catch(() => {
    language.value = bundle.peek().locales[0] as Language;
  });
});

function findPattern(key: string) {
  const [id = "", attribute] = key.split(".");
  const message = bundle.value.getMessage(id);
  return attribute ? message?.attributes[attribute] : message?.value;
}

export function hasText(key: string): boolean {
  return Boolean(findPattern(key));
}

/** A name that is written from right to left would change places with whatever stands beside it. */
export function isolated(name: string): string {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

function eachIsolated(args: TextArgs): TextArgs {
  const entries = Object.entries(args).map(([name, arg]) => [name, typeof arg === "string" ? isolated(arg) : arg]);
  return Object.fromEntries(entries);
}

/** The text for `key` or `key.attribute`. A component that calls this follows a change of language. */
export function t(key: string, args?: TextArgs): string {
  const pattern = findPattern(key);
  const errors = pattern ? [] : [new Error("there is no such text")];
  const text = pattern ? bundle.value.formatPattern(pattern, args && eachIsolated(args), errors) : key;
  for (const error of errors) console.error(`${key}: ${error.message}`);
  return text;
}

/** "Anna, Beat and Carla" */
export function listOf(items: string[]): string {
  return new Intl.ListFormat(intlLocale()).format(items.map(isolated));
}

/** State for a sentence, such as a field's error, that follows a change of language. */
export function useText(): [string | undefined, (text: Text | undefined) => void] {
  const [{ text }, hold] = useState<{ text?: Text }>({});
  return [text?.(), (next) => hold({ text: next })];
}

export function dayText(time: number): string {
  return new Date(time).toLocaleDateString(intlLocale(), { dateStyle: "long" });
}

/** With the year, if it is not this one. It stays on one line. */
export function shortDayText(time: number): string {
  const day = new Date(time);
  const year = day.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return day.toLocaleDateString(intlLocale(), { day: "numeric", month: "short", year }).replaceAll(" ", "\u00a0");
}

export function megabytes(bytes: number): string {
  return (bytes / 1e6).toLocaleString(intlLocale(), { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}

function intlLocale(): string {
  return language.value === "en" ? "en-GB" : language.value;
}
