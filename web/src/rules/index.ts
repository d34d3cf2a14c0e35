import { lazy } from "../app/lazy";

export const RulesSheet = lazy(async () => (await import("./RulesSheet")).RulesSheet, ["rules"]);
