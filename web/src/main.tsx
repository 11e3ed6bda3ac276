import "./styles/base.css";
import "./styles/controls.css";
import "./styles/layout.css";
import { render } from "preact";
import { App } from "./App";
import { resume } from "./work/nights";

await resume();
render(<App />, document.getElementById("app") ?? document.body);
