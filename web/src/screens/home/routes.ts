import type { Route } from "../../platform/router";
import { Home } from "./Home";

export const routes: Route[] = [{ path: "", screen: Home }];
