import { language } from "../app/settings";

export function dayText(milliseconds: number): string {
  return new Date(milliseconds).toLocaleDateString(language.value === "en" ? "en-GB" : language.value, {
    dateStyle: "long",
  });
}
