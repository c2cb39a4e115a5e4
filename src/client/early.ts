/** Runs before the first paint, so that the reader's choices cause no flash and no shift. */
import { recall } from "./preferences.ts";

const { dataset } = document.documentElement;
dataset.scripts = "";
dataset.theme = recall("theme");
dataset.view = recall("view");
if (/^#[^~]/.test(location.hash)) dataset.arriving = "";
