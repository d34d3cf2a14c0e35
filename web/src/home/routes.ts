import type { Route } from "../app/router";
import { Home } from "./Home";

export const routes: Route[] = [{ path: "", screen: Home }];
