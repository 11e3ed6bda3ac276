/** Starts Python. The page imports this first, so that nothing it waits for holds that up. */
import { engine } from "./engine";

engine.start();
