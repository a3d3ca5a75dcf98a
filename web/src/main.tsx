import "./styles/base.css";
import { render } from "preact";
import { App } from "./App";
import { saveDrafts } from "./state/drafts";

render(<App />, document.getElementById("app") as HTMLElement);

// If the server is away, the page says so, and the drafts wait for the next visit.
saveDrafts().catch(() => {});
